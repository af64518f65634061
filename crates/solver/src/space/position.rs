//! A position, packed into a few bytes.

use teratrias_puzzle::{Cell, Terrain};

/// Identifies a *map*: the terrain of every cell at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MapId(pub(super) u32);

/// Identifies a *layout*: a map with the place of every piece, which is all of a position but the player's
/// cell. Ids count up from 0. Swapping two equal tools makes no new layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LayoutId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub layout: LayoutId,
    pub player: Cell,
}

/// A cell whose terrain is not what it was when the search began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Change {
    pub at: Cell,
    pub to: Terrain,
}
