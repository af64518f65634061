//! Keeps a save in a storage that other tabs share and that may fail.

use std::collections::BTreeMap;

use teratrias_modes::Date;

use crate::document::Fields;
use crate::export::Export;
use crate::{ReadError, Save, SavedAttempt, Slot, Storage, StorageError};

const SAVE_KEY: &str = "teratrias.save";
const ATTEMPT_PREFIX: &str = "teratrias.attempt.";
const DAMAGED_PREFIX: &str = "teratrias.damaged.";

/// The most days that can have an attempt in progress. Past that the earliest go.
pub const MAX_DAILY_ATTEMPTS: usize = 31;

fn attempt_key(slot: &Slot) -> String {
    format!("{ATTEMPT_PREFIX}{slot}")
}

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
    /// Attempts that the storage refused.
    unsaved: BTreeMap<Slot, SavedAttempt>,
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
            self.unsaved.clear();
        }
    }

    /// Changes the save and stores it.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Save) -> T) -> T {
        self.sync();
        let answer = change(&mut self.save);
        self.store_save();
        answer
    }

    /// The attempt in progress in a slot.
    pub fn attempt(&mut self, slot: &Slot) -> Option<SavedAttempt> {
        if let Some(unsaved) = self.unsaved.get(slot) {
            return Some(unsaved.clone());
        }
        let key = attempt_key(slot);
        if self.is_protected(&key) {
            return None;
        }
        let text = self.storage.get(&key)?;
        self.read(&key, &text, SavedAttempt::read)
    }

    /// Stores an attempt and bookmarks it, unless another tab has just reset the progress.
    pub fn keep_attempt(&mut self, slot: &Slot, attempt: SavedAttempt) {
        let resets = self.save.resets();
        self.sync();
        if self.save.resets() != resets {
            return;
        }
        if self.save.bookmark() != Some(slot) {
            self.save.set_bookmark(Some(slot.clone()));
            self.is_dirty = true;
            self.make_room_for(slot);
        }
        if self.is_dirty {
            self.store_save();
        }
        self.store_attempt(slot, attempt);
    }

    /// Forgets an attempt that reached its clear.
    pub fn end_attempt(&mut self, slot: &Slot) {
        self.sync();
        self.remove_attempt(slot);
    }

    /// Forgets every result and attempt, in every tab. Settings and damaged texts stay.
    pub fn reset(&mut self) {
        self.sync();
        for slot in self.slots() {
            self.remove_attempt(&slot);
        }
        self.update(Save::reset);
    }

    /// The save and its attempts as one text, with whatever could not be stored.
    pub fn export(&mut self) -> String {
        self.sync();
        let mut attempts = BTreeMap::new();
        for slot in self.slots() {
            if let Some(attempt) = self.attempt(&slot) {
                attempts.insert(slot, attempt);
            }
        }
        let save = self.save.clone();
        Export { save, attempts }.write()
    }

    /// Merges an exported text in, and counts the results that improved. An error changes nothing.
    pub fn import(&mut self, text: &str) -> Result<usize, ReadError> {
        let Export { save, attempts } = Export::read(text)?;
        let improved = self.update(|own| own.import(save));
        for (slot, imported) in attempts {
            let mut attempt = self.attempt(&slot).unwrap_or_else(|| imported.clone());
            attempt.inherit_help(&imported);
            self.make_room_for(&slot);
            self.store_attempt(&slot, attempt);
        }
        Ok(improved)
    }

    /// The texts that could not be read and were moved aside.
    pub fn damaged_texts(&self) -> Vec<String> {
        let names = self.names_under(DAMAGED_PREFIX);
        names
            .filter_map(|name| self.storage.get(&format!("{DAMAGED_PREFIX}{name}")))
            .collect()
    }

    /// The days whose stage has an attempt in progress, earliest first.
    pub fn days_begun(&self) -> Vec<Date> {
        let mut days = Vec::new();
        for date in self.slots().iter().filter_map(Slot::date) {
            if let Err(place) = days.binary_search(&date) {
                days.insert(place, date);
            }
        }
        days
    }

    /// Every day has a slot, so days begun and abandoned would otherwise pile up for ever.
    fn make_room_for(&mut self, slot: &Slot) {
        let Some(kept) = slot.date() else { return };
        let others = self.days_begun().into_iter().filter(|&date| date != kept);
        for date in others.rev().skip(MAX_DAILY_ATTEMPTS - 1) {
            self.remove_attempt(&date.into());
        }
    }

    fn names_under(&self, prefix: &str) -> impl Iterator<Item = String> {
        let keys = self.storage.keys().into_iter();
        keys.filter_map(move |key| key.strip_prefix(prefix).map(str::to_owned))
    }

    fn slots(&self) -> Vec<Slot> {
        let stored = self.names_under(ATTEMPT_PREFIX).map(Slot);
        stored.chain(self.unsaved.keys().cloned()).collect()
    }

    /// Attempts belong to their save, so they are protected with it.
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

    fn store_attempt(&mut self, slot: &Slot, attempt: SavedAttempt) {
        if self.store(&attempt_key(slot), &attempt.write().into_text()) {
            self.unsaved.remove(slot);
        } else {
            self.unsaved.insert(slot.clone(), attempt);
        }
    }

    fn remove_attempt(&mut self, slot: &Slot) {
        let key = attempt_key(slot);
        self.unsaved.remove(slot);
        if !self.is_protected(&key) {
            self.storage.remove(&key);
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
