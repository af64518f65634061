//! An attempt under the player's hands: intents in, outcomes out.

mod game;
mod playback;
pub mod walk;
mod walks;

pub use game::{Aim, Game, Notes, Outcome, natural_action, use_would_ruin};
pub use playback::Playback;
pub use walks::{MAX_WALKS, Walks};
