//! Heuristics: estimates of the moves that a position still needs.

mod delivery;
mod order;
mod tables;
#[cfg(test)]
mod tests;
mod tour;
mod walk;

use teratrias_puzzle::Cell;

pub(crate) use self::delivery::DeliveryBound;
pub(crate) use self::tour::{Tour, plans};
pub(crate) use self::walk::WalkEstimate;
use crate::cost::{Cost, Work};
use crate::memory::Footprint;
use crate::space::View;

/// Whether a heuristic can overestimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It never overestimates, so a search that uses it proves its route shortest.
    Admissible,
    /// It may overestimate, so a search that uses it finds routes but proves nothing about their length.
    Inadmissible,
}

impl Kind {
    /// The estimate to use for a position, given the one inherited from its parent and its own.
    #[inline]
    pub(crate) fn combine(self, inherited: Cost, own: Cost) -> Cost {
        match self {
            Self::Admissible => inherited.max(own),
            Self::Inadmissible => own,
        }
    }
}

pub(crate) trait Heuristic: Footprint {
    const KIND: Kind;

    /// The moves still needed in the layout of `view`, if the player stood on `player`.
    /// [`NEVER`](crate::cost::NEVER) is always a proof that the goal is out of reach.
    fn estimate(&mut self, view: &View, player: Cell) -> Cost;

    /// The work done so far.
    fn work(&self) -> Work;
}

/// Estimates zero everywhere, which turns A* into Dijkstra's algorithm.
pub(crate) struct NoHeuristic;

impl Heuristic for NoHeuristic {
    const KIND: Kind = Kind::Admissible;

    #[inline]
    fn estimate(&mut self, _: &View, _: Cell) -> Cost {
        0
    }

    fn work(&self) -> Work {
        0
    }
}

impl Footprint for NoHeuristic {
    fn footprint(&self) -> usize {
        0
    }
}
