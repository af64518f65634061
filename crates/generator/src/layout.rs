//! The families of rooms.

use crate::Difficulty;
use crate::rng::Rng;

/// A family of rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// One sheet of ice, with things to stop against.
    Rink,
    /// Small rooms, and doors between them.
    Chambers,
    /// Passages that meet at crossings.
    Corridors,
}

impl Layout {
    pub(crate) fn random(difficulty: Difficulty, rng: &mut Rng) -> Self {
        // The hardest stages have two tools, and bare ice seldom has a use for two.
        if difficulty < Difficulty::MAX && rng.chance(22) {
            Self::Rink
        } else {
            rng.pick([Self::Chambers, Self::Corridors])
        }
    }
}
