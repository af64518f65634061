//! Documents that each have a storage key of their own.
//!
//! The storage is their only copy, so tabs have nothing to merge, and what is deleted stays deleted.

use std::collections::BTreeMap;

use crate::ReadError;
use crate::document::{Fields, Object};

/// A kind of document. Each is stored under `PREFIX` and a name.
pub(crate) trait Shelved: Sized {
    const PREFIX: &str;

    /// The field of an export that holds them all, by name.
    const SECTION: &str;

    fn read(fields: Fields) -> Result<Self, ReadError>;

    fn write(&self) -> Object;

    fn key(name: &str) -> String {
        format!("{}{name}", Self::PREFIX)
    }
}

/// All the documents of one kind, by name.
pub(crate) type Shelf<D> = BTreeMap<String, D>;
