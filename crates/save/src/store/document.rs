//! Reading and writing the documents that have a key each.
//!
//! The storage is their only copy, apart from the queue, so tabs rarely have anything to merge.

use super::queue::Unsaved;
use super::{Condition, Erase, SaveProblem, SaveStore, Stored};
use crate::ReadError;
use crate::json::{self, Json, Unknown};

const DELETED_PREFIX: &str = "teratrias.deleted.";

/// Open tabs hear of a deletion at once, so its note need not last.
const MAX_DELETION_NOTES: usize = 100;

/// A kind of document. Each is stored under `PREFIX` and a name.
pub(crate) trait Document: Json + Clone + PartialEq {
    const PREFIX: &str;

    const ERASE: Erase = Erase::All;

    /// The best of two copies. A tie goes to `self`.
    fn merge(self, other: Self) -> Self;

    /// What to store when another tab has changed a document while this tab's change waited.
    fn resolve(store: &mut SaveStore, name: &str, conflict: Conflict<Self>) -> Option<Self> {
        match conflict.stored {
            Some(stored) => Some(stored.merge(conflict.own)),
            None => (!store.was_deleted::<Self>(name)).then_some(conflict.own),
        }
    }

    fn key(name: &str) -> String {
        [Self::PREFIX, name].concat()
    }
}

/// Three versions of one document.
pub(crate) struct Conflict<D> {
    /// What this tab started from.
    pub before: Option<D>,
    pub own: D,
    /// What is stored now.
    pub stored: Option<D>,
}

/// A key as it was read, to be changed and given to [`SaveStore::put`].
pub(crate) struct Entry<D> {
    pub key: String,
    pub content: Option<D>,
    pub unknown: Unknown,
    pub base: Stored,
}

impl<D: Document> Entry<D> {
    /// Merges `other` into the content, which wins a tie.
    pub(crate) fn absorb(&mut self, other: D) {
        self.content = Some(match self.content.take() {
            Some(own) => own.merge(other),
            None => other,
        });
    }
}

impl SaveStore {
    pub(crate) fn document<D: Document>(&mut self, name: &str) -> Option<D> {
        self.load(name).content
    }

    /// A damaged document is repaired as it is read.
    pub(crate) fn load<D: Document>(&mut self, name: &str) -> Entry<D> {
        let key = D::key(name);
        if let Some(write) = self.queue.get(&key) {
            let (content, unknown) = content_of(write.text.as_deref());
            let base = write.base.clone();
            return Entry {
                key,
                content,
                unknown,
                base,
            };
        }
        let mut entry = self.examine(&key, self.storage.get(&key));
        if entry.base.condition == Condition::Damaged {
            self.put(&mut entry);
        }
        entry
    }

    /// Stores an entry's content, or removes its key if it has none.
    pub(crate) fn put<D: Document>(&mut self, entry: &mut Entry<D>) {
        let text = (entry.content.as_ref()).map(|it| json::write_text(it.write(), &entry.unknown));
        let write = Unsaved {
            base: entry.base.clone(),
            text: text.clone(),
            erase: D::ERASE,
            merge: merge::<D>,
        };
        self.write(&entry.key, write);
        if !self.is_waiting(&entry.key) {
            entry.base = Stored::sound(text);
        }
    }

    /// Replaces a document, or removes it, and keeps its unknown fields.
    pub(crate) fn replace_document<D: Document>(&mut self, name: &str, content: Option<D>) {
        let mut entry = self.load(name);
        entry.content = content;
        self.put(&mut entry);
    }

    /// Removes a document at the player's wish. A note tells that from the loss of the site's data.
    pub(crate) fn delete<D: Document>(&mut self, name: &str) {
        if self.names(DELETED_PREFIX).len() >= MAX_DELETION_NOTES {
            self.discard_all(DELETED_PREFIX);
        }
        // Other tabs see changes in order, and would store a draft again that vanished with no note.
        // A full storage has room for the note only afterwards.
        let note = deletion_key(&D::key(name));
        self.write_if_room(&note, "");
        self.replace_document::<D>(name, None);
        self.write_if_room(&note, "");
    }

    pub(crate) fn was_deleted<D: Document>(&self, name: &str) -> bool {
        self.storage.get(&deletion_key(&D::key(name))).is_some()
    }

    pub(crate) fn forget_deletion<D: Document>(&self, name: &str) {
        self.discard(&deletion_key(&D::key(name)));
    }

    /// Reads a stored text, and reports what is wrong with it.
    pub(super) fn examine<D: Json>(&mut self, key: &str, text: Option<String>) -> Entry<D> {
        let (content, unknown, error) = text.as_deref().map(json::read_text).unwrap_or_default();
        Entry {
            key: key.to_owned(),
            content,
            unknown,
            base: Stored {
                condition: self.judge(key, error),
                text,
            },
        }
    }

    fn judge(&mut self, key: &str, error: Option<ReadError>) -> Condition {
        match error {
            None => Condition::Sound,
            Some(ReadError::Newer { .. }) => {
                self.report(SaveProblem::Newer);
                Condition::Newer
            }
            // The documents of a newer save may have any shape.
            Some(_) if self.is_newer() && key != super::SAVE_KEY => Condition::Newer,
            Some(cause) => {
                self.report(SaveProblem::Damaged(cause));
                Condition::Damaged
            }
        }
    }
}

fn deletion_key(key: &str) -> String {
    let name = key.strip_prefix("teratrias.").unwrap_or(key);
    [DELETED_PREFIX, name].concat()
}

fn content_of<D: Json>(text: Option<&str>) -> (Option<D>, Unknown) {
    let (content, unknown, _) = text.map(json::read_text).unwrap_or_default();
    (content, unknown)
}

/// Makes a write that has waited into one that builds on what is stored now.
fn merge<D: Document>(store: &mut SaveStore, key: &str, write: Unsaved) {
    let name = key.strip_prefix(D::PREFIX).unwrap_or(key);
    let (before, _) = content_of::<D>(write.base.text.as_deref());
    // A removal or a mere repair gives way to whatever the other tab did.
    let (Some(own), unknown) = content_of::<D>(write.text.as_deref()) else {
        return;
    };
    let mut entry = store.load(name);
    let stored = entry.content.take();
    if stored.is_some() && before.as_ref() == Some(&own) {
        return;
    }
    let conflict = Conflict {
        before,
        own,
        stored,
    };
    entry.content = D::resolve(store, name, conflict);
    entry.unknown.extend(unknown);
    store.put(&mut entry);
}
