//! An export as a link, for another device. The link's bytes are a version and then the export, deflated.

use std::sync::{Mutex, MutexGuard, PoisonError};

use litemap::LiteMap;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use teratrias_puzzle::{Fragment, LinkError, TransferLink};

use crate::{ImportReport, MAX_IMPORT_BYTES, ReadError, SaveStore, Storage, StorageError};

/// The longest link that the game makes, from the `#` on. A set's link has the same limit.
pub const MAX_TRANSFER_CHARS: usize = 64 * 1024;

/// The largest export that a link may hold. A short link could otherwise inflate to fill the memory.
pub const MAX_LINKED_BYTES: usize = 1024 * 1024;

const VERSION: u8 = 1;

/// Why the transfer in a text cannot be imported. [`crate::messages::transfer_cause`] words it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransferError {
    /// The link is not as it was made, or is of a later version.
    Link(LinkError),
    /// The link is whole, but what it holds is not an export that can be read.
    Export(ReadError),
    /// The text has more than one transfer.
    Several,
}

/// The export that a link held. Reading one changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedSave {
    link: TransferLink,
    export: String,
}

impl LinkedSave {
    /// The transfer in `text`, however it was folded or quoted. `None` if `text` is not meant as one.
    ///
    /// A damaged link beside a whole one is passed over, since it was probably sent again.
    pub fn find(text: &str) -> Option<Result<Self, TransferError>> {
        // A title in an export may quote a link.
        let start =
            text.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '\u{feff}');
        if start.starts_with('{') || text.len() > MAX_IMPORT_BYTES {
            return None;
        }
        let (mut whole, mut fault) = (None, None);
        for link in (Fragment::all_in(text).iter()).filter_map(TransferLink::in_fragment) {
            match link {
                Ok(link) if whole.as_ref().is_some_and(|first| *first != link) => {
                    return Some(Err(TransferError::Several));
                }
                Ok(link) => whole = Some(link),
                Err(error) => fault = fault.or(Some(TransferError::Link(error))),
            }
        }
        whole.map(Self::inflate).or(fault.map(Err))
    }

    fn inflate(link: TransferLink) -> Result<Self, TransferError> {
        let damaged = || TransferError::Link(LinkError::Damaged);
        let deflated = match link.0.split_first() {
            Some((&VERSION, deflated)) => deflated,
            Some((&version, _)) if version > VERSION => {
                return Err(TransferError::Link(LinkError::Newer));
            }
            _ => return Err(damaged()),
        };
        let bytes = decompress_to_vec_with_limit(deflated, MAX_LINKED_BYTES);
        let bytes = bytes.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => TransferError::Export(ReadError::TooLarge),
            _ => damaged(),
        })?;
        let export = String::from_utf8(bytes).map_err(|_| damaged())?;
        Ok(Self { link, export })
    }

    /// The text for [`SaveStore::import`].
    pub fn export(&self) -> &str {
        &self.export
    }

    /// The link again, from the `#` on.
    pub fn to_link(&self) -> Option<String> {
        self.link.to_link()
    }

    /// What it holds, as the report of importing it where nothing is stored.
    pub fn contents(&self) -> Result<ImportReport, TransferError> {
        let report = SaveStore::open(Scratch::default()).import(&self.export);
        report.map_err(TransferError::Export)
    }
}

impl SaveStore {
    /// The whole export as a link, from the `#` on, unless it is too large for one.
    pub fn transfer_link(&mut self) -> Option<String> {
        link_to(&self.export())
    }
}

pub(super) fn link_to(export: &str) -> Option<String> {
    if export.len() > MAX_LINKED_BYTES {
        return None;
    }
    let deflated = compress_to_vec(export.as_bytes(), CompressionLevel::BestCompression as u8);
    let link = TransferLink([&[VERSION], &deflated[..]].concat()).to_link()?;
    (link.len() <= MAX_TRANSFER_CHARS).then_some(link)
}

/// A storage that is thrown away after use.
#[derive(Default)]
struct Scratch(Mutex<LiteMap<String, String>>);

impl Scratch {
    fn texts(&self) -> MutexGuard<'_, LiteMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Scratch {
    fn get(&self, key: &str) -> Option<String> {
        self.texts().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.texts().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts().keys().cloned().collect()
    }
}
