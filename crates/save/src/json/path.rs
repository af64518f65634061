//! The place of a field.

use std::fmt;

use serde_json::Value;
use serde_path_to_error::{Error, Segment};

/// The names that lead to a field. An array is never entered: it is good or bad as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Path(pub Vec<String>);

impl Path {
    pub fn to(names: &[&str]) -> Self {
        Self(names.iter().map(|&name| name.to_owned()).collect())
    }

    /// The outermost field on the way.
    pub fn section(&self) -> Self {
        Self(self.0.iter().take(1).cloned().collect())
    }

    /// Removes the field or, if it is missing, the object that lacks it. `false` if that is `value` itself.
    pub fn remove_from(&self, value: &mut Value) -> bool {
        remove(value, &self.0)
    }
}

fn remove(value: &mut Value, names: &[String]) -> bool {
    let (Value::Object(fields), [name, rest @ ..]) = (value, names) else {
        return false;
    };
    fields
        .get_mut(name)
        .is_some_and(|field| remove(field, rest))
        || fields.remove(name).is_some()
}

impl From<Error<serde_json::Error>> for Path {
    fn from(error: Error<serde_json::Error>) -> Self {
        let mut names = Vec::new();
        for segment in error.path() {
            let Segment::Map { key } = segment else { break };
            names.push(key.clone());
        }
        // The path to a missing field stops at its object, and only the message has its name.
        let message = error.inner().to_string();
        let missing = message.strip_prefix("missing field `");
        names.extend(missing.and_then(|name| Some(name.strip_suffix('`')?.to_owned())));
        Self(names)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A name may be anything that a file holds, and ends up in a message.
        self.0.iter().enumerate().try_for_each(|(index, name)| {
            write!(f, "{}{name:.40}", if index == 0 { "" } else { "." })
        })
    }
}
