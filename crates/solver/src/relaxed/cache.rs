//! A cache with a limit on its size in bytes.

use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::memory::Footprint;

/// It is emptied when it is full. A search uses few maps at a time, so that costs little.
pub(crate) struct Cache<K, V> {
    values: FxHashMap<K, Rc<V>>,
    bytes: usize,
    most_bytes: usize,
}

impl<K: Eq + Hash, V: Footprint> Cache<K, V> {
    pub(crate) fn new(most_bytes: usize) -> Self {
        Self {
            values: FxHashMap::default(),
            bytes: 0,
            most_bytes,
        }
    }

    pub(crate) fn get_or_make(&mut self, key: K, make: impl FnOnce(&K) -> V) -> Rc<V> {
        if let Some(value) = self.values.get(&key) {
            return Rc::clone(value);
        }
        let value = Rc::new(make(&key));
        if self.bytes + value.footprint() > self.most_bytes {
            self.values.clear();
            self.bytes = 0;
        }
        self.bytes += value.footprint();
        self.values.insert(key, Rc::clone(&value));
        value
    }
}

impl<K, V> Footprint for Cache<K, V> {
    fn footprint(&self) -> usize {
        self.bytes
    }
}
