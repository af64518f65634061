//! A mode's records and its latest trial, and how two copies of them become one.

use teratrias_puzzle::{Campaign, Level, Moves, StageResult};

use crate::modes::{Millis, Mode, Tally, Trial};

/// Names one stage of one trial. It is void once that stage is behind the trial, so a second clear,
/// or one from a tab left open, changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// The mode.
    pub mode: Mode,
    /// Which of its trials, from 1.
    pub trial: u32,
    /// The stages before this one.
    pub passed: u32,
}

/// What is remembered of one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// Counts changes to the trial, so that a merge can tell the later.
    pub revision: u32,
    /// The trials begun.
    pub trials: u32,
    /// The record of each set, in the order of [`Campaign::ALL`].
    pub records: [Tally; 2],
    /// The trial in progress, or the last one.
    pub trial: Option<Trial>,
}

impl Log {
    /// The record of a set. A trial counts from its first clear, and need not end.
    pub fn record(&self, set: Campaign) -> Tally {
        self.records[set as usize]
    }

    /// The trial in progress.
    pub fn live(&self) -> Option<&Trial> {
        self.trial.as_ref().filter(|trial| trial.end().is_none())
    }

    /// The ticket of the stage in play, or of the one awaited.
    pub fn ticket(&self) -> Option<Ticket> {
        self.live().map(|trial| Ticket {
            mode: trial.mode(),
            trial: self.trials,
            passed: trial.passed(),
        })
    }

    /// Begins a trial, unless one is in progress.
    pub fn begin(&mut self, mode: Mode, set: Campaign) {
        if self.live().is_none() {
            self.trial = Some(Trial::new(mode, set, self.record(set)));
            self.trials = self.trials.saturating_add(1);
            self.revision = self.revision.saturating_add(1);
        }
    }

    /// Puts the awaited stage in play, with the mode's own margin. It needs a par and a budget.
    pub fn deal(&mut self, ticket: Ticket, level: Level) {
        self.change(ticket, |trial| trial.deal(level));
    }

    /// Settles the stage in play. `None` if the ticket is void.
    pub fn clear(&mut self, ticket: Ticket, moves: Moves) -> Option<StageResult> {
        self.change(ticket, |trial| trial.clear(moves))
    }

    /// Takes time that was played off the clock.
    pub fn spend(&mut self, ticket: Ticket, millis: Millis) {
        self.change(ticket, |trial| trial.spend(millis));
    }

    /// Trades time for another stage.
    pub fn skip(&mut self, ticket: Ticket) {
        self.change(ticket, Trial::skip);
    }

    /// Ends the trial.
    pub fn give_up(&mut self, ticket: Ticket) {
        self.change(ticket, |trial| {
            trial.give_up();
            Some(())
        });
    }

    /// Takes in another tab's copy: the better records, and the later trial.
    pub fn merge(&mut self, stored: &Self) {
        self.take_records(stored);
        if stored.revision >= self.revision {
            self.revision = stored.revision;
            self.trial.clone_from(&stored.trial);
        }
    }

    /// Takes in a copy from elsewhere, and counts the records that improved. Its trial is taken only
    /// if none is in progress here and the copy is further on, so an old one cannot undo an ending.
    pub fn import(&mut self, imported: &Self) -> usize {
        let is_further = (imported.trials, imported.revision) > (self.trials, self.revision);
        if is_further && self.live().is_none() && imported.trial.is_some() {
            self.trial.clone_from(&imported.trial);
            self.revision = self.revision.max(imported.revision).saturating_add(1);
        }
        self.take_records(imported)
    }

    fn take_records(&mut self, other: &Self) -> usize {
        self.trials = self.trials.max(other.trials);
        let mut improved = 0;
        for (own, other) in self.records.iter_mut().zip(other.records) {
            improved += usize::from(other > *own);
            *own = other.max(*own);
        }
        improved
    }

    fn change<T>(
        &mut self,
        ticket: Ticket,
        change: impl FnOnce(&mut Trial) -> Option<T>,
    ) -> Option<T> {
        let is_valid = self.ticket() == Some(ticket);
        let trial = self.trial.as_mut().filter(|_| is_valid)?;
        let answer = change(trial)?;
        let record = &mut self.records[trial.set as usize];
        *record = trial.tally.max(*record);
        self.revision = self.revision.saturating_add(1);
        Some(answer)
    }
}
