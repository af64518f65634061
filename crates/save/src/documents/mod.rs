//! The kinds of document. Each file holds a type, its stored form, and its methods of the store.

pub(crate) mod arcade_file;
pub(crate) mod arcade_record;
pub(crate) mod arcade_run;
pub(crate) mod attempt;
pub(crate) mod draft;
mod listing;
pub(crate) mod received;
pub(crate) mod set_draft;
pub(crate) mod set_progress;
pub(crate) mod slot;
pub(crate) mod table;
mod undo;
pub(crate) mod win;
