//! How much memory the solver's tables need.

use hashbrown::HashTable;

/// The bytes that a table holds, or will hold while it next grows.
pub(crate) trait Footprint {
    fn footprint(&self) -> usize;
}

/// A nearly full table counts three times, because to grow it needs its old block beside one twice that size.
fn growth(length: usize, capacity: usize) -> usize {
    let is_nearly_full = length >= capacity - capacity / 16;
    if is_nearly_full { 3 } else { 1 }
}

impl<T> Footprint for Vec<T> {
    fn footprint(&self) -> usize {
        self.capacity() * size_of::<T>() * growth(self.len(), self.capacity())
    }
}

impl<T> Footprint for HashTable<T> {
    fn footprint(&self) -> usize {
        self.allocation_size() * growth(self.len(), self.capacity())
    }
}
