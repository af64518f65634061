//! The sets that the player is making. Like drafts, they are work, and nothing but deleting removes one.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use teratrias_game::editor::{DraftId, Sketch};
use teratrias_game::sets::SetDraft;
use teratrias_puzzle::{Fingerprint, Level, SetRules};

use super::draft::{self, TextFields};
use crate::json::{Json, Path, Unknown, text};
use crate::store::{Conflict, Document, Erase};
use crate::transfer::{Exported, Imported};
use crate::{Change, Draft, ImportReport, Part, SaveStore, TooManyDrafts};

/// Past this many, no new set can be begun. None is ever dropped to make room.
pub const MAX_SET_DRAFTS: usize = 50;

const STAGES: &str = "stages";
const PLACE: &str = "place";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeptSetDraft {
    draft: SetDraft,
    /// When it last changed, in milliseconds since 1970. It only orders the list.
    changed: u64,
    /// The version that its maker tried last, which is among the received sets.
    tried: Option<Fingerprint>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Fields {
    changed: Option<u64>,
    title: Option<TextFields>,
    hints: Option<bool>,
    blind: Option<bool>,
    #[serde(with = "text")]
    tried: Option<Fingerprint>,
}

/// The stages are an object and not a list, so that damage costs one at most, and an unknown field moves with its stage.
impl Json for KeptSetDraft {
    fn read(value: &Value) -> Result<Self, Path> {
        let fields = Fields::read(value)?;
        let stages = value.get(STAGES).map(Value::as_object);
        let stages = stages.map(|it| it.ok_or_else(|| Path::to(&[STAGES])));
        let mut placed = Vec::new();
        for (key, stage) in stages.transpose()?.into_iter().flatten() {
            let within = |Path(inner)| Path([Path::to(&[STAGES, key.as_str()]).0, inner].concat());
            let place = stage.get(PLACE).and_then(Value::as_u64);
            placed.push((
                place.unwrap_or(u64::MAX),
                read_stage(stage).map_err(within)?,
            ));
        }
        placed.sort_by_key(|(place, _)| *place);
        let usual = SetRules::default();
        let rules = SetRules {
            hints: fields.hints.unwrap_or(usual.hints),
            blind: fields.blind.unwrap_or(usual.blind),
        };
        let stages = placed.into_iter().map(|(_, level)| level).collect();
        Ok(Self {
            draft: SetDraft::new(fields.title.map(|text| text.0), rules, stages),
            changed: fields.changed.unwrap_or(0),
            tried: fields.tried,
        })
    }

    fn write(&self) -> Value {
        let Self { draft, .. } = self;
        let fields = Fields {
            changed: Some(self.changed),
            title: draft.title.clone().map(TextFields),
            hints: Some(draft.rules.hints),
            blind: Some(draft.rules.blind),
            tried: self.tried,
        };
        let mut stages = Map::new();
        for (place, (key, level)) in draft.keys().iter().zip(draft.stages()).enumerate() {
            let stage = draft::write(&Sketch::from(level.clone()), None);
            stages.insert(key.to_string(), with(stage, PLACE, place.into()));
        }
        with(fields.write(), STAGES, stages.into())
    }
}

fn with(mut object: Value, name: &str, field: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.insert(name.to_owned(), field);
    }
    object
}

/// A stage is stored as a draft is, and must make a valid board.
fn read_stage(value: &Value) -> Result<Level, Path> {
    let Draft { sketch, .. } = Draft::read(value)?;
    let mut level = sketch.level().ok_or_else(Path::default)?;
    (level.briefing, level.debriefing) = (sketch.briefing, sketch.debriefing);
    let claim = sketch.claim;
    (level.par, level.solution, level.ideas) = (claim.par, claim.solution, claim.ideas);
    Ok(level)
}

impl Document for KeptSetDraft {
    const PREFIX: &str = "teratrias.set-draft.";
    const ERASE: Erase = Erase::Nothing;

    /// Only for copies of one version. Two different versions both stay, as two sets.
    fn merge(self, _same: Self) -> Self {
        self
    }

    fn resolve(store: &mut SaveStore, name: &str, conflict: Conflict<Self>) -> Option<Self> {
        let Some(stored) = conflict.stored else {
            return (!store.was_deleted::<Self>(name)).then_some(conflict.own);
        };
        if stored.draft != conflict.own.draft {
            let id = name.parse().unwrap_or(DraftId(0));
            store.add_apart(id, conflict.own, Unknown::default());
        }
        Some(stored)
    }
}

impl Exported for KeptSetDraft {
    const SECTION: &str = "set_drafts";
    const PART: Part = Part::SetDrafts;

    /// Adds those that are not here yet, past the limit if need be. Of two versions, both stay.
    fn import(store: &mut SaveStore, all: Vec<Imported<Self>>, report: &mut ImportReport) {
        let text = |draft: &SetDraft| draft.file(|_| false);
        let own = store.set_draft_ids().into_iter();
        let own = BTreeSet::from_iter(own.filter_map(|id| store.set_draft(id).as_ref().map(text)));
        for imported in all {
            let is_new = !own.contains(&text(&imported.content.draft));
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
    /// Whether this set in the making may have changed.
    pub fn is_set_draft(&self, id: DraftId) -> bool {
        self.concerns(&KeptSetDraft::key(&id.to_string()))
    }

    /// Whether any may have.
    pub fn is_any_set_draft(&self) -> bool {
        self.concerns_any(KeptSetDraft::PREFIX)
    }
}

impl SaveStore {
    /// One set in the making.
    pub fn set_draft(&mut self, id: DraftId) -> Option<SetDraft> {
        let kept: KeptSetDraft = self.document(&id.to_string())?;
        Some(kept.draft)
    }

    /// Their ids, the last changed first.
    pub fn set_draft_ids(&mut self) -> Vec<DraftId> {
        let names = self.newest_first("changed", |kept: KeptSetDraft| kept.changed);
        names.iter().filter_map(|name| name.parse().ok()).collect()
    }

    /// Whether another can be begun.
    pub fn has_room_for_set_draft(&mut self) -> bool {
        self.names(KeptSetDraft::PREFIX).len() < MAX_SET_DRAFTS
    }

    /// Keeps a new one under `id`, or under another if that is in use.
    pub fn add_set_draft(
        &mut self,
        id: DraftId,
        draft: SetDraft,
        now: u64,
    ) -> Result<DraftId, TooManyDrafts> {
        self.sync();
        if !self.has_room_for_set_draft() {
            return Err(TooManyDrafts);
        }
        let kept = KeptSetDraft {
            draft,
            changed: now,
            tried: None,
        };
        Ok(self.add_apart(id, kept, Unknown::default()))
    }

    /// Makes a change to the stored version, so that it undoes nothing that another tab did, and returns
    /// the outcome. `shown` comes back if the site's data was cleared. `None` if the player deleted the set.
    pub fn change_set_draft(
        &mut self,
        id: DraftId,
        shown: &SetDraft,
        now: u64,
        change: impl FnOnce(&mut SetDraft),
    ) -> Option<SetDraft> {
        self.sync();
        let name = id.to_string();
        let mut entry = self.load::<KeptSetDraft>(&name);
        let before = entry.content.as_ref().map(|kept| kept.draft.clone());
        if before.is_none() && self.was_deleted::<KeptSetDraft>(&name) {
            return None;
        }
        let mut draft = before.as_ref().unwrap_or(shown).clone();
        change(&mut draft);
        if before.as_ref() != Some(&draft) {
            let kept = entry.content.get_or_insert_default();
            (kept.draft, kept.changed) = (draft.clone(), now);
            self.put(&mut entry);
        }
        Some(draft)
    }

    /// Notes that the maker is about to try this version. Trying a set receives it, so the version
    /// that they tried before is forgotten, unless they cleared a stage of it.
    pub fn try_set_draft(&mut self, id: DraftId, version: Fingerprint) {
        self.sync();
        let mut entry = self.load::<KeptSetDraft>(&id.to_string());
        let Some(kept) = &mut entry.content else {
            return;
        };
        let earlier = kept.tried.replace(version).filter(|&it| it != version);
        self.put(&mut entry);
        if let Some(earlier) = earlier
            && (self.set_progress(earlier)).is_some_and(|progress| progress.cleared() == 0)
        {
            self.delete_set(earlier);
        }
    }

    /// Forgets a set in the making, in every tab.
    pub fn delete_set_draft(&mut self, id: DraftId) {
        self.delete::<KeptSetDraft>(&id.to_string());
    }
}
