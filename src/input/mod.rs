//! Keyboard and pointer, both turned into one [`Intent`].

mod keyboard;
mod keys;
mod swipe;

use teratrias_puzzle::Direction;

pub use keyboard::{ignore_held_keys_on_controls, listen_to_keys};
pub use keys::KeyPress;
pub use swipe::Swipe;

/// What the player wants, whatever the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Move, or complete an aim.
    Go(Direction),
    /// Use a Jump, Boost or Hook at once.
    UseToward(Direction),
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
}

impl Intent {
    /// Whether holding its key down does it again and again.
    fn repeats(self) -> bool {
        matches!(self, Self::Go(_) | Self::Undo | Self::Redo)
    }
}
