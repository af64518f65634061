//! JSON objects whose keys are names of the writer's own.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// For `deserialize_with`. It refuses a name that comes twice, of which serde would silently keep the last.
pub fn unique_names<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    input: D,
) -> Result<BTreeMap<String, T>, D::Error> {
    input.deserialize_map(Names(PhantomData))
}

struct Names<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Names<T> {
    type Value = BTreeMap<String, T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object in { }")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut input: M) -> Result<Self::Value, M::Error> {
        let mut all = BTreeMap::new();
        while let Some(name) = input.next_key::<String>()? {
            if all.contains_key(&name) {
                return Err(M::Error::custom(format!("`{name}` is defined twice")));
            }
            all.insert(name, input.next_value()?);
        }
        Ok(all)
    }
}
