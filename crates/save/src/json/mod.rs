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

impl<T: Serialize + DeserializeOwned> Json for T {
    fn read(value: &Value) -> Result<Self, Path> {
        Self::deserialize(reader::Reader(value))
    }

    fn write(&self) -> Value {
        // It fails only for a map whose keys are not text.
        serde_json::to_value(self).unwrap_or_default()
    }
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
    let mut path = path.clone();
    if dropped.len() >= MAX_REPAIRS {
        path.0.truncate(1);
    }
    let has_removed = path.remove_from(value);
    // A field that is required comes up again, as missing.
    if dropped.last() != Some(&path) {
        dropped.push(path);
    }
    has_removed
}

/// Parses a sound text, and leaves out its version.
pub(crate) fn parse(text: &str) -> Option<Value> {
    let mut value = text.parse().ok()?;
    take_format(&mut value).ok().map(|()| value)
}

/// Removes the version, and checks it.
pub(crate) fn take_format(value: &mut Value) -> Result<(), ReadError> {
    let format = take(value, "format").ok_or(ReadError::NotASave)?;
    match format.as_u64() {
        Some(FORMAT) => Ok(()),
        Some(format) if format > FORMAT => Err(ReadError::Newer { format }),
        _ => Err(Path::to(&["format"]).into()),
    }
}

/// Removes a field, and gives it unless it is null.
pub(crate) fn take(value: &mut Value, field: &str) -> Option<Value> {
    let field = value.as_object_mut()?.remove(field);
    field.filter(|field| !field.is_null())
}

/// Reads what it can of a stored text, and gives the first thing that is wrong with it.
pub(crate) fn read_text<T: Json>(text: &str) -> (Option<T>, Unknown, Option<ReadError>) {
    let (mut value, syntax_error) = match text.parse() {
        Ok(value) => (value, None),
        Err(error) => (before_error(text, &error), Some(ReadError::from(error))),
    };
    let format_error = take_format(&mut value).err();
    if let Some(ReadError::Newer { .. }) = format_error {
        return (None, Unknown::default(), format_error);
    }
    let reading = read(value);
    let bad_field = reading.bad_fields.into_iter().next().map(ReadError::from);
    let error = syntax_error.or(format_error).or(bad_field);
    (reading.content, reading.unknown, error)
}

/// A text up to the last comma before its error, with its brackets closed.
fn before_error(text: &str, error: &serde_json::Error) -> Value {
    let lines = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let end = lines.map(str::len).sum::<usize>() + error.column();
    let (mut open, mut last_comma) = (String::new(), (0, String::new()));
    let (mut is_quoted, mut is_escaped) = (false, false);
    for (place, byte) in text.bytes().take(end).enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'{' => open.insert(0, '}'),
            b'[' => open.insert(0, ']'),
            b'}' | b']' if !open.is_empty() => _ = open.remove(0),
            b',' if place + 1 < end || error.is_eof() => last_comma = (place, open.clone()),
            _ => {}
        }
    }
    let closed = [&text[..last_comma.0], &last_comma.1].concat();
    closed.parse().unwrap_or_default()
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
