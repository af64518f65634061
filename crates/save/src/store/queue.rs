//! The one queue of writes. What the storage refuses waits here until it is stored.

use serde_json::{Map, Value};

use super::{SAVE_KEY, SaveProblem, SaveStore, StorageError};
use crate::json::{self, Unknown};

const DAMAGED_PREFIX: &str = "teratrias.damaged.";

/// The editor's undo, which gives up its room to anything else.
pub(crate) const UNDO_PREFIX: &str = "teratrias.undo.";

/// Whether a stored text may be replaced.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Condition {
    #[default]
    Sound,
    /// Only once a copy has been set aside.
    Damaged,
    /// Never.
    Newer,
}

/// What a key held when it was read.
#[derive(Clone, Default)]
pub(crate) struct Stored {
    pub text: Option<String>,
    pub condition: Condition,
}

impl Stored {
    pub fn sound(text: Option<String>) -> Self {
        let condition = Condition::Sound;
        Self { text, condition }
    }

    /// Whether there was a text, with nothing wrong with it.
    pub fn is_sound(&self) -> bool {
        self.text.is_some() && self.condition == Condition::Sound
    }
}

/// What erasing progress takes from a document.
#[derive(Clone, Copy)]
pub(crate) enum Erase {
    All,
    Field(&'static str),
    Nothing,
}

impl Erase {
    pub fn apply(self, text: String) -> Option<String> {
        match self {
            Self::All => None,
            Self::Field(name) => {
                let mut value = json::parse(&text)?;
                json::take(&mut value, name);
                Some(json::write_text(value, &Unknown::default()))
            }
            Self::Nothing => Some(text),
        }
    }
}

/// One write.
pub(super) struct Unsaved {
    /// What it replaces.
    pub base: Stored,
    /// `None` removes the key.
    pub text: Option<String>,
    pub erase: Erase,
    /// Called in place of writing, if another tab has changed the key meanwhile.
    pub merge: fn(&mut SaveStore, &str, Self),
}

impl SaveStore {
    /// The originals of the texts that could not be read whole.
    pub fn damaged_texts(&self) -> Vec<String> {
        let names = self.names(DAMAGED_PREFIX).into_iter();
        let mut texts: Vec<_> = names
            .filter_map(|name| self.storage.get(&[DAMAGED_PREFIX, &name].concat()))
            .collect();
        for write in self.queue.values() {
            if let (Condition::Damaged, Some(text)) = (write.base.condition, &write.base.text)
                && !texts.contains(text)
            {
                texts.push(text.clone());
            }
        }
        texts
    }

    /// The rest of each key that begins with `prefix`, stored or waiting, in order.
    pub(crate) fn names(&self, prefix: &str) -> Vec<String> {
        // This map is in the download already, and a set or a sort is not.
        let mut names = Map::new();
        for key in self.storage.keys().iter().chain(self.queue.keys()) {
            if let Some(name) = key.strip_prefix(prefix)
                && self.queue.get(key).is_none_or(|write| write.text.is_some())
            {
                names.insert(name.to_owned(), Value::Null);
            }
        }
        names.keys().cloned().collect()
    }

    /// What a key holds, or will hold once its write is stored.
    pub(crate) fn text(&self, key: &str) -> Option<String> {
        (self.queue.get(key)).map_or_else(|| self.storage.get(key), |write| write.text.clone())
    }

    pub(crate) fn is_waiting(&self, key: &str) -> bool {
        self.queue.contains_key(key)
    }

    /// Stores something that can be done without, so it is neither queued nor reported.
    pub(crate) fn write_if_room(&self, key: &str, text: &str) {
        if !self.is_newer() {
            _ = self.storage.set(key, text);
        }
    }

    /// Removes what [`Self::write_if_room`] stored.
    pub(crate) fn discard(&self, key: &str) {
        if !self.is_newer() {
            self.storage.remove(key);
        }
    }

    pub(crate) fn discard_all(&self, prefix: &str) {
        for key in self.storage.keys() {
            if key.starts_with(prefix) {
                self.discard(&key);
            }
        }
    }

    /// The save goes first, since it is worth the most.
    pub(super) fn retry_all(&mut self) {
        self.has_made_room = false;
        let mut keys = vec![SAVE_KEY.to_owned()];
        keys.extend(self.queue.keys().cloned());
        for key in keys {
            if let Some(write) = self.queue.remove(&key) {
                self.write(&key, *write);
            }
        }
    }

    /// Stores a write, or else queues it. It never replaces a text that it was not made from.
    pub(super) fn write(&mut self, key: &str, write: Unsaved) {
        self.queue.remove(key);
        if self.storage.get(key) != write.base.text {
            return (write.merge)(self, key, write);
        }
        if write.text != write.base.text && !self.try_write(key, &write) {
            self.queue.insert(key.to_owned(), Box::new(write));
        } else if key == SAVE_KEY {
            self.note_saved(write.text);
        }
    }

    /// Erases progress from the writes that wait.
    pub(super) fn erase_waiting(&mut self) {
        (self.queue).retain(|_, write| !matches!(write.erase, Erase::All));
        for (_, write) in self.queue.iter_mut() {
            write.text = write.text.take().and_then(|text| write.erase.apply(text));
        }
    }

    fn try_write(&mut self, key: &str, write: &Unsaved) -> bool {
        if self.is_newer() || write.base.condition == Condition::Newer {
            return false;
        }
        let outcome = self.replace(key, write);
        (outcome.map_err(|cause| self.report(SaveProblem::CannotSave(cause)))).is_ok()
    }

    fn replace(&mut self, key: &str, write: &Unsaved) -> Result<(), StorageError> {
        if let (Condition::Damaged, Some(original)) = (write.base.condition, &write.base.text) {
            self.set_aside(original)?;
        }
        match &write.text {
            Some(text) => self.set(key, text)?,
            None => self.storage.remove(key),
        }
        Ok(())
    }

    fn set_aside(&mut self, text: &str) -> Result<(), StorageError> {
        let place = (1..=u32::MAX)
            .map(|number| format!("{DAMAGED_PREFIX}{number}"))
            .find(|place| self.storage.get(place).is_none_or(|kept| kept == text));
        self.set(&place.ok_or(StorageError::Full)?, text)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        match self.storage.set(key, text) {
            Err(StorageError::Full) if !self.has_made_room => {
                self.has_made_room = true;
                self.discard_all(UNDO_PREFIX);
                self.storage.set(key, text)
            }
            outcome => outcome,
        }
    }
}
