//! Seeded random numbers.

use std::ops::{Range, RangeInclusive};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};

/// Uses only the generator's raw numbers, which no version of a library may change.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Rng {
    /// The same seed gives the same numbers.
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(seed.into()))
    }

    /// A whole number in `range`, or its start if it is empty.
    pub fn int_in(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = (i64::from(*range.end()) - i64::from(*range.start()) + 1).max(1) as u64;
        let offset = (u64::from(self.0.next_u32()) * count) >> 32;
        range.start().wrapping_add(offset as i32)
    }

    /// A number in `range`.
    pub fn float_in(&mut self, range: Range<f32>) -> f32 {
        let fraction = (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32;
        range.start + fraction * (range.end - range.start)
    }

    /// One of `choices`.
    pub fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        const { assert!(N > 0) };
        choices[self.int_in(0..=N as i32 - 1) as usize]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_whole_number_reaches_both_ends_of_its_range_and_no_further() {
        let mut rng = Rng::new(1);
        let seen: BTreeSet<_> = (0..200).map(|_| rng.int_in(-2..=2)).collect();
        assert_eq!(Vec::from_iter(seen), [-2, -1, 0, 1, 2]);
    }
}
