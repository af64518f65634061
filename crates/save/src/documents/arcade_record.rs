//! The high scores and options of an arcade game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::json::{self, Json, Path, Unknown};
use crate::store::{Conflict, Document, Erase};
use crate::transfer::Exported;
use crate::{ArcadeRun, Change, Part, ReadError, SaveStore};

/// The high scores and options of one arcade game, under names that it chooses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ArcadeRecord {
    /// Higher is better.
    pub bests: BTreeMap<String, u32>,
    /// Such as a volume.
    pub options: BTreeMap<String, i32>,
}

impl ArcadeRecord {
    /// Takes the higher of each score, and the options of `later`. Counts the scores that rose.
    pub fn merge(&mut self, later: Self) -> usize {
        let mut risen = 0;
        for (name, score) in later.bests {
            if self.bests.get(&name).is_none_or(|&own| own < score) {
                self.bests.insert(name, score);
                risen += 1;
            }
        }
        self.options.extend(later.options);
        risen
    }

    /// As it is stored.
    pub fn to_text(&self) -> String {
        json::write_text(self.write(), &Unknown::default())
    }

    /// Reads what [`Self::to_text`] wrote.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        Self::read(&json::parse(text)?).map_err(|path| ReadError::BadField {
            place: path.to_string(),
        })
    }
}

impl Json for ArcadeRecord {
    fn read(value: &Value) -> Result<Self, Path> {
        json::from_value(value)
    }

    fn write(&self) -> Value {
        json::to_value(self)
    }
}

impl Document for ArcadeRecord {
    const PREFIX: &str = "teratrias.lab.";
    const ERASE: Erase = Erase::Field("bests");

    fn merge(self, mut other: Self) -> Self {
        Self::merge(&mut other, self);
        other
    }

    /// An option that this tab changed is kept, unless the other tab changed it too.
    fn resolve(_: &mut SaveStore, _: &str, conflict: Conflict<Self>) -> Option<Self> {
        let before = conflict.before.unwrap_or_default().options;
        let mut stored = conflict.stored.unwrap_or_default();
        (stored.options).retain(|name, value| before.get(name) != Some(value));
        Some(Document::merge(stored, conflict.own))
    }
}

impl Exported for ArcadeRecord {
    const SECTION: &str = "lab";
    const PART: Part = Part::ArcadeRecords;
}

impl Change {
    /// Whether the record or the run of this arcade game may have changed.
    pub fn is_arcade(&self, game: &str) -> bool {
        self.concerns(&ArcadeRecord::key(game)) || self.concerns(&ArcadeRun::key(game))
    }
}

impl SaveStore {
    /// The high scores and options of the arcade game with this name.
    pub fn arcade_record(&mut self, game: &str) -> ArcadeRecord {
        self.document(game).unwrap_or_default()
    }

    /// Merges `news` into what is stored, so that no tab can lower another's score. Counts the scores that rose.
    pub fn add_to_arcade_record(&mut self, game: &str, news: ArcadeRecord) -> usize {
        self.sync();
        let mut entry = self.load::<ArcadeRecord>(game);
        let risen = ArcadeRecord::merge(entry.content.get_or_insert_default(), news);
        self.put(&mut entry);
        risen
    }
}
