//! What an accepted action did.

use crate::{Cell, Direction, Item, Letter, Terrain, Tool};

/// One thing that happened, in the order of happening.
///
/// The list is complete: the state, the picture, the sound and the solver all follow from it, and
/// none of them works the rules out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are named for what they hold")]
pub enum Event {
    /// The player entered the next cell. A slide has one for each cell.
    Stepped { to: Cell, direction: Direction },
    /// The player jumped over one cell.
    Hopped { to: Cell, direction: Direction },
    /// A portal put the player on its twin.
    Teleported { to: Cell },
    /// A belt sent the player on.
    Conveyed,
    /// The travel ended on Glue, at one extra move.
    Stuck,
    /// An item came into the hand: from underfoot, or from afar on a Hook.
    Took { item: Item, from: Cell },
    /// The held item came to lie on a cell: underfoot, or afar by a throw.
    Laid { item: Item, on: Cell },
    /// The held item left the hand by a throw. [`Event::Laid`] follows.
    Threw,
    /// The held key was used in its hole.
    KeyTurned { letter: Letter, at: Cell },
    /// The held tool was spent, by a player standing on `at`.
    ToolUsed { tool: Tool, at: Cell },
    /// A cell changed: a hole filled, a crack fell, or a Bomb or a Frost reached it.
    TerrainChanged {
        at: Cell,
        from: Terrain,
        to: Terrain,
    },
    /// An item was blown up or fell.
    ItemDestroyed { item: Item, at: Cell },
    /// The first item came onto a plate, or the last one left. It follows from the other events, so only
    /// [`State::apply`](crate::State::apply) adds it, and [`resolve`](crate::resolve) stays quick.
    GatesMoved { are_open: bool },
    /// An unused key or an unfilled hole is gone, so the stage is lost.
    Ruined { letter: Letter },
}
