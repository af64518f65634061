//! Gives each distinct list a small number.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::memory::Footprint;

/// Stores each distinct pair of a head and a list once, with all lists in one block.
pub(super) struct Interner<H, T> {
    entries: Vec<Entry<H>>,
    lists: Vec<T>,
    ids: HashTable<u32>,
}

struct Entry<H> {
    head: H,
    hash: u32,
    start: u32,
    length: u16,
}

impl<H: Copy + Eq + Hash, T: Copy + Eq + Hash> Interner<H, T> {
    pub(super) fn new() -> Self {
        Self {
            entries: Vec::new(),
            lists: Vec::new(),
            ids: HashTable::new(),
        }
    }

    pub(super) fn intern(&mut self, head: H, list: &[T]) -> u32 {
        let hash = FxBuildHasher.hash_one((head, list)) as u32;
        let is_same =
            |&id: &u32| self.entries[id as usize].hash == hash && self.get(id) == (head, list);
        if let Some(&id) = self.ids.find(widen(hash), is_same) {
            return id;
        }
        let id = self.entries.len() as u32;
        self.entries.push(Entry {
            head,
            hash,
            start: self.lists.len() as u32,
            length: list.len() as u16,
        });
        self.lists.extend_from_slice(list);
        self.ids
            .insert_unique(widen(hash), id, |&id| widen(self.entries[id as usize].hash));
        id
    }

    pub(super) fn get(&self, id: u32) -> (H, &[T]) {
        let entry = &self.entries[id as usize];
        let list = &self.lists[entry.start as usize..][..entry.length.into()];
        (entry.head, list)
    }
}

/// The table takes its index from the low bits of a hash, and its tag from the high ones.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<H, T> Footprint for Interner<H, T> {
    fn footprint(&self) -> usize {
        self.entries.footprint() + self.lists.footprint() + self.ids.footprint()
    }
}
