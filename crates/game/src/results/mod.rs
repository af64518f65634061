//! Everyone's results, gathered from the links that players sent.
//!
//! A [`LogReader`] finds the links in a text and replays their runs. Each run goes into one of several [`Tables`]:
//! that of its set, of its month of dailies, or of its single stage. A [`Table`] gives its [`Standing`]s in order.

mod csv;
mod log;
mod par;
mod standings;
mod table;
mod tables;

pub use log::{DamagedLink, Log, LogReader, LogTooLarge};
pub use par::ColumnPar;
pub use standings::Standing;
pub use table::{Column, Entry, Subject, Table};
pub use tables::Tables;
