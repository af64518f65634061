//! How much memory the solver's tables need.

use hashbrown::HashTable;

/// The bytes that a table holds, or will hold while it next grows.
pub(crate) trait Footprint {
    fn footprint(&self) -> usize;
}

/// A nearly full table counts three times, because to grow it needs its old block beside one twice that size.
fn with_growth(bytes: usize, length: usize, capacity: usize) -> usize {
    if length >= capacity - capacity / 16 {
        3 * bytes
    } else {
        bytes
    }
}

impl<T> Footprint for Vec<T> {
    fn footprint(&self) -> usize {
        with_growth(
            self.capacity() * size_of::<T>(),
            self.len(),
            self.capacity(),
        )
    }
}

impl<T> Footprint for HashTable<T> {
    fn footprint(&self) -> usize {
        with_growth(self.allocation_size(), self.len(), self.capacity())
    }
}
