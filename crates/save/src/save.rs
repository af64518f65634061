//! Results and settings, and how two copies of them become one.

use std::collections::BTreeMap;

use serde_json::{Map, Value};
use teratrias_game::modes::{Diary, Log, Mode};
use teratrias_puzzle::{Campaign, Ending, Progress, StageId};

use crate::document::{Fields, Object, parsed};
use crate::modes::Modes;
use crate::{ReadError, Record, Settings, Slot};

/// Everything remembered, attempts in progress aside.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    resets: u32,
    /// Counts changes to the settings and the bookmark, so that a merge can tell the later.
    revision: u32,
    records: BTreeMap<StageId, Record>,
    ex_unlocked: bool,
    modes: Modes,
    settings: Settings,
    bookmark: Option<Slot>,
    /// Sections written by a later release, carried along unread.
    foreign: Map<String, Value>,
}

impl Save {
    /// How often progress was reset. Whatever was begun before the last reset is void.
    pub fn resets(&self) -> u32 {
        self.resets
    }

    /// The best result of a stage.
    pub fn record(&self, stage: StageId) -> Option<&Record> {
        self.records.get(&stage)
    }

    /// The results of one campaign.
    pub fn progress(&self, campaign: Campaign) -> Progress {
        let mut progress = Progress::new(campaign);
        for (&stage, record) in &self.records {
            progress.record(stage, record.result);
        }
        progress
    }

    /// Whether a campaign may be played for its total.
    pub fn is_unlocked(&self, campaign: Campaign) -> bool {
        match campaign {
            Campaign::Classic => true,
            Campaign::Ex => self.ex_unlocked,
        }
    }

    /// Whether playing a stage counts. If not, it is practice.
    pub fn is_open(&self, stage: StageId) -> bool {
        self.is_unlocked(stage.campaign()) && self.progress(stage.campaign()).is_open(stage)
    }

    /// Keeps `record` if it is the stage's best, and says whether it was.
    pub fn submit(&mut self, stage: StageId, record: Record) -> bool {
        let best = self.record(stage);
        let is_best = best.is_none_or(|best| record.result.beats(best.result));
        if is_best {
            self.records.insert(stage, record);
            self.unlock_if_earned();
        }
        is_best
    }

    /// The records and the latest run of Endless or Time Attack.
    pub fn log(&self, mode: Mode) -> &Log {
        &self.modes.logs[mode as usize]
    }

    /// The same, to play on in.
    pub fn log_mut(&mut self, mode: Mode) -> &mut Log {
        &mut self.modes.logs[mode as usize]
    }

    /// The daily results.
    pub fn diary(&self) -> &Diary {
        &self.modes.diary
    }

    /// The same, to add to.
    pub fn diary_mut(&mut self) -> &mut Diary {
        &mut self.modes.diary
    }

    /// The player's preferences.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Replaces the preferences.
    pub fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
        self.revision = self.revision.saturating_add(1);
    }

    /// Where the player left off in mid-attempt.
    pub fn bookmark(&self) -> Option<&Slot> {
        self.bookmark.as_ref()
    }

    /// Moves or removes the bookmark.
    pub fn set_bookmark(&mut self, bookmark: Option<Slot>) {
        self.bookmark = bookmark;
        self.revision = self.revision.saturating_add(1);
    }

    /// Forgets all but the settings.
    pub(crate) fn reset(&mut self) {
        *self = Self {
            resets: self.resets.saturating_add(1),
            revision: self.revision.saturating_add(1),
            settings: self.settings,
            ..Self::default()
        };
    }

    /// Takes in what another tab stored. Progress from before a reset is dropped.
    pub(crate) fn merge(&mut self, stored: Self) {
        if stored.resets > self.resets {
            *self = Self {
                resets: stored.resets,
                revision: self.revision,
                settings: self.settings,
                ..Self::default()
            };
        }
        let is_later = stored.revision >= self.revision;
        if is_later {
            (self.revision, self.settings) = (stored.revision, stored.settings);
        }
        if stored.resets == self.resets {
            self.take_progress(&stored);
            self.modes.merge(&stored.modes);
            self.foreign.extend(stored.foreign);
            if is_later {
                self.bookmark = stored.bookmark;
            }
        }
    }

    /// Takes in a save that the player chose to import, and counts the results that it improved.
    ///
    /// Resets do not matter here: restoring a backup after one is what a backup is for.
    pub(crate) fn import(&mut self, imported: Self) -> usize {
        let improved = self.take_progress(&imported) + self.modes.import(&imported.modes);
        if self.settings == Settings::default() {
            self.set_settings(imported.settings);
        }
        if self.bookmark.is_none() {
            self.set_bookmark(imported.bookmark);
        }
        for (name, section) in imported.foreign {
            self.foreign.entry(name).or_insert(section);
        }
        improved
    }

    fn take_progress(&mut self, other: &Self) -> usize {
        self.ex_unlocked |= other.ex_unlocked;
        let records = other.records.iter();
        records
            .filter(|&(&stage, record)| self.submit(stage, record.clone()))
            .count()
    }

    fn unlock_if_earned(&mut self) {
        self.ex_unlocked |= self.progress(Campaign::Classic).ending() == Some(Ending::Happy);
    }

    pub(crate) fn read(mut fields: Fields) -> Result<Self, ReadError> {
        // A level file has a `format` too.
        if !fields.has("results") {
            return Err(ReadError::NotASave);
        }
        let mut save = Self {
            resets: fields.count("resets")?,
            revision: fields.count("revision")?,
            records: fields.section("results")?.entries(Record::read)?,
            ex_unlocked: fields.flag("ex_unlocked")?,
            modes: Modes::read(&mut fields)?,
            settings: Settings::read(fields.section("settings")?)?,
            bookmark: fields.optional("bookmark", parsed)?,
            foreign: fields.into_unread(),
        };
        save.unlock_if_earned();
        Ok(save)
    }

    pub(crate) fn write(&self) -> Object {
        (self.modes.write(Object(self.foreign.clone())))
            .with("resets", self.resets)
            .with("revision", self.revision)
            .with("results", Object::of(&self.records, Record::write))
            .with("ex_unlocked", self.ex_unlocked)
            .with("settings", self.settings.write())
            .with("bookmark", self.bookmark.as_ref().map(Slot::to_string))
    }
}
