//! Days that are played blind.
//!
//! A blind clear is kept like any other, and so counts for the streak. It only becomes the day's
//! first clear, and shows its medal, when it is handed in.

use teratrias_puzzle::{Clear, Run};

use super::{DailyResults, FirstClear};
use crate::modes::Date;

/// Whether the player has seen the par of a day that they have opened. Seeing cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Blind,
    Seen,
}

impl DailyResults {
    /// `None` for a day that was never opened.
    pub fn sight(&self, date: Date) -> Option<Sight> {
        match self.place_of_sight(date) {
            Ok(place) => Some(self.sights[place].1),
            Err(_) => self.kept(date).map(|_| Sight::Seen),
        }
    }

    /// Whether a day is played blind, and has no clear handed in yet.
    pub fn is_blind(&self, date: Date) -> bool {
        self.sight(date) == Some(Sight::Blind)
    }

    /// Whether a day is played blind, or was until its first clear was handed in.
    pub fn was_blind(&self, date: Date) -> bool {
        self.is_blind(date) || self.first(date).is_some_and(|first| first.is_blind)
    }

    /// Notes how a day is shown. One whose par was seen does not become blind again.
    pub fn note_sight(&mut self, date: Date, sight: Sight) {
        if self.sight(date) < Some(sight) {
            self.restore_sight(date, sight);
            self.drop_implied_sights();
        }
    }

    /// Ends a day's blind play, with a clear that was recorded as its first.
    pub fn hand_in(&mut self, date: Date, clear: Clear, run: Run, time: u64) {
        if self.is_blind(date) && self.kept(date).is_some() {
            let (run, is_blind) = (Some(run), true);
            self.keep_first(
                date,
                FirstClear {
                    clear,
                    time,
                    run,
                    is_blind,
                },
            );
        }
        self.note_sight(date, Sight::Seen);
    }

    /// What there is to store, oldest day first.
    pub fn sights(&self) -> &[(Date, Sight)] {
        &self.sights
    }

    /// Takes back what [`Self::sights`] gave, after the first clears.
    pub fn restore_sight(&mut self, date: Date, sight: Sight) {
        let sight = self.first(date).map_or(sight, |_| Sight::Seen);
        match self.place_of_sight(date) {
            Ok(place) => self.sights[place].1 = sight,
            Err(place) => self.sights.insert(place, (date, sight)),
        }
    }

    /// This must come before the days are merged, since a day's result implies a sight.
    pub(super) fn merge_sights(&mut self, other: &Self) {
        for (date, _) in [&self.sights[..], &other.sights[..]].concat() {
            if let Some(sight) = self.sight(date).max(other.sight(date)) {
                self.restore_sight(date, sight);
            }
        }
    }

    pub(super) fn drop_implied_sights(&mut self) {
        let mut sights = std::mem::take(&mut self.sights);
        sights.retain(|&(date, sight)| sight == Sight::Blind || self.kept(date).is_none());
        self.sights = sights;
    }

    fn place_of_sight(&self, date: Date) -> Result<usize, usize> {
        self.sights.binary_search_by_key(&date, |&(date, _)| date)
    }
}
