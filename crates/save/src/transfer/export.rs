//! Everything as one text, for a backup or for another device.

use serde_json::Value;

use super::{Exported, KINDS, Object, READABLE, UNREAD};
use crate::SaveStore;
use crate::json::{self, FORMAT, Json};
use crate::store::{Condition, SAVE_KEY};

impl SaveStore {
    /// The save and its documents as one text, with whatever could not be stored.
    pub fn export(&mut self) -> String {
        self.sync();
        let mut unread = Object::new();
        let mut export = json::finish(self.save.write(), &self.unknown);
        export["format"] = FORMAT.into();
        for kind in &KINDS {
            export[kind.section] = (kind.export)(self, &mut unread).into();
        }
        if self.is_newer() {
            for key in self.storage.keys() {
                if key.starts_with("teratrias.") && key != SAVE_KEY {
                    unread.insert(key.clone(), self.storage.get(&key).into());
                }
            }
            let newer = self.seen.text.clone().unwrap_or_default();
            if let Ok(whole @ Value::Object(_)) = newer.parse() {
                let readable = std::mem::replace(&mut export, whole);
                export[READABLE] = readable;
            } else {
                unread.insert(SAVE_KEY.to_owned(), newer.into());
            }
        }
        if !unread.is_empty() {
            export[UNREAD] = unread.into();
        }
        // Import takes this character for a sign of wrong decoding, but a title may really hold it.
        export.to_string().replace('\u{fffd}', "\\ufffd")
    }
}

pub(super) fn section<D: Exported>(store: &mut SaveStore, unread: &mut Object) -> Object {
    let mut section = Object::new();
    for name in store.names(D::PREFIX) {
        let entry = store.load::<D>(&name);
        if let Some(content) = entry.content {
            section.insert(name, json::finish(content.write(), &entry.unknown));
        }
        if entry.base.condition == Condition::Newer {
            unread.insert(entry.key, entry.base.text.into());
        }
    }
    section
}
