//! What is asked of the generator.

use derive_more::Display;
use teratrias_puzzle::{Campaign, Moves};

/// How hard a stage is to be, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub struct Difficulty(u8);

impl Difficulty {
    /// The easiest.
    pub const MIN: Self = Self(1);
    /// The hardest.
    pub const MAX: Self = Self(10);

    /// The difficulty with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    /// Every difficulty, the easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Par plus a margin that falls evenly from 50% to 14%, and is at least 2.
    pub(crate) fn budget(self, par: Moves) -> Moves {
        let percent = 54 - 4 * Moves::from(self.0);
        par + ((par * percent + 50) / 100).max(2)
    }
}

/// All that a generated stage depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// Any number. Neighbouring seeds give unrelated stages.
    pub seed: u64,
    /// How hard it is to be.
    pub difficulty: Difficulty,
    /// Whose terrain and tools it may use. An Ex stage always has something from Ex.
    pub set: Campaign,
}
