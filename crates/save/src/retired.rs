//! Moves an attempt on a board that a release has replaced to My stages, where it can still be finished.

use teratrias_puzzle::{Campaign, Level, Sender, StageId};

use crate::json::Unknown;
use crate::store::Document;
use crate::{Received, SaveProblem, SaveStore, SavedAttempt, Slot};

/// The stage of `slot` and its retired level, if that is what `attempt` was made on.
pub(crate) fn level_of(slot: &Slot, attempt: &SavedAttempt) -> Option<(StageId, Level)> {
    let stage = slot.stage()?;
    let mut retired = teratrias_stages::retired(stage);
    let level = retired.find(|level| level.board.fingerprint() == attempt.board)?;
    Some((stage, level))
}

impl SaveStore {
    /// Reading an attempt moves it, if it is on a retired board.
    pub(crate) fn move_retired_attempts(&mut self) {
        for stage in Campaign::ALL.into_iter().flat_map(Campaign::stages) {
            let slot = Slot::from(stage);
            let is_begun = self.storage.get(&SavedAttempt::key(&slot.0)).is_some();
            if is_begun && teratrias_stages::retired(stage).next().is_some() {
                self.attempt(&slot);
            }
        }
    }

    /// The attempt in a stage's slot, unless it had to be moved.
    pub(crate) fn stage_attempt(&mut self, slot: &Slot) -> Option<SavedAttempt> {
        let mut entry = self.load::<SavedAttempt>(&slot.0);
        let attempt = entry.content.take()?;
        let Some((stage, level)) = level_of(slot, &attempt) else {
            return Some(attempt);
        };
        // The original goes only once its copy is stored.
        let unknown = std::mem::take(&mut entry.unknown);
        if self.keep_retired(stage, level, attempt, unknown) {
            self.put(&mut entry);
        }
        None
    }

    /// Keeps `level` as a received stage with this attempt, and says whether both are stored.
    pub(crate) fn keep_retired(
        &mut self,
        stage: StageId,
        level: Level,
        attempt: SavedAttempt,
        unknown: Unknown,
    ) -> bool {
        if attempt.steps() == 0 {
            return true;
        }
        let (name, slot) = (attempt.board.to_string(), Slot::from(attempt.board));
        let record = self.save.results.record(stage);
        let best = record.and_then(|record| record.best(&level.board));
        let mut received = self.load::<Received>(&name);
        received.absorb(Received {
            level,
            challenge: None,
            is_challenge_assisted: false,
            sender: Sender::default(),
            best,
            opened: 0,
        });
        self.forget_deletion::<Received>(&name);
        self.put(&mut received);

        let mut moved = self.load::<SavedAttempt>(&slot.0);
        moved.absorb(attempt);
        moved.unknown.extend(unknown);
        self.put(&mut moved);

        if self.save.bookmark == Some(stage.into()) {
            self.save.bookmark = Some(slot);
            self.store_save();
        }
        self.report(SaveProblem::AttemptMoved(stage));
        !self.is_waiting(&received.key) && !self.is_waiting(&moved.key)
    }
}
