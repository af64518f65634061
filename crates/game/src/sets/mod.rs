//! Sets of stages: where they are found, and how far a player has come in one.

mod address;
mod link;
mod progress;

pub use address::{BUNDLED_SET, set_link_in, stage_address, stage_in};
pub use link::set_address;
pub use progress::{HandedIn, SetProgress, StageProgress};
