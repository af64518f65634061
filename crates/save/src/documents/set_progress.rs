//! A set that was opened, with the player's clears on it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use teratrias_game::sets::{SetProgress, StageProgress};
use teratrias_puzzle::{Board, Challenge, Fingerprint, MarkedRun, Moves, Run, SetLink, StageSet};

use crate::json::text::Textual;
use crate::json::{Json, Path, entries, text};
use crate::store::Document;
use crate::transfer::Exported;
use crate::{Change, Part, SaveStore, SavedAttempt, Slot};

#[derive(Clone, PartialEq)]
pub(crate) struct StoredSet(SetProgress);

#[derive(Serialize, Deserialize)]
struct SetFields {
    link: String,
    opened: Option<u64>,
    /// By their numbers, from 1.
    #[serde(default, with = "entries")]
    stages: Vec<(u64, StageFields)>,
}

#[derive(Serialize, Deserialize)]
struct StageFields {
    best: Option<ClearFields>,
    handed_in: Option<ClearFields>,
    par: Option<Moves>,
}

#[derive(Serialize, Deserialize)]
struct ClearFields {
    #[serde(with = "text")]
    solution: Run,
    #[serde(default)]
    assisted: bool,
    time: Option<u64>,
}

impl ClearFields {
    fn new(clear: &MarkedRun, time: Option<u64>) -> Self {
        Self {
            solution: clear.run.run().clone(),
            assisted: clear.assisted,
            time,
        }
    }

    fn replay(self, board: &Board) -> Option<MarkedRun> {
        let (run, assisted) = (Challenge::new(board, self.solution).ok()?, self.assisted);
        Some(MarkedRun { run, assisted })
    }
}

impl StageFields {
    fn new(stage: &StageProgress) -> Self {
        let handed_in = stage.handed_in.as_ref();
        Self {
            best: stage.best.as_ref().map(|it| ClearFields::new(it, None)),
            handed_in: handed_in.map(|it| ClearFields::new(&it.run, Some(it.time))),
            par: stage.par,
        }
    }
}

impl Json for StoredSet {
    fn read(value: &Value) -> Result<Self, Path> {
        let fields = SetFields::read(value)?;
        let link = SetLink::read(&fields.link).map_err(|_| Path::to(&["link"]))?;
        let set = Arc::new(link.set);
        let mut progress = SetProgress::new(Arc::clone(&set), fields.opened.unwrap_or(0));
        for (number, stage) in fields.stages {
            let name = number.to_string();
            let index = usize::try_from(number).map_or(usize::MAX, |it| it.wrapping_sub(1));
            let level = (set.stages().get(index)).ok_or_else(|| Path::to(&["stages", &name]))?;
            let replay = |clear: ClearFields, field| {
                (clear.replay(&level.board)).ok_or_else(|| Path::to(&["stages", &name, field]))
            };
            if let Some(best) = stage.best {
                progress.clear(index, replay(best, "best")?);
            }
            if let Some(clear) = stage.handed_in {
                let time = clear.time.unwrap_or(0);
                progress.hand_in(index, replay(clear, "handed_in")?, time);
            }
            if let Some(par) = stage.par {
                progress.prove_par(index, par);
            }
        }
        Ok(Self(progress))
    }

    fn write(&self) -> Value {
        let numbered = (1..).zip(self.0.stages());
        let played = numbered.filter(|(_, stage)| **stage != StageProgress::default());
        let fields = SetFields {
            link: self.0.set().to_link(),
            opened: Some(self.0.opened()),
            stages: (played.map(|(number, stage)| (number, StageFields::new(stage)))).collect(),
        };
        fields.write()
    }
}

impl Document for StoredSet {
    const PREFIX: &str = "teratrias.set.";

    fn merge(mut self, other: Self) -> Self {
        self.0.merge(other.0);
        self
    }
}

impl Exported for StoredSet {
    const SECTION: &str = "sets";
    const PART: Part = Part::Sets;

    fn name(&self, _given: String) -> Option<String> {
        Some(self.0.set().fingerprint().to_string())
    }
}

impl Change {
    /// Whether the progress of any set may have changed.
    pub fn is_any_set(&self) -> bool {
        self.concerns_any(StoredSet::PREFIX)
    }
}

impl SaveStore {
    /// The set with this fingerprint, if it was ever opened.
    pub fn set_progress(&mut self, set: Fingerprint) -> Option<SetProgress> {
        Some(self.document::<StoredSet>(&set.to_string())?.0)
    }

    /// Every set that was opened, the latest first.
    pub fn set_fingerprints(&mut self) -> Vec<Fingerprint> {
        let names = self.newest_first("opened", |set: StoredSet| set.0.opened());
        (names.iter().filter_map(|name| Fingerprint::from_text(name))).collect()
    }

    /// Keeps a set that was opened at `now`. Its notes replace those of an earlier link to it, and its progress stays.
    pub fn receive_set(&mut self, set: StageSet, now: u64) -> SetProgress {
        self.sync();
        let name = set.fingerprint().to_string();
        let mut entry = self.load::<StoredSet>(&name);
        let old = entry.content.take().map(|it| it.0);
        let opened = old.as_ref().map_or(now, |old| old.opened().max(now));
        let mut progress = SetProgress::new(Arc::new(set), opened);
        if let Some(old) = old {
            progress.merge(old);
        }
        entry.content = Some(StoredSet(progress.clone()));
        self.forget_deletion::<StoredSet>(&name);
        self.put(&mut entry);
        progress
    }

    /// Changes the progress of `set`, and returns it. It is stored, unless the player has deleted the set.
    pub fn update_set(
        &mut self,
        set: &Arc<StageSet>,
        now: u64,
        change: impl FnOnce(&mut SetProgress),
    ) -> SetProgress {
        self.sync();
        let (fingerprint, fresh) = (set.fingerprint(), || SetProgress::new(Arc::clone(set), now));
        let name = fingerprint.to_string();
        let mut entry = self.load::<StoredSet>(&name);
        let stored = entry.content.take().map(|it| it.0);
        let is_deleted = stored.is_none() && self.was_deleted::<StoredSet>(&name);
        let stored = stored.filter(|it| it.set().fingerprint() == fingerprint);
        let mut progress = stored.unwrap_or_else(fresh);
        change(&mut progress);
        if !is_deleted {
            entry.content = Some(StoredSet(progress.clone()));
            self.put(&mut entry);
        }
        progress
    }

    /// Forgets a set, with its results and its attempts.
    pub fn delete_set(&mut self, set: Fingerprint) {
        for slot in self.names(SavedAttempt::PREFIX).into_iter().map(Slot) {
            if slot.set_stage().is_some_and(|(its, _)| its == set) {
                self.end_attempt(&slot);
            }
        }
        self.delete::<StoredSet>(&set.to_string());
    }
}
