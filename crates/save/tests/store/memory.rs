//! A storage in memory, which can be full or blocked.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use teratrias_save::{SaveStore, Storage, StorageError};

#[derive(Default)]
struct Inner {
    texts: BTreeMap<String, String>,
    refusal: Option<StorageError>,
    quota: Option<usize>,
    /// Each call, such as `get teratrias.save`.
    calls: Vec<String>,
}

impl Inner {
    fn used(&self) -> usize {
        self.texts
            .iter()
            .map(|(key, text)| key.len() + text.len())
            .sum()
    }
}

/// Clones share their texts, as tabs do.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Inner>>);

impl Memory {
    pub fn holding(texts: &[(&str, &str)]) -> Self {
        let memory = Self::default();
        let owned = texts.iter().map(|&(key, text)| (key.into(), text.into()));
        memory.inner().texts.extend(owned);
        memory
    }

    /// From an object of texts by key.
    pub fn from_json(json: &str) -> Self {
        let memory = Self::default();
        memory.inner().texts = serde_json::from_str(json).expect("texts by key");
        memory
    }

    pub fn tab(&self) -> SaveStore {
        SaveStore::open(self.clone())
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.inner().texts.clone()
    }

    /// Refuses every write, or with `None` takes every write again.
    pub fn refuse(&self, refusal: Option<StorageError>) {
        let mut inner = self.inner();
        (inner.refusal, inner.quota) = (refusal, None);
    }

    /// As in a browser, a write that does not add to the total still succeeds.
    pub fn leave_room_for(&self, bytes: usize) {
        let mut inner = self.inner();
        (inner.refusal, inner.quota) = (None, Some(inner.used() + bytes));
    }

    /// As when the site's data is cleared.
    pub fn clear(&self) {
        self.inner().texts.clear();
    }

    pub fn calls_during(&self, work: impl FnOnce()) -> Vec<String> {
        self.inner().calls.clear();
        work();
        std::mem::take(&mut self.inner().calls)
    }

    fn inner(&self) -> MutexGuard<'_, Inner> {
        self.0.lock().expect("no panic while it was held")
    }

    fn call(&self, verb: &str, key: &str) -> MutexGuard<'_, Inner> {
        let mut inner = self.inner();
        inner.calls.push(format!("{verb} {key}"));
        inner
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.call("get", key).texts.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let mut inner = self.call("set", key);
        inner.refusal.map_or(Ok(()), Err)?;
        let freed = inner.texts.get(key).map_or(0, |old| key.len() + old.len());
        if (inner.quota).is_some_and(|quota| inner.used() - freed + key.len() + text.len() > quota)
        {
            return Err(StorageError::Full);
        }
        inner.texts.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.call("remove", key).texts.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.call("keys", "").texts.keys().cloned().collect()
    }
}
