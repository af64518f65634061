//! Estimates of the moves that a position still needs.

mod order;
mod relay;
mod scout;
mod tables;
#[cfg(test)]
mod tests;
mod tour;

use teratrias_puzzle::Cell;

pub(crate) use self::relay::Relay;
pub(crate) use self::scout::Scout;
pub(crate) use self::tour::{Tour, plans};
use crate::cost::{Cost, Work};
use crate::memory::Footprint;
use crate::space::View;

/// How far a guide can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It never overestimates, so a search by it proves what it finds.
    Bound,
    /// It may overestimate, so a search by it only finds.
    Guess,
}

impl Kind {
    /// What to believe of a position, given its parent's figure and its own.
    #[inline]
    pub(crate) fn combine(self, inherited: Cost, own: Cost) -> Cost {
        match self {
            Self::Bound => inherited.max(own),
            Self::Guess => own,
        }
    }
}

pub(crate) trait Guide: Footprint {
    const KIND: Kind;

    /// The moves still needed in the layout in view, were the player on `player`.
    /// [`NEVER`](crate::cost::NEVER) is always a proof that the goal is out of reach.
    fn estimate(&mut self, view: &View, player: Cell) -> Cost;

    /// The work done so far.
    fn work(&self) -> Work;
}

/// No guide at all: the baseline.
pub(crate) struct Blind;

impl Guide for Blind {
    const KIND: Kind = Kind::Bound;

    #[inline]
    fn estimate(&mut self, _: &View, _: Cell) -> Cost {
        0
    }

    fn work(&self) -> Work {
        0
    }
}

impl Footprint for Blind {
    fn footprint(&self) -> usize {
        0
    }
}
