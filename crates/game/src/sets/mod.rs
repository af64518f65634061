//! Sets of stages: where they are found, and how far a player has come in one.

mod address;
mod draft;
mod draft_address;
mod link;
mod progress;
mod reach;

pub use address::{BUNDLED_SET, set_link_in, stage_address, stage_in};
pub use draft::{SetDraft, StageKey};
pub use draft_address::{draft_address, draft_at};
pub use link::set_address;
pub use progress::{HandedIn, SetProgress, StageProgress};
pub use reach::{MAX_CHAT_CHARS, MAX_QR_CHARS, Reach};
