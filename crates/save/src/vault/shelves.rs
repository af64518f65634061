//! Reading and writing the documents that have a key each.

use std::collections::BTreeSet;

use super::Vault;
use crate::Storage;
use crate::shelf::{Shelf, Shelved};

impl<S: Storage> Vault<S> {
    pub(super) fn document<D: Shelved>(&mut self, name: &str) -> Option<D> {
        let key = D::key(name);
        let stored = || self.storage.get(&key).filter(|_| !self.is_protected(&key));
        let text = self.unsaved.get(&key).cloned().or_else(stored)?;
        self.read(&key, &text, D::read)
    }

    /// Those that can be read.
    pub(super) fn documents<D: Shelved>(&mut self) -> Shelf<D> {
        let mut shelf = Shelf::new();
        for name in self.names_under(D::PREFIX) {
            if let Some(document) = self.document(&name) {
                shelf.insert(name, document);
            }
        }
        shelf
    }

    /// Keeps it in memory if the storage refuses.
    pub(super) fn store_document<D: Shelved>(&mut self, name: &str, document: &D) {
        let (key, text) = (D::key(name), document.write().into_text());
        if self.store(&key, &text) {
            self.unsaved.remove(&key);
        } else {
            self.unsaved.insert(key, text);
        }
    }

    pub(super) fn remove_document<D: Shelved>(&mut self, name: &str) {
        self.remove_key(&D::key(name));
    }

    pub(super) fn remove_key(&mut self, key: &str) {
        self.unsaved.remove(key);
        if !self.is_protected(key) {
            self.storage.remove(key);
        }
    }

    /// The rest of each key that begins with `prefix`, stored or not.
    pub(super) fn names_under(&self, prefix: &str) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for key in self.storage.keys().iter().chain(self.unsaved.keys()) {
            if let Some(name) = key.strip_prefix(prefix) {
                names.insert(name.to_owned());
            }
        }
        names
    }
}
