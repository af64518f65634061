//! A whole save as one text, for carrying to another device.

use std::collections::BTreeMap;

use crate::document::{Fields, Object};
use crate::shelf::{Shelf, Shelved};
use crate::{Draft, DraftId, Notebook, ReadError, Received, Save, SavedAttempt};

/// The largest text that can be imported. Browsers store little more than this.
pub const MAX_IMPORT_BYTES: usize = 4 * 1024 * 1024;

pub(crate) struct Export {
    pub save: Save,
    pub attempts: Shelf<SavedAttempt>,
    pub received: Shelf<Received>,
    pub notebooks: Shelf<Notebook>,
    pub drafts: BTreeMap<DraftId, Draft>,
}

impl Export {
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_IMPORT_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut fields = Fields::parse(text.trim_start_matches('\u{feff}').trim())?;
        Ok(Self {
            attempts: take_shelf(&mut fields)?,
            received: take_shelf(&mut fields)?,
            notebooks: take_shelf(&mut fields)?,
            drafts: fields.section(Draft::SECTION)?.entries(Draft::read)?,
            save: Save::read(fields)?,
        })
    }

    pub fn write(&self) -> String {
        let text = with_shelf(self.save.write(), &self.attempts);
        let drafts = Object::of(&self.drafts, Draft::write);
        with_shelf(with_shelf(text, &self.notebooks), &self.received)
            .with(Draft::SECTION, drafts)
            .into_text()
    }
}

fn take_shelf<D: Shelved>(fields: &mut Fields) -> Result<Shelf<D>, ReadError> {
    fields.section(D::SECTION)?.entries(D::read)
}

fn with_shelf<D: Shelved>(object: Object, shelf: &Shelf<D>) -> Object {
    object.with(D::SECTION, Object::of(shelf, D::write))
}
