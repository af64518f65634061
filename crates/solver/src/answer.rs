//! What the solver knows.

use teratrias_puzzle::{Moves, Run};

/// A way to win from the position that was asked about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The actions, none of them refused.
    pub run: Run,
    /// What they cost.
    pub moves: Moves,
}

/// How much is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is a solution, and none is shorter.
    Optimal,
    /// There is a solution; a shorter one may exist.
    Found,
    /// It is proved that there is no solution, or none within [`Options::most_moves`](crate::Options).
    Unsolvable,
    /// No solution was found, and none was ruled out.
    Unknown,
}

impl Verdict {
    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Found => "found",
            Self::Unsolvable => "unsolvable",
            Self::Unknown => "unknown",
        }
    }

    /// Whether more searching could not change the answer.
    pub const fn is_proved(self) -> bool {
        matches!(self, Self::Optimal | Self::Unsolvable)
    }
}

/// The solver's answer so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// How much is settled.
    pub verdict: Verdict,
    /// The best solution found.
    pub solution: Option<Solution>,
    /// No solution takes fewer moves. `None` once the verdict is [`Verdict::Unsolvable`].
    pub lower_bound: Option<Moves>,
    /// The positions reached.
    pub states: u64,
}

impl Answer {
    /// The moves of the best solution found.
    pub fn moves(&self) -> Option<Moves> {
        self.solution.as_ref().map(|solution| solution.moves)
    }
}
