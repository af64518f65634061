//! The one deserializer that every derive is used with.
//!
//! `serde_json`'s own, under `serde_path_to_error`, makes each derive several times as large: it can
//! read a struct from an array too, and it words an error for every field. Here an error is only a path.

use serde::de::value::{BorrowedStrDeserializer, SeqDeserializer};
use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::{Value, map};

use super::Path;

pub(super) struct Reader<'a>(pub &'a Value);

/// Methods that each take one kind of value, so that no visitor is compiled for any other.
macro_rules! only {
    ($($method:ident: $convert:ident => $visit:ident,)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Path> {
            visitor.$visit(self.0.$convert().ok_or_else(Path::default)?)
        }
    )*};
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Path;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Path> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) if number.is_u64() => self.deserialize_u64(visitor),
            Value::Number(number) if number.is_i64() => self.deserialize_i32(visitor),
            Value::Number(_) => self.deserialize_f64(visitor),
            Value::String(_) => self.deserialize_string(visitor),
            Value::Array(all) => visitor.visit_seq(SeqDeserializer::new(all.iter().map(Reader))),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    only! {
        deserialize_bool: as_bool => visit_bool,
        deserialize_u32: as_u64 => visit_u64,
        deserialize_u64: as_u64 => visit_u64,
        deserialize_i32: as_i64 => visit_i64,
        deserialize_f64: as_f64 => visit_f64,
        deserialize_str: as_str => visit_borrowed_str,
        deserialize_string: as_str => visit_borrowed_str,
    }

    /// Nulls are removed before anything is read.
    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Path> {
        visitor.visit_some(self)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Path> {
        visitor.visit_unit()
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Path> {
        let mut fields = Fields {
            rest: self.0.as_object().ok_or_else(Path::default)?.iter(),
            current: None,
        };
        visitor.visit_map(&mut fields).map_err(|mut path| {
            if let Some((name, _)) = fields.current {
                path.0.insert(0, name.clone());
            }
            path
        })
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _name: &str,
        _fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Path> {
        self.deserialize_map(visitor)
    }

    forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i8 i16 i64 u8 u16 f32 char bytes byte_buf unit unit_struct newtype_struct seq tuple
        tuple_struct enum identifier
    }
}

impl<'a> IntoDeserializer<'a, Path> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct Fields<'a> {
    rest: map::Iter<'a>,
    /// The field being read, which an error therefore concerns.
    current: Option<(&'a String, &'a Value)>,
}

impl<'a> MapAccess<'a> for Fields<'a> {
    type Error = Path;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Result<Option<K::Value>, Path> {
        self.current = self.rest.next();
        let name = self
            .current
            .map(|(name, _)| BorrowedStrDeserializer::new(name));
        name.map(|name| seed.deserialize(name)).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Result<V::Value, Path> {
        seed.deserialize(Reader(
            self.current.map_or(&Value::Null, |(_, value)| value),
        ))
    }
}
