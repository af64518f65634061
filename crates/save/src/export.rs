//! A whole save as one text, for carrying to another device.

use std::collections::BTreeMap;

use crate::document::{Fields, Object};
use crate::{ReadError, Save, SavedAttempt, Slot};

/// The largest text that can be imported. Browsers store little more than this.
pub const MAX_IMPORT_BYTES: usize = 4 * 1024 * 1024;

pub(crate) struct Export {
    pub save: Save,
    pub attempts: BTreeMap<Slot, SavedAttempt>,
}

impl Export {
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_IMPORT_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut fields = Fields::parse(text.trim_start_matches('\u{feff}').trim())?;
        Ok(Self {
            attempts: fields.section("attempts")?.entries(SavedAttempt::read)?,
            save: Save::read(fields)?,
        })
    }

    pub fn write(&self) -> String {
        let attempts = Object::of(&self.attempts, SavedAttempt::write);
        self.save.write().with("attempts", attempts).into_text()
    }
}
