//! Random numbers that are the same on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

use crate::Recipe;

/// Uses only PCG's raw output, which no release of the library changes, and never samples a `usize`.
pub(crate) struct Rng(Pcg32);

impl Rng {
    pub(crate) fn new(recipe: Recipe) -> Self {
        // An odd multiplier spreads neighbouring seeds apart and loses none.
        let state = recipe.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let stream = 2 * u64::from(recipe.difficulty.get()) + recipe.set as u64;
        Self(Pcg32::new(state, stream))
    }

    /// A number from 0 up to, but short of, `count`.
    pub(crate) fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    pub(crate) fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// A place in a list of this length.
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    pub(crate) fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.index(N)]
    }

    pub(crate) fn pick_from<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.index(choices.len())).copied()
    }
}
