//! A versioned JSON object, taken apart field by field so that an error can name its place.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde_json::{Map, Value};

/// The version that this release writes, and the newest that it reads.
const FORMAT: u64 = 1;

/// Why a text is not a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// More than [`MAX_IMPORT_BYTES`](crate::MAX_IMPORT_BYTES).
    #[error("it is too large to be a save")]
    TooLarge,
    /// The text stops before its JSON does.
    #[error("it ends too early")]
    CutShort,
    /// The text is not JSON.
    #[error("it is not JSON (line {line}, column {column})")]
    NotJson {
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
    },
    /// JSON of some other kind.
    #[error("it is not a Teratrias save")]
    NotASave,
    /// A field is missing, or holds what it cannot.
    #[error("{place} is missing or invalid")]
    BadField {
        /// The path to the field, such as `results.7.points`.
        place: String,
    },
    /// A later release wrote it.
    #[error("it has format {format}, from a newer release")]
    Newer {
        /// The version that it claims.
        format: u64,
    },
}

/// The fields of an object that have not been read yet.
pub(crate) struct Fields {
    /// The path to the object: empty, or ending in a dot.
    path: String,
    unread: Map<String, Value>,
}

impl Fields {
    /// Opens a whole document and checks its version.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let value = serde_json::from_str(text).map_err(|error| {
            if error.is_eof() {
                ReadError::CutShort
            } else {
                ReadError::NotJson {
                    line: error.line(),
                    column: error.column(),
                }
            }
        })?;
        let Value::Object(mut unread) = value else {
            return Err(ReadError::NotASave);
        };
        match unread.remove("format").and_then(|format| format.as_u64()) {
            Some(FORMAT) => Ok(Self {
                path: String::new(),
                unread,
            }),
            Some(format) if format > FORMAT => Err(ReadError::Newer { format }),
            _ => Err(ReadError::NotASave),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.unread.contains_key(name)
    }

    /// The name of some field that is still unread.
    pub fn first_name(&self) -> Option<String> {
        self.unread.keys().next().cloned()
    }

    pub fn fault(&self, name: &str) -> ReadError {
        // The name may be anything that a file holds, and ends up in a message.
        let name: String = name.chars().take(40).collect();
        ReadError::BadField {
            place: format!("{}{name}", self.path),
        }
    }

    /// Takes a field that may be absent or null.
    pub fn optional<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Value) -> Option<T>,
    ) -> Result<Option<T>, ReadError> {
        match self.unread.remove(name) {
            None | Some(Value::Null) => Ok(None),
            Some(value) => read(value).map(Some).ok_or_else(|| self.fault(name)),
        }
    }

    pub fn required<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Value) -> Option<T>,
    ) -> Result<T, ReadError> {
        self.optional(name, read)?.ok_or_else(|| self.fault(name))
    }

    /// Takes a switch, which is off when absent.
    pub fn flag(&mut self, name: &str) -> Result<bool, ReadError> {
        Ok(self.optional(name, |value| value.as_bool())? == Some(true))
    }

    /// Takes a count, which is 0 when absent.
    pub fn count(&mut self, name: &str) -> Result<u32, ReadError> {
        Ok(self.optional(name, number)?.unwrap_or(0))
    }

    /// Takes an inner object, which is empty when absent.
    pub fn section(&mut self, name: &str) -> Result<Self, ReadError> {
        let object = |value| match value {
            Value::Object(fields) => Some(fields),
            _ => None,
        };
        Ok(Self {
            unread: self.optional(name, object)?.unwrap_or_default(),
            path: format!("{}{name}.", self.path),
        })
    }

    /// Reads every field as an object, under a name that parses as a `K`.
    pub fn entries<K: FromStr + Ord, V>(
        mut self,
        read: impl Fn(Self) -> Result<V, ReadError>,
    ) -> Result<BTreeMap<K, V>, ReadError> {
        let mut entries = BTreeMap::new();
        while let Some(name) = self.first_name() {
            let key = name.parse().map_err(|_| self.fault(&name))?;
            entries.insert(key, read(self.section(&name)?)?);
        }
        Ok(entries)
    }

    pub fn into_unread(self) -> Map<String, Value> {
        self.unread
    }
}

pub(crate) fn number<T: TryFrom<i64>>(value: Value) -> Option<T> {
    value.as_i64()?.try_into().ok()
}

pub(crate) fn parsed<T: FromStr>(value: Value) -> Option<T> {
    value.as_str()?.parse().ok()
}

pub(crate) fn fingerprint(value: Value) -> Option<teratrias_puzzle::Fingerprint> {
    let digits = u64::from_str_radix(value.as_str()?, 16).ok()?;
    Some(teratrias_puzzle::Fingerprint(digits))
}

/// Reads one of `choices` by its name.
pub(crate) fn named<T: Copy>(
    choices: &[T],
    name: fn(T) -> &'static str,
) -> impl FnOnce(Value) -> Option<T> {
    move |value| choices.iter().copied().find(|&one| value == name(one))
}

/// An object being written.
#[derive(Default)]
pub(crate) struct Object(pub Map<String, Value>);

impl Object {
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        if !value.is_null() {
            self.0.insert(name.to_owned(), value);
        }
        self
    }

    /// An object with a field for each entry.
    pub fn of<K: Display, V>(entries: &BTreeMap<K, V>, write: impl Fn(&V) -> Self) -> Self {
        entries.iter().fold(Self::default(), |all, (key, entry)| {
            all.with(&key.to_string(), write(entry))
        })
    }

    /// The text of a whole document.
    pub fn into_text(self) -> String {
        Value::from(self.with("format", FORMAT)).to_string()
    }
}

impl From<Object> for Value {
    fn from(object: Object) -> Self {
        Self::Object(object.0)
    }
}
