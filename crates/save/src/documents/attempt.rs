//! Play in progress.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use teratrias_game::modes::{Date, MORNING, Sight, day_to_open};
use teratrias_game::play::{Game, Notes, Walks};
use teratrias_puzzle::{Attempt, Board, Fingerprint, History};

use super::slot::TEST_PLAY;
use crate::json::{self, Json, Path, text};
use crate::store::{Conflict, Document, Entry};
use crate::transfer::{Exported, Imported};
use crate::{Change, ImportReport, Part, Save, SaveStore, Slot, retired};

/// The most days that keep an unfinished attempt. Past that, beginning another drops the earliest.
pub const MAX_DAILY_ATTEMPTS: usize = 366;

/// An attempt as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedAttempt {
    pub(crate) board: Fingerprint,
    pub(crate) history: History,
    /// What happened along the way.
    pub notes: Notes,
    /// Which of its steps were taken together.
    pub walks: Walks,
    /// For a daily stage, the day on which it was begun.
    pub begun: Option<Date>,
}

impl SavedAttempt {
    /// What there is to keep of `game`. `board` is its board's fingerprint, which is slow to work out.
    pub fn new(game: &Game, board: Fingerprint, begun: Option<Date>) -> Self {
        Self {
            board,
            history: game.attempt().history().clone(),
            notes: game.notes(),
            walks: game.walks().clone(),
            begun,
        }
    }

    /// Takes up `saved` if it was made on this board, and otherwise begins afresh.
    pub fn game(board: &Board, saved: Option<Self>) -> Game {
        saved
            .and_then(|saved| saved.resume(board))
            .unwrap_or_else(|| Game::new(board))
    }

    /// Takes the attempt up again, unless it was made on another board.
    pub fn resume(&self, board: &Board) -> Option<Game> {
        if self.board != board.fingerprint() {
            return None;
        }
        let attempt = Attempt::resume(board.clone(), &self.history).ok()?;
        Some(Game::resume(attempt, self.notes, self.walks.clone()))
    }

    /// How much has been played, with what undo took back.
    pub(crate) fn steps(&self) -> usize {
        self.history.done().len() + self.history.undone().len()
    }

    /// Steps on different boards cannot be compared, so then only an untouched attempt is behind.
    fn is_further_than(&self, other: &Self) -> bool {
        let progress = |attempt: &Self| (attempt.history.done().len(), attempt.steps());
        (self.board == other.board || other.steps() == 0) && progress(self) > progress(other)
    }
}

#[derive(Serialize, Deserialize)]
struct AttemptFields {
    #[serde(with = "text")]
    board: Fingerprint,
    #[serde(with = "text")]
    history: History,
    walks: Option<String>,
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    undos: u32,
    #[serde(default)]
    ruined: bool,
    #[serde(default, with = "text")]
    begun: Option<Date>,
}

impl Json for SavedAttempt {
    fn read(value: &Value) -> Result<Self, Path> {
        let fields = AttemptFields::read(value)?;
        let steps = fields.history.done().len() + fields.history.undone().len();
        let walks = Walks::read(&fields.walks.unwrap_or_default(), steps);
        Ok(Self {
            board: fields.board,
            history: fields.history,
            notes: Notes {
                assisted: fields.assisted,
                undos: fields.undos,
                ruined: fields.ruined,
            },
            walks: walks.ok_or_else(|| Path::to(&["walks"]))?,
            begun: fields.begun,
        })
    }

    fn write(&self) -> Value {
        let fields = AttemptFields {
            board: self.board,
            history: self.history.clone(),
            walks: self.walks.write(),
            assisted: self.notes.assisted,
            undos: self.notes.undos,
            ruined: self.notes.ruined,
            begun: self.begun,
        };
        fields.write()
    }
}

impl Document for SavedAttempt {
    const PREFIX: &str = "teratrias.attempt.";

    /// Help received on a board is not forgotten by playing it somewhere else.
    fn merge(mut self, mut other: Self) -> Self {
        if other.is_further_than(&self) {
            std::mem::swap(&mut self, &mut other);
        }
        self.notes.assisted |= self.board == other.board && other.notes.assisted;
        self
    }

    fn resolve(store: &mut SaveStore, name: &str, conflict: Conflict<Self>) -> Option<Self> {
        match conflict.stored {
            Some(stored) if stored.board == conflict.own.board => Some(stored.merge(conflict.own)),
            // One of the tabs has gone on to the next stage of a run.
            Some(stored) => {
                let slot = Slot(name.to_owned());
                let is_in_play = store.save.is_in_play(&slot, conflict.own.board) == Some(true);
                Some(if is_in_play { conflict.own } else { stored })
            }
            None if store.last_win(name).is_some() => None,
            None => Some(conflict.own),
        }
    }
}

impl Exported for SavedAttempt {
    const SECTION: &str = "attempts";
    const PART: Part = Part::Attempts;

    fn import(store: &mut SaveStore, all: Vec<Imported<Self>>, report: &mut ImportReport) {
        for imported in all {
            let slot = Slot(imported.name);
            if let Some((stage, level)) = retired::level_of(&slot, &imported.content) {
                let own = store.attempt(&imported.content.board.into());
                let is_taken = own.is_none_or(|own| imported.content.is_further_than(&own));
                report.count(Self::PART, is_taken);
                store.keep_retired(stage, level, imported.content, imported.unknown);
                continue;
            }
            // The attempt of a mode goes with the stage that was kept.
            let fits =
                |save: &Save, attempt: &Self| save.is_in_play(&slot, attempt.board) != Some(false);
            if !fits(&store.save, &imported.content) {
                report.count(Self::PART, false);
                continue;
            }
            let mut entry = store.load::<Self>(&slot.0);
            let own = entry.content.take().filter(|own| fits(&store.save, own));
            let is_taken = (own.as_ref()).is_none_or(|own| imported.content.is_further_than(own));
            report.count(Self::PART, is_taken);
            report.has_replaced_play |= is_taken && own.is_some();
            entry.content = Some(match own {
                Some(own) => own.merge(imported.content),
                None => imported.content,
            });
            entry.unknown.extend(imported.unknown);
            store.put(&mut entry);
        }
    }
}

impl Change {
    /// Whether the attempt in this slot may have changed.
    pub fn is_attempt(&self, slot: &Slot) -> bool {
        self.concerns(&SavedAttempt::key(&slot.0))
    }
}

impl SaveStore {
    /// The attempt in progress in a slot.
    pub fn attempt(&mut self, slot: &Slot) -> Option<SavedAttempt> {
        if slot.stage().is_some() {
            return self.stage_attempt(slot);
        }
        match self.document(&slot.0) {
            None if slot.is_test_play() => self.document(TEST_PLAY),
            attempt => attempt,
        }
    }

    /// Stores an attempt and bookmarks it, unless another tab has just erased the progress.
    pub fn keep_attempt(&mut self, slot: &Slot, attempt: &SavedAttempt) {
        if self.keep_next_move(slot, attempt) {
            return;
        }
        let resets = self.resets();
        self.sync();
        if self.resets() != resets {
            return;
        }
        if !self.is_bookmarked(slot) {
            self.save.bookmark = Some(slot.clone());
            self.store_save();
        }
        let mut entry = self.load(&slot.0);
        if entry.content.replace(attempt.clone()).is_none()
            && let Some(dropped) = slot.date().and_then(|date| self.day_to_drop(date))
        {
            self.replace_document::<SavedAttempt>(&Slot::from(dropped).0, None);
        }
        self.put(&mut entry);
        self.last_attempt = Some(entry);
    }

    /// Forgets an attempt.
    pub fn end_attempt(&mut self, slot: &Slot) {
        self.sync();
        // What this tab stored last need not be parsed again.
        let key = SavedAttempt::key(&slot.0);
        let is_as_left = |last: &Entry<SavedAttempt>| {
            last.key == key && last.base.is_sound() && self.storage.get(&key) == last.base.text
        };
        match self.last_attempt.take().filter(is_as_left) {
            Some(mut last) => {
                last.content = None;
                self.put(&mut last);
            }
            None => self.replace_document::<SavedAttempt>(&slot.0, None),
        }
        if slot.is_test_play() {
            self.replace_document::<SavedAttempt>(TEST_PLAY, None);
        }
    }

    /// The days whose stage has an attempt in progress, earliest first.
    pub fn days_begun(&self) -> Vec<Date> {
        // Dates are written so that they sort as text.
        let slots = self.names(SavedAttempt::PREFIX).into_iter().map(Slot);
        slots.filter_map(|slot| slot.date()).collect()
    }

    /// The day that `#/daily` opens, at `hour` o'clock `today`.
    pub fn daily_to_open(&mut self, today: Date, hour: u8) -> Date {
        let mut played = |date: Date| self.attempt(&date.into()).filter(|it| it.steps() > 0);
        let yesterday_begun = played(today.previous()).and_then(|attempt| attempt.begun);
        let today_is_begun = played(today).is_some() || self.save.dailies.kept(today).is_some();
        day_to_open(today, hour, yesterday_begun, today_is_begun)
    }

    /// The day on which the stage of `date` counts as begun, when it comes on the screen at `hour`
    /// o'clock `today`. An attempt that is taken up again in the morning is a new day's work.
    pub fn daily_opened(&mut self, date: Date, today: Date, hour: u8) -> Date {
        let begun = self.attempt(&date.into()).and_then(|attempt| attempt.begun);
        begun
            .filter(|&begun| begun == date && hour < MORNING)
            .unwrap_or(today)
    }

    /// Notes that the stage of `date` comes on the screen. It is blind if it was before, or if that
    /// is wanted and the player has not seen its par.
    pub fn open_day(&mut self, date: Date, wants_blind: bool) {
        self.sync();
        if self.save.dailies.sight(date).is_none() {
            // An earlier release noted nothing of a day that was only begun.
            let is_blind = wants_blind && self.attempt(&date.into()).is_none();
            let sight = if is_blind { Sight::Blind } else { Sight::Seen };
            self.update(|save| save.dailies.note_sight(date, sight));
        }
    }

    /// The quick way, for a key that still holds this tab's last move. Erasing progress removes
    /// the key, so there is no need to look at the save.
    fn keep_next_move(&mut self, slot: &Slot, attempt: &SavedAttempt) -> bool {
        if self.has_unsaved() || self.is_newer() || !self.is_bookmarked(slot) {
            return false;
        }
        let key = SavedAttempt::key(&slot.0);
        let Some(last) = self.last_attempt.as_mut().filter(|last| last.key == key) else {
            return false;
        };
        let text = json::write_text(attempt.write(), &last.unknown);
        let is_undisturbed = last.base.is_sound() && self.storage.get(&key) == last.base.text;
        let is_stored = is_undisturbed && self.storage.set(&key, &text).is_ok();
        if is_stored {
            last.base.text = Some(text);
        }
        is_stored
    }

    fn is_bookmarked(&self, slot: &Slot) -> bool {
        !slot.can_be_continued() || self.save.bookmark.as_ref() == Some(slot)
    }

    /// The day whose attempt gives way if the stage of `date` is begun. Every day has a slot, so days
    /// begun and abandoned would otherwise pile up for ever.
    pub fn day_to_drop(&self, date: Date) -> Option<Date> {
        let days = self.days_begun();
        let is_full = days.len() >= MAX_DAILY_ATTEMPTS && !days.contains(&date);
        days.first().copied().filter(|_| is_full)
    }
}
