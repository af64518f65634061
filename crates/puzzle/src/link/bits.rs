//! Numbers of any width, packed with no gaps.

use std::collections::VecDeque;

/// The bits that it takes to write any number below `count`.
pub(super) fn width_for(count: usize) -> u32 {
    usize::BITS - count.saturating_sub(1).leading_zeros()
}

/// A queue: numbers are taken in the order in which they were pushed.
#[derive(Default)]
pub(super) struct Bits(VecDeque<bool>);

impl Bits {
    /// Adds the lowest `width` bits of `number`, the highest of them first.
    pub(super) fn push(&mut self, number: u64, width: u32) {
        for place in (0..width).rev() {
            self.0.push_back(number >> place & 1 == 1);
        }
    }

    pub(super) fn push_flag(&mut self, flag: bool) {
        self.0.push_back(flag);
    }

    pub(super) fn take_flag(&mut self) -> Option<bool> {
        self.0.pop_front()
    }

    pub(super) fn left(&self) -> usize {
        self.0.len()
    }

    /// The next number, unless the bits have run out.
    pub(super) fn take(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |number, _| {
            Some(number << 1 | u64::from(self.0.pop_front()?))
        })
    }
}
