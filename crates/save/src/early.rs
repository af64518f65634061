//! The little that a stage needs of the storage before the code of [`SaveStore`](crate::SaveStore) has loaded.
//!
//! It repairs, merges and queues nothing. Where a text is not plainly sound, it leaves that to the store.

use teratrias_game::play::{Notes, Walks};
use teratrias_puzzle::{Fingerprint, MAX_LINK_BYTES};

use crate::json::FORMAT;
use crate::json::text::Textual;
use crate::store::{Document, SAVE_KEY};
use crate::{Received, SavedAttempt, Settings, Slot, Storage};

/// A JSON object. The page uses the browser's own parser, which costs no download.
pub trait JsonObject: Sized {
    /// `None` unless `text` is an object.
    fn parse(text: &str) -> Option<Self>;
    /// The field that these names lead to.
    fn get(&self, path: &[&str]) -> JsonField;
    /// Adds or replaces a field. [`JsonField::Absent`] removes it.
    fn set(&mut self, name: &str, field: JsonField);
    /// The object as JSON.
    fn to_text(&self) -> Option<String>;
}

/// One field of a [`JsonObject`].
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each is named for what it holds")]
pub enum JsonField {
    Absent,
    Flag(bool),
    Count(u32),
    Text(String),
    Other,
}

impl JsonField {
    fn text(self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    fn parse<T: Textual>(self) -> Option<T> {
        T::from_text(&self.text()?)
    }
}

/// What a stage that is being opened finds in the storage.
pub struct EarlyAttempt<J> {
    key: String,
    /// The stored object, whose other fields are written back as they are.
    object: J,
}

/// The settings that decide how a stage looks. `None` if nothing is saved, or it cannot be read.
pub fn settings<J: JsonObject>(storage: &impl Storage) -> Option<Settings> {
    let save = J::parse(&storage.get(SAVE_KEY)?)?;
    let setting = |name| save.get(&["settings", name]);
    Some(Settings {
        language: setting("language").parse(),
        theme: setting("theme").parse().unwrap_or_default(),
        motion: setting("motion").parse().unwrap_or_default(),
        shows_pad: setting("shows_pad") == JsonField::Flag(true),
        left_handed: setting("left_handed") == JsonField::Flag(true),
        ..Settings::default()
    })
}

/// Lists the stage of a link among the received ones, unless it is there. `now` is in seconds since 1970.
pub fn receive<J: JsonObject>(
    storage: &impl Storage,
    board: Fingerprint,
    link: String,
    now: u32,
) -> Option<()> {
    check_save::<J>(storage)?;
    let key = Received::key(&board.to_string());
    if link.len() > MAX_LINK_BYTES || storage.get(&key).is_some() {
        return None;
    }
    let mut object = J::parse("{}")?;
    object.set("format", JsonField::Count(FORMAT as u32));
    object.set("link", JsonField::Text(link));
    object.set("opened", JsonField::Count(now));
    storage.set(&key, &object.to_text()?).ok()
}

impl<J: JsonObject> EarlyAttempt<J> {
    /// Reads a slot, with its attempt if it has one. `None` if the stage must wait for the store.
    pub fn open(
        storage: &impl Storage,
        slot: &Slot,
        board: Fingerprint,
    ) -> Option<(Self, Option<SavedAttempt>)> {
        check_save::<J>(storage)?;
        let key = SavedAttempt::key(&slot.0);
        let (object, attempt) = match storage.get(&key) {
            Some(text) => {
                let object = current(&text)?;
                let attempt = read_attempt(&object)?;
                // A move would overwrite an attempt on a retired board before the store has moved it.
                (attempt.board == board).then_some(())?;
                (object, Some(attempt))
            }
            None => (J::parse("{}")?, None),
        };
        Some((Self { key, object }, attempt))
    }

    /// Stores `attempt`, if there is room. The store does so again once it has loaded, and reports any failure.
    pub fn keep(&mut self, storage: &impl Storage, attempt: &SavedAttempt) {
        let text = |text: Option<String>| text.map_or(JsonField::Absent, JsonField::Text);
        let fields = [
            ("format", JsonField::Count(FORMAT as u32)),
            ("board", text(attempt.board.to_text())),
            ("history", text(attempt.history.to_text())),
            ("walks", text(attempt.walks.write())),
            ("assisted", JsonField::Flag(attempt.notes.assisted)),
            ("undos", JsonField::Count(attempt.notes.undos)),
            ("ruined", JsonField::Flag(attempt.notes.ruined)),
        ];
        for (name, field) in fields {
            self.object.set(name, field);
        }
        if let Some(text) = self.object.to_text() {
            _ = storage.set(&self.key, &text);
        }
    }
}

/// `None` if the save is damaged or of a later release, so that nothing may be written beside it.
fn check_save<J: JsonObject>(storage: &impl Storage) -> Option<()> {
    let save = storage.get(SAVE_KEY);
    save.map_or(Some(()), |save| current::<J>(&save).map(drop))
}

/// The object in `text`, if it is of the format that this release writes.
fn current<J: JsonObject>(text: &str) -> Option<J> {
    J::parse(text).filter(|object| object.get(&["format"]) == JsonField::Count(FORMAT as u32))
}

fn read_attempt(object: &impl JsonObject) -> Option<SavedAttempt> {
    let flag = |name| match object.get(&[name]) {
        JsonField::Absent => Some(false),
        JsonField::Flag(flag) => Some(flag),
        _ => None,
    };
    let undos = match object.get(&["undos"]) {
        JsonField::Absent => 0,
        JsonField::Count(undos) => undos,
        _ => return None,
    };
    let mut attempt = SavedAttempt {
        board: object.get(&["board"]).parse::<Fingerprint>()?,
        history: object.get(&["history"]).parse()?,
        notes: Notes {
            assisted: flag("assisted")?,
            undos,
            ruined: flag("ruined")?,
        },
        walks: Walks::default(),
        begun: None,
    };
    attempt.walks = match object.get(&["walks"]) {
        JsonField::Absent => Walks::read("", attempt.steps())?,
        walks => Walks::read(&walks.text()?, attempt.steps())?,
    };
    Some(attempt)
}
