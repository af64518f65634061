//! The place of a field.

use std::fmt;

use serde::de::{Error, Expected, Unexpected};
use serde_json::Value;

/// The names that lead to a field. As an error, it says that the field is missing or invalid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Path(pub Vec<String>);

impl Path {
    pub fn to(names: &[&str]) -> Self {
        Self(names.iter().map(|&name| name.to_owned()).collect())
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

impl std::error::Error for Path {}

/// The causes are left out, and with them the code that words them.
impl Error for Path {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::default()
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::default()
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::default()
    }

    fn duplicate_field(_: &str) -> Self {
        Self::default()
    }

    fn missing_field(name: &str) -> Self {
        Self::to(&[name])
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
