//! What the player wants.

use teratrias_puzzle::{Cell, Direction};

/// What the player wants, whatever the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Move, or complete an aim.
    Go(Direction),
    /// Use a Jump, Boost or Hook at once.
    UseToward(Direction),
    /// Walk to a cell over plain floor.
    Walk(Cell),
    /// Show that walk, without taking it.
    PreviewWalk(Cell),
    /// Get, turn a key in its hole, or Put.
    Natural,
    Put,
    /// Use the held item, or aim it.
    Use,
    /// Aim a throw.
    Throw,
    Undo,
    Redo,
    /// Undo this many steps at once.
    Rewind(usize),
    Restart,
    /// Drop the aim, or open the menu.
    Cancel,
    Help,
    Hint,
    /// Trade time for another stage, in Time Attack.
    Skip,
    /// Start or stop reading the board with a cursor.
    Look,
    /// Say where everything is.
    Describe,
}

impl Intent {
    /// Whether holding its key down does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Go(_) | Self::Undo | Self::Redo)
    }
}
