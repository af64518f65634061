//! An attempt under the player's hands: intents in, outcomes out.

mod button_face;
mod game;
mod playback;
pub mod walk;
mod walks;

pub use button_face::ButtonFace;
pub use game::{Aim, Game, Notes, Outcome, natural_action, use_would_ruin};
pub use playback::Playback;
pub use walks::{MAX_WALKS, Walks};
