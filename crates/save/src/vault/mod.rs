//! Keeps a save in a storage that other tabs share and that may fail.

mod attempts;
mod drafts;
mod notebooks;
mod received;
mod shelves;

use std::collections::BTreeMap;

pub use self::attempts::MAX_DAILY_ATTEMPTS;
pub use self::drafts::{Kept, NoRoom};
use crate::document::Fields;
use crate::export::Export;
use crate::shelf::Shelved;
use crate::{ReadError, Received, Save, SavedAttempt, Slot, Storage, StorageError};

const SAVE_KEY: &str = "teratrias.save";
const DAMAGED_PREFIX: &str = "teratrias.damaged.";

/// The documents that go with a reset.
const PROGRESS: [&str; 2] = [SavedAttempt::PREFIX, Received::PREFIX];

/// Something about the save that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Play goes on, but only in memory.
    CannotSave(StorageError),
    /// A stored text could not be read. It is kept, untouched.
    Damaged(ReadError),
    /// A later release wrote the save, so this one leaves it alone and plays in memory.
    Newer,
}

/// The one way to the stored save. Every change first takes in what other tabs have stored.
#[derive(Debug)]
pub struct Vault<S> {
    storage: S,
    save: Save,
    /// The stored text that `save` already includes.
    seen: Option<String>,
    /// Whether `save` has changes that the storage refused.
    is_dirty: bool,
    /// The texts of documents that the storage refused, by key.
    unsaved: BTreeMap<String, String>,
    /// Keys whose text this release can neither read nor move, and so must not replace.
    protected: Vec<String>,
    troubles: Vec<Trouble>,
}

impl<S: Storage> Vault<S> {
    /// Reads what is stored. Nothing is written, unless a damaged text must be moved aside.
    pub fn open(storage: S) -> Self {
        let mut vault = Self {
            storage,
            save: Save::default(),
            seen: None,
            is_dirty: false,
            unsaved: BTreeMap::new(),
            protected: Vec::new(),
            troubles: Vec::new(),
        };
        vault.sync();
        vault
    }

    /// The results and settings.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Each trouble met so far, once, oldest first.
    pub fn troubles(&self) -> &[Trouble] {
        &self.troubles
    }

    /// Takes in what other tabs have stored.
    pub fn sync(&mut self) {
        let text = self.storage.get(SAVE_KEY);
        if text == self.seen {
            return;
        }
        self.protected.retain(|key| key != SAVE_KEY);
        let resets = self.save.resets();
        let stored = text
            .as_deref()
            .map(|text| self.read(SAVE_KEY, text, Save::read));
        self.seen = text;
        if let Some(Some(stored)) = stored {
            self.save.merge(stored.clone());
            // Two tabs that wrote at the same instant: the one overwritten writes again.
            self.is_dirty = self.save != stored;
        } else {
            self.is_dirty = self.save != Save::default();
        }
        if self.save.resets() != resets {
            (self.unsaved).retain(|key, _| !PROGRESS.iter().any(|prefix| key.starts_with(prefix)));
        }
    }

    /// Changes the save and stores it.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Save) -> T) -> T {
        self.sync();
        let answer = change(&mut self.save);
        self.store_save();
        answer
    }

    /// Forgets every result, high score, attempt and received stage, in every tab. Settings, drafts and damaged texts stay.
    pub fn reset(&mut self) {
        self.sync();
        for prefix in PROGRESS {
            for name in self.names_under(prefix) {
                self.remove_key(&format!("{prefix}{name}"));
            }
        }
        self.forget_bests();
        self.update(Save::reset);
    }

    /// The save and its documents as one text, with whatever could not be stored.
    pub fn export(&mut self) -> String {
        self.sync();
        let export = Export {
            save: self.save.clone(),
            attempts: self.documents(),
            received: self.documents(),
            notebooks: self.documents(),
            drafts: self.drafts().into_iter().collect(),
        };
        export.write()
    }

    /// Merges an exported text in, and counts the results that improved. An error changes nothing.
    pub fn import(&mut self, text: &str) -> Result<usize, ReadError> {
        let export = Export::read(text)?;
        let mut improved = self.update(|own| own.import(export.save));
        for (name, attempt) in export.attempts {
            self.import_attempt(&Slot(name), &attempt);
        }
        for stage in export.received.into_values() {
            improved += usize::from(self.import_received(stage));
        }
        for (experiment, notebook) in export.notebooks {
            improved += self.import_notebook(&experiment, notebook);
        }
        self.import_drafts(export.drafts.into_iter());
        Ok(improved)
    }

    /// The texts that could not be read and were moved aside.
    pub fn damaged_texts(&self) -> Vec<String> {
        let names = self.names_under(DAMAGED_PREFIX).into_iter();
        names
            .filter_map(|name| self.storage.get(&format!("{DAMAGED_PREFIX}{name}")))
            .collect()
    }

    /// Documents belong to their save, so they are protected with it.
    fn is_protected(&self, key: &str) -> bool {
        self.protected
            .iter()
            .any(|protected| protected == SAVE_KEY || protected == key)
    }

    fn read<T>(
        &mut self,
        key: &str,
        text: &str,
        read: fn(Fields) -> Result<T, ReadError>,
    ) -> Option<T> {
        match Fields::parse(text).and_then(read) {
            Ok(value) => return Some(value),
            Err(ReadError::Newer { .. }) => {
                self.protected.push(key.to_owned());
                self.report(Trouble::Newer);
            }
            Err(cause) => {
                self.report(Trouble::Damaged(cause));
                self.move_aside(key, text);
            }
        }
        None
    }

    fn move_aside(&mut self, key: &str, text: &str) {
        let place = (1..=u32::MAX)
            .map(|number| format!("{DAMAGED_PREFIX}{number}"))
            .find(|place| self.storage.get(place).is_none_or(|kept| kept == text));
        let moved = place.map_or(Err(StorageError::Full), |place| {
            self.storage.set(&place, text)
        });
        match moved {
            Ok(()) => self.storage.remove(key),
            Err(cause) => {
                self.protected.push(key.to_owned());
                self.report(Trouble::CannotSave(cause));
            }
        }
    }

    fn store_save(&mut self) {
        let text = self.save.write().into_text();
        self.is_dirty = !self.store(SAVE_KEY, &text);
        if !self.is_dirty {
            self.seen = Some(text);
        }
    }

    fn store(&mut self, key: &str, text: &str) -> bool {
        if self.is_protected(key) {
            return false;
        }
        let stored = self.storage.set(key, text);
        if let Err(cause) = stored {
            self.report(Trouble::CannotSave(cause));
        }
        stored.is_ok()
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
