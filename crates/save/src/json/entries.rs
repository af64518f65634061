//! `#[serde(with = "entries")]`, for a list of pairs that is stored as an object.
//!
//! A `BTreeMap` would add its own code to the download for each type of key and value.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::{AsText, Textual};

pub(crate) fn serialize<K: Textual, V: Serialize, S: Serializer>(
    entries: &[(K, V)],
    to: S,
) -> Result<S::Ok, S::Error> {
    let named = entries
        .iter()
        .map(|(key, value)| (key.to_text().unwrap_or_default(), value));
    to.collect_map(named)
}

pub(crate) fn deserialize<'a, K: Textual, V: Deserialize<'a>, D: Deserializer<'a>>(
    from: D,
) -> Result<Vec<(K, V)>, D::Error> {
    from.deserialize_map(Entries(Vec::new()))
}

struct Entries<K, V>(Vec<(K, V)>);

impl<'a, K: Textual, V: Deserialize<'a>> Visitor<'a> for Entries<K, V> {
    type Value = Vec<(K, V)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self::Value, M::Error> {
        while let Some((AsText(key), value)) = map.next_entry()? {
            self.0.push((key, value));
        }
        Ok(self.0)
    }
}
