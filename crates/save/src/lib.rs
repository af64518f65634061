//! What Teratrias remembers of a player, with no browser, clock or I/O.
//!
//! A [`Save`] holds the results, the records and the settings, and changes rarely. Each [`SavedAttempt`] has a
//! storage key of its own, so that an action rewrites one short text, and so has each [`Received`] stage,
//! [`Draft`] and [`Notebook`]. A [`Vault`] keeps them in any [`Storage`], and copes with one that is shared, damaged, full or blocked.

mod attempt;
mod document;
mod draft;
mod export;
pub mod messages;
mod modes;
mod notebook;
mod received;
mod record;
mod save;
mod settings;
mod shelf;
mod storage;
mod vault;

pub use attempt::{SavedAttempt, Slot};
pub use document::ReadError;
pub use draft::{Draft, MAX_DRAFTS};
pub use export::MAX_IMPORT_BYTES;
pub use notebook::Notebook;
pub use received::{Best, MAX_RECEIVED, Received};
pub use record::Record;
pub use save::Save;
pub use settings::{Motion, Settings, Theme, Volume};
pub use storage::{Storage, StorageError};
pub use teratrias_game::editor::DraftId;
pub use teratrias_game::play::{MAX_WALKS, Notes, Walks};
pub use vault::{Kept, MAX_DAILY_ATTEMPTS, NoRoom, Trouble, Vault};
