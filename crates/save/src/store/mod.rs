//! Keeps the save and its documents in a storage that other tabs share and that may fail.

mod change;
mod document;
mod queue;
mod storage;

use litemap::LiteMap;
use teratrias_puzzle::StageId;

pub use self::change::Change;
pub(crate) use self::document::{Conflict, Document, Entry};
use self::queue::Unsaved;
pub(crate) use self::queue::{Condition, Erase, Stored, UNDO_PREFIX};
pub use self::storage::{Storage, StorageError};
use crate::json::{self, Json, Unknown};
use crate::{ReadError, Save};

pub(crate) const SAVE_KEY: &str = "teratrias.save";

/// Something about the save that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveProblem {
    /// Play goes on, and what could not be stored waits in memory.
    CannotSave(StorageError),
    /// A stored text could not be read whole. The rest is in use, and the original is kept.
    Damaged(ReadError),
    /// A later release wrote the save, so this one leaves it alone and plays in memory.
    Newer,
    /// The stage has a new board, so the attempt on its old one is now among the received stages.
    AttemptMoved(StageId),
}

/// The one way to what is stored. Every change first takes in what other tabs have stored.
pub struct SaveStore {
    pub(crate) storage: Box<dyn Storage>,
    pub(crate) save: Save,
    pub(crate) unknown: Unknown,
    /// The stored save, as this tab last read or wrote it.
    pub(crate) seen: Stored,
    /// The settings, bookmark, help and resets of `seen`, which tell what this tab has changed since.
    before: Save,
    /// The latest write to each key that waits. A `BTreeMap` would be larger in the download.
    queue: LiteMap<String, Box<Unsaved>>,
    /// Looking for room walks every key, so it is done once for each round of writes.
    has_made_room: bool,
    /// The attempt that this tab stored last, so that the next move need not read anything.
    pub(crate) last_attempt: Option<Entry<crate::SavedAttempt>>,
    problems: Vec<SaveProblem>,
    changes: u32,
    resets: u32,
}

impl SaveStore {
    /// Reads what is stored. Nothing is written, unless a damaged text must be repaired or an attempt moved.
    pub fn open(storage: impl Storage) -> Self {
        let mut store = Self {
            storage: Box::new(storage),
            save: Save::default(),
            unknown: Unknown::default(),
            seen: Stored::default(),
            before: Save::default(),
            queue: LiteMap::new(),
            has_made_room: false,
            last_attempt: None,
            problems: Vec::new(),
            changes: 0,
            resets: 0,
        };
        store.sync();
        store.move_retired_attempts();
        store.resets = 0;
        store
    }

    /// The results and settings.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// A number that changes whenever the save, the problems or [`Self::has_unsaved`] may have.
    pub fn version(&self) -> u32 {
        self.changes << 1 | u32::from(self.has_unsaved())
    }

    /// How often progress has been erased, in any tab, since this store was opened.
    pub fn resets(&self) -> u32 {
        self.resets
    }

    /// Each problem met so far, once, oldest first.
    pub fn problems(&self) -> &[SaveProblem] {
        &self.problems
    }

    /// Whether anything waits to be stored.
    pub fn has_unsaved(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Takes in what other tabs have stored, and tries again to store what waits.
    pub fn sync(&mut self) {
        self.read_save();
        self.retry_all();
    }

    /// Tries again to store what waits, and says whether everything is stored.
    pub fn flush(&mut self) -> bool {
        if self.has_unsaved() {
            self.sync();
        }
        !self.has_unsaved()
    }

    /// Changes the save and stores it.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Save) -> T) -> T {
        self.sync();
        let answer = change(&mut self.save);
        self.store_save();
        answer
    }

    /// Whether a later release wrote the save. Its documents belong to it, so nothing is written.
    pub(crate) fn is_newer(&self) -> bool {
        self.seen.condition == Condition::Newer
    }

    pub(crate) fn store_save(&mut self) {
        self.changes = self.changes.wrapping_add(1);
        let unsaved = Unsaved {
            base: self.seen.clone(),
            text: Some(json::write_text(self.save.write(), &self.unknown)),
            erase: Erase::Nothing,
            merge: |store, _, _| {
                store.read_save();
                store.store_save();
            },
        };
        self.write(SAVE_KEY, unsaved);
    }

    /// Forgets the progress that is in memory.
    pub(crate) fn forget_progress(&mut self) {
        self.save = self.save.without_progress();
        self.before = self.before.without_progress();
        self.unknown.keep_only("settings");
        self.erase_waiting();
        self.resets = self.resets.wrapping_add(1);
    }

    fn read_save(&mut self) {
        let text = self.storage.get(SAVE_KEY);
        if text == self.seen.text {
            return;
        }
        let entry = self.examine::<Save>(SAVE_KEY, text);
        let was_unsaved = self.queue.remove(SAVE_KEY).is_some();
        self.seen = entry.base;
        self.changes = self.changes.wrapping_add(1);
        let has_news = if self.is_newer() {
            was_unsaved
        } else {
            let stored = entry.content.unwrap_or_default();
            self.merge_save(stored, entry.unknown, was_unsaved)
        };
        if has_news || self.seen.condition == Condition::Damaged {
            self.store_save();
        }
    }

    /// Says whether this tab has anything that `stored` lacks.
    fn merge_save(&mut self, stored: Save, mut unknown: Unknown, was_unsaved: bool) -> bool {
        // The count falls when the site's data is cleared. That erases nothing in a tab left open.
        let is_lost = !self.seen.is_sound() || stored.resets < self.before.resets;
        if stored.resets > self.before.resets {
            self.forget_progress();
        } else if is_lost {
            self.before = Save::default();
        }
        if is_lost || was_unsaved {
            unknown.extend(std::mem::take(&mut self.unknown));
        }
        let mut merged = stored.clone();
        merged.merge(&self.before, &self.save);
        (self.save, self.unknown, self.before) = (merged, unknown, preferences(&stored));
        self.save != stored
    }

    /// Called once `text`, which holds all of `self.save`, is stored.
    fn note_saved(&mut self, text: Option<String>) {
        self.seen = Stored::sound(text);
        self.before = preferences(&self.save);
    }

    pub(crate) fn report(&mut self, problem: SaveProblem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
            self.changes = self.changes.wrapping_add(1);
        }
    }
}

fn preferences(save: &Save) -> Save {
    Save {
        bookmark: save.bookmark.clone(),
        help: save.help.clone(),
        ..save.without_progress()
    }
}
