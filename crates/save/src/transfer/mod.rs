//! Export, import and erasing: the work that touches every kind of document.
//!
//! Nothing else may refer to [`KINDS`], since that would move the code of every kind from the page's lazy
//! download into its second, which all screens wait for.

mod export;
mod import;
mod link;
mod report;
mod result_links;

use serde_json::{Map, Value};

pub use self::import::MAX_IMPORT_BYTES;
pub use self::link::{LinkedSave, MAX_LINKED_BYTES, MAX_TRANSFER_CHARS, TransferError};
pub use self::report::{ImportReport, Part};
pub use self::result_links::{MAX_RESULT_LINKS, ResultLinks};
use crate::documents::set_draft::KeptSetDraft;
use crate::documents::set_progress::StoredSet;
use crate::documents::table::StoredTable;
use crate::documents::win::WIN_KEY;
use crate::json::{self, Unknown};
use crate::store::{Document, Erase, SAVE_KEY};
use crate::{ArcadeFile, ArcadeRecord, ArcadeRun, Draft, Received, SaveStore, SavedAttempt};

const KINDS: [Kind; 9] = [
    Kind::of::<SavedAttempt>(),
    Kind::of::<Received>(),
    Kind::of::<StoredSet>(),
    Kind::of::<Draft>(),
    Kind::of::<KeptSetDraft>(),
    Kind::of::<StoredTable>(),
    Kind::of::<ArcadeRecord>(),
    Kind::of::<ArcadeRun>(),
    Kind::of::<ArcadeFile>(),
];

/// In an export made under a newer save: the ordinary export of all that this release could read.
const READABLE: &str = "format_1";

/// In an export: the stored texts that only a newer release can read, by key.
const UNREAD: &str = "stored";

/// A kind of document that travels in an export.
pub(crate) trait Exported: Document {
    /// The field of an export that holds them all, by name.
    const SECTION: &str;

    const PART: Part;

    /// The name to store it under, unless the one that the export gave it cannot be.
    fn name(&self, given: String) -> Option<String> {
        Some(given)
    }

    /// Merges each into the document of its name.
    fn import(store: &mut SaveStore, all: Vec<Imported<Self>>, report: &mut ImportReport) {
        for imported in all {
            let mut entry = store.load::<Self>(&imported.name);
            let before = entry.content.clone();
            entry.absorb(imported.content);
            report.count(Self::PART, entry.content != before);
            entry.unknown.extend(imported.unknown);
            store.put(&mut entry);
        }
    }
}

/// A document from an export.
pub(crate) struct Imported<D> {
    pub name: String,
    pub content: D,
    pub unknown: Unknown,
}

type Object = Map<String, Value>;

struct Kind {
    section: &'static str,
    export: fn(&mut SaveStore, &mut Object) -> Object,
    import: fn(&mut SaveStore, Value, &mut ImportReport),
    erase: fn(&mut SaveStore),
}

impl Kind {
    const fn of<D: Exported>() -> Self {
        Self {
            section: D::SECTION,
            export: export::section::<D>,
            import: import::section::<D>,
            erase: erase::<D>,
        }
    }
}

impl SaveStore {
    /// Forgets every result, high score, attempt, run and received stage, in every tab.
    /// Settings, drafts and damaged texts stay.
    pub fn reset(&mut self) {
        self.sync();
        self.forget_progress();
        KINDS.iter().for_each(|kind| (kind.erase)(self));
        self.discard(WIN_KEY);
        self.save.resets = self.save.resets.saturating_add(1);
        self.store_save();
        if self.is_waiting(SAVE_KEY) {
            // Announced late, the reset would erase what other tabs have earned in between.
            self.save.resets = 0;
            if self.seen.is_sound() {
                self.discard(SAVE_KEY);
            }
            self.store_save();
        }
    }
}

fn erase<D: Document>(store: &mut SaveStore) {
    if matches!(D::ERASE, Erase::Nothing) {
        return;
    }
    for name in store.names(D::PREFIX) {
        let mut entry = store.load::<D>(&name);
        let text = (entry.content.take()).map(|it| json::write_text(it.write(), &entry.unknown));
        if let Some(rest) = text.and_then(|text| D::ERASE.apply(text)) {
            entry.content = json::read_text(&rest).0;
        }
        store.put(&mut entry);
        // Removing always works, and what was erased must not stay for other tabs to build on.
        if store.is_waiting(&entry.key) && entry.base.is_sound() {
            store.discard(&entry.key);
        }
    }
}
