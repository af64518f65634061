//! Versioned JSON objects, read so that a bad field costs only itself and an unknown one is kept.
//!
//! Every derive is used with one deserializer and one serializer, which keeps the download small.

pub(crate) mod entries;
mod error;
mod path;
mod reader;
pub(crate) mod text;
mod unknown;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use self::error::ReadError;
pub(crate) use self::path::Path;
pub(crate) use self::unknown::Unknown;

/// The version that this release writes, and the newest that it reads.
pub(crate) const FORMAT: u64 = 1;

/// Each repair reads the object again. Past this many, whole sections go, so that reading stays quick.
const MAX_REPAIRS: usize = 256;

/// Something that is stored as a JSON object.
pub(crate) trait Json: Sized {
    /// An error is the path to the first bad field.
    fn read(value: &Value) -> Result<Self, Path>;

    /// A field that is null will be left out.
    fn write(&self) -> Value;
}

pub(crate) fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T, Path> {
    T::deserialize(reader::Reader(value))
}

pub(crate) fn to_value(fields: &impl Serialize) -> Value {
    // It fails only for a map whose keys are not text.
    serde_json::to_value(fields).unwrap_or_default()
}

/// All that could be read of an object.
pub(crate) struct Reading<T> {
    /// `None` if it lacks something that it cannot do without.
    pub content: Option<T>,
    pub unknown: Unknown,
    /// The paths to the fields that were dropped.
    pub bad_fields: Vec<Path>,
}

/// Drops each bad field in turn, until the rest can be read.
pub(crate) fn read<T: Json>(mut value: Value) -> Reading<T> {
    remove_nulls(&mut value);
    let mut bad_fields = Vec::new();
    let content = loop {
        match T::read(&value) {
            Ok(content) => break Some(content),
            Err(path) if drop_field(&mut value, &path, &mut bad_fields) => {}
            Err(_) => break None,
        }
    };
    let unknown = content.as_ref().map(|it| Unknown::of(&value, it.write()));
    Reading {
        content,
        unknown: unknown.unwrap_or_default(),
        bad_fields,
    }
}

fn drop_field(value: &mut Value, path: &Path, dropped: &mut Vec<Path>) -> bool {
    let path = match dropped.len() {
        ..MAX_REPAIRS => path.clone(),
        _ => path.section(),
    };
    let has_removed = path.remove_from(value);
    // A field that is required comes up again, as missing.
    if dropped.last() != Some(&path) {
        dropped.push(path);
    }
    has_removed
}

/// Parses a whole text and checks its version, which it leaves out.
pub(crate) fn parse(text: &str) -> Result<Value, ReadError> {
    without_format(serde_json::from_str(text)?)
}

pub(crate) fn without_format(mut value: Value) -> Result<Value, ReadError> {
    let format = value.as_object_mut().and_then(|it| it.remove("format"));
    match format.ok_or(ReadError::NotASave)?.as_u64() {
        Some(FORMAT) => Ok(value),
        Some(format) if format > FORMAT => Err(ReadError::Newer { format }),
        _ => Err(ReadError::BadField {
            place: "format".to_owned(),
        }),
    }
}

/// Reads what it can of a stored text, and gives the first thing that is wrong with it.
pub(crate) fn read_text<T: Json>(text: &str) -> (Option<T>, Unknown, Option<ReadError>) {
    let (value, error) = parse_stored(text);
    let Some(value) = value else {
        return (None, Unknown::default(), error);
    };
    let reading = read(value);
    let bad_field = reading.bad_fields.first().map(|path| ReadError::BadField {
        place: path.to_string(),
    });
    (reading.content, reading.unknown, error.or(bad_field))
}

fn parse_stored(text: &str) -> (Option<Value>, Option<ReadError>) {
    match parse(text) {
        Ok(value) => (Some(value), None),
        Err(ReadError::CutShort) => {
            // The version may be in the part that was lost. Where it is not, it comes later and wins.
            let start = closed(text).replacen('{', r#"{"format":1,"#, 1);
            match parse(&start) {
                Err(newer @ ReadError::Newer { .. }) => (None, Some(newer)),
                start => (start.ok(), Some(ReadError::CutShort)),
            }
        }
        Err(error) => (None, Some(error)),
    }
}

/// A text that was cut short, up to its last comma and with its brackets closed.
fn closed(text: &str) -> String {
    let (mut open, mut last_comma) = (String::new(), (0, String::new()));
    let (mut is_quoted, mut is_escaped) = (false, false);
    for (place, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'{' => open.insert(0, '}'),
            b'[' => open.insert(0, ']'),
            b'}' | b']' if !open.is_empty() => _ = open.remove(0),
            b',' => last_comma = (place, open.clone()),
            _ => {}
        }
    }
    [&text[..last_comma.0], &last_comma.1].concat()
}

/// The object as it is stored or exported: without nulls, and with its unknown fields.
pub(crate) fn finish(mut value: Value, unknown: &Unknown) -> Value {
    remove_nulls(&mut value);
    unknown.add_to(&mut value);
    value
}

/// The text of a whole document.
pub(crate) fn write_text(value: Value, unknown: &Unknown) -> String {
    let mut value = finish(value, unknown);
    if let Value::Object(fields) = &mut value {
        fields.insert("format".to_owned(), FORMAT.into());
    }
    value.to_string()
}

fn remove_nulls(value: &mut Value) {
    if let Value::Object(fields) = value {
        fields.retain(|_, field| {
            remove_nulls(field);
            !field.is_null()
        });
    }
}
