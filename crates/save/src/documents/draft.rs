//! The player's own stages. They are work and not progress, so nothing but deleting removes one.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use teratrias_game::editor::{Claim, DraftId, Drawing, Sketch};
use teratrias_puzzle::{Abilities, Cell, Idea, Moves, Run, Text};

use crate::json::{Json, Path, Unknown, text};
use crate::store::{Conflict, Document, Erase};
use crate::transfer::{Exported, Imported};
use crate::{Change, ImportReport, Part, Received, SaveStore};

/// Past this many, no new draft can be begun. None is ever dropped to make room.
pub const MAX_DRAFTS: usize = 100;

/// There are [`MAX_DRAFTS`] already, or for a set [`crate::MAX_SET_DRAFTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyDrafts;

/// What became of a change to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftChange {
    /// It replaced the old version.
    Stored,
    /// Another tab had changed the draft meanwhile, and one of the two versions is now a draft of its
    /// own: the other tab's if there is room to store it, and otherwise this one.
    BothKept,
    /// The player has deleted the draft, and it stays deleted.
    Deleted,
}

/// A sketch as it is kept, valid or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// What is drawn.
    pub sketch: Sketch,
    /// When it last changed, in milliseconds since 1970. It only orders the list.
    pub changed: u64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct DraftFields {
    changed: Option<u64>,
    terrain: Option<Vec<String>>,
    items: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Not::not")]
    throw: bool,
    title: Option<TextFields>,
    budget: Option<Moves>,
    idea: Option<String>,
    briefing: Option<TextFields>,
    debriefing: Option<TextFields>,
    decoy: Option<[u8; 2]>,
    par: Option<Moves>,
    #[serde(with = "text")]
    solution: Option<Run>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ideas: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct TextFields(#[serde(with = "TextForms")] pub Text);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Text", untagged)]
enum TextForms {
    Plain(String),
    Translated { en: String, ko: String },
}

impl Json for Draft {
    fn read(value: &Value) -> Result<Self, Path> {
        let fields = DraftFields::read(value)?;
        let sketch = Sketch {
            drawing: read_drawing(fields.terrain, fields.items).map_err(|it| Path::to(&[it]))?,
            abilities: Abilities {
                throw: fields.throw,
            },
            title: fields.title.map(|text| text.0),
            budget: fields.budget,
            idea: fields.idea,
            briefing: fields.briefing.map(|text| text.0),
            debriefing: fields.debriefing.map(|text| text.0),
            decoy: fields.decoy.map(|[x, y]| Cell::new(x, y)),
            claim: Claim {
                par: fields.par,
                solution: fields.solution,
                ideas: fields
                    .ideas
                    .iter()
                    .flat_map(|name| name.parse::<Idea>())
                    .collect(),
            },
        };
        let changed = fields.changed.unwrap_or(0);
        Ok(Self { sketch, changed })
    }

    fn write(&self) -> Value {
        write(&self.sketch, Some(self.changed))
    }
}

/// A sketch in the stored form of a draft.
pub(super) fn write(sketch: &Sketch, changed: Option<u64>) -> Value {
    let fields = DraftFields {
        changed,
        terrain: Some(sketch.drawing.terrain_rows()),
        items: Some(sketch.drawing.item_rows()),
        throw: sketch.abilities.throw,
        title: sketch.title.clone().map(TextFields),
        budget: sketch.budget,
        idea: sketch.idea.clone(),
        briefing: sketch.briefing.clone().map(TextFields),
        debriefing: sketch.debriefing.clone().map(TextFields),
        decoy: sketch.decoy.map(|cell| [cell.x, cell.y]),
        par: sketch.claim.par,
        solution: sketch.claim.solution.clone(),
        ideas: sketch
            .claim
            .ideas
            .iter()
            .map(|idea| idea.name().to_owned())
            .collect(),
    };
    fields.write()
}

/// A layer that was lost is blank. An error is the name of the bad layer.
fn read_drawing(
    terrain: Option<Vec<String>>,
    items: Option<Vec<String>>,
) -> Result<Drawing, &'static str> {
    let blank = |rows: &[String]| Vec::from_iter(rows.iter().map(|row| ".".repeat(row.len())));
    let Some(terrain) = terrain else {
        let items = items.ok_or("terrain")?;
        return Drawing::from_rows(&blank(&items), &items).ok_or("items");
    };
    let bare = Drawing::from_rows(&terrain, &blank(&terrain)).ok_or("terrain")?;
    items.map_or(Ok(bare), |items| {
        Drawing::from_rows(&terrain, &items).ok_or("items")
    })
}

impl Document for Draft {
    const PREFIX: &str = "teratrias.draft.";
    const ERASE: Erase = Erase::Nothing;

    /// Only for copies of one sketch. Two different sketches both stay, as two drafts.
    fn merge(self, _same: Self) -> Self {
        self
    }

    fn resolve(store: &mut SaveStore, name: &str, conflict: Conflict<Self>) -> Option<Self> {
        let Some(stored) = conflict.stored else {
            return (!store.was_deleted::<Self>(name)).then_some(conflict.own);
        };
        if stored.sketch != conflict.own.sketch {
            let id = name.parse().unwrap_or(DraftId(0));
            store.add_apart(id, conflict.own, Unknown::default());
        }
        Some(stored)
    }
}

impl Exported for Draft {
    const SECTION: &str = "drafts";
    const PART: Part = Part::Drafts;

    /// Adds those that are not here yet, past the limit if need be. Of two versions, both stay.
    fn import(store: &mut SaveStore, all: Vec<Imported<Self>>, report: &mut ImportReport) {
        let text = |draft: &Self| write(&draft.sketch, None).to_string();
        let own = BTreeSet::from_iter(store.drafts().iter().map(|(_, draft)| text(draft)));
        for imported in all {
            let is_new = !own.contains(&text(&imported.content));
            report.count(Self::PART, is_new);
            if is_new {
                let id = imported.name.parse().unwrap_or(DraftId(0));
                store.add_apart(id, imported.content, imported.unknown);
            }
        }
    }

    fn name(&self, given: String) -> Option<String> {
        given.parse::<DraftId>().ok().map(|_| given)
    }
}

impl Change {
    /// Whether this draft may have changed.
    pub fn is_draft(&self, id: DraftId) -> bool {
        self.concerns(&Draft::key(&id.to_string()))
    }

    /// Whether any draft or received stage may have changed.
    pub fn is_any_stage(&self) -> bool {
        self.concerns_any(Draft::PREFIX) || self.concerns_any(Received::PREFIX)
    }
}

impl SaveStore {
    /// One draft.
    pub fn draft(&mut self, id: DraftId) -> Option<Draft> {
        self.document(&id.to_string())
    }

    /// All of them, the last changed first.
    pub fn drafts(&mut self) -> Vec<(DraftId, Draft)> {
        let names = self.names(Draft::PREFIX);
        let mut drafts: Vec<(DraftId, Draft)> = (names.iter())
            .filter_map(|name| name.parse().ok().zip(self.document(name)))
            .collect();
        drafts.sort_by_key(|(_, draft)| Reverse(draft.changed));
        drafts
    }

    /// Keeps a new draft under `id`, or under another if that is in use.
    pub fn add_draft(&mut self, id: DraftId, draft: &Draft) -> Result<DraftId, TooManyDrafts> {
        self.sync();
        if self.names(Draft::PREFIX).len() >= MAX_DRAFTS {
            return Err(TooManyDrafts);
        }
        Ok(self.add_apart(id, draft.clone(), Unknown::default()))
    }

    /// Stores a change that was made to `before`. A draft that was lost with the site's data comes back.
    pub fn change_draft(&mut self, id: DraftId, before: &Sketch, draft: &Draft) -> DraftChange {
        self.sync();
        let name = id.to_string();
        let mut entry = self.load(&name);
        let change = match entry.content.replace(draft.clone()) {
            None if self.was_deleted::<Draft>(&name) => return DraftChange::Deleted,
            Some(stored) if stored.sketch != *before && stored.sketch != draft.sketch => {
                let other = self.add_apart(id, stored, entry.unknown.clone());
                // The other tab's version is never replaced while its copy is only in memory.
                if self.is_waiting(&Draft::key(&other.to_string())) {
                    self.replace_document(&other.to_string(), Some(draft.clone()));
                    return DraftChange::BothKept;
                }
                DraftChange::BothKept
            }
            _ => DraftChange::Stored,
        };
        self.put(&mut entry);
        change
    }

    /// Forgets a draft, with its undo and its test play, in every tab.
    pub fn delete_draft(&mut self, id: DraftId) {
        self.end_attempt(&id.into());
        self.forget_undo(id);
        self.delete::<Draft>(&id.to_string());
    }

    /// Stores a draft or a set in the making under an id that is free.
    pub(super) fn add_apart<D: Document>(
        &mut self,
        mut id: DraftId,
        draft: D,
        unknown: Unknown,
    ) -> DraftId {
        loop {
            let name = id.to_string();
            let mut entry = self.load::<D>(&name);
            if entry.content.is_none() && entry.base.text.is_none() {
                (entry.content, entry.unknown) = (Some(draft), unknown);
                self.forget_deletion::<D>(&name);
                self.put(&mut entry);
                return id;
            }
            // This step visits every number. Adding one would crawl through a file's consecutive ids.
            id.0 = id.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        }
    }
}
