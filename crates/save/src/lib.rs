//! What Teratrias remembers of a player, with no browser, clock or I/O.
//!
//! The [`Save`] holds the results, the records and the settings, and changes rarely. Everything else is a
//! document with a storage key of its own, such as a [`SavedAttempt`] or a [`Draft`], so that an action
//! rewrites one short text. A [`SaveStore`] keeps them in any [`Storage`], and copes with one that is
//! shared, damaged, full or blocked.

mod documents;
pub mod early;
mod json;
pub mod messages;
mod place;
mod practice;
mod retired;
mod save;
mod store;
mod transfer;

pub use documents::arcade_file::ArcadeFile;
pub use documents::arcade_record::ArcadeRecord;
pub use documents::arcade_run::ArcadeRun;
pub use documents::attempt::{MAX_DAILY_ATTEMPTS, SavedAttempt};
pub use documents::draft::{Draft, DraftChange, MAX_DRAFTS, TooManyDrafts};
pub use documents::received::Received;
pub use documents::set_draft::MAX_SET_DRAFTS;
pub use documents::slot::Slot;
pub use documents::table::own_play::OwnPlay;
pub use documents::table::{
    MAX_TABLE_PLAYERS, MAX_TABLES, MAX_TABLES_BYTES, TableSummary, TablesAdded,
};
pub use json::ReadError;
pub use place::{DayState, Place};
pub use save::{
    Experience, HelpSeen, MAX_HELPED_BOARDS, Motion, MusicSettings, Profile, Record, Results, Save,
    Settings, Theme, Volume,
};
pub use store::{Change, SaveProblem, SaveStore, Storage, StorageError};
pub use teratrias_game::sets::SetProgress;
pub use transfer::{
    ImportReport, LinkedSave, MAX_IMPORT_BYTES, MAX_LINKED_BYTES, MAX_RESULT_LINKS,
    MAX_TRANSFER_CHARS, Part, ResultLinks, TransferError,
};
