//! The daily results, and the streaks in them.

use std::cmp::Reverse;
use std::iter::successors;

use teratrias_puzzle::Clear;

use crate::modes::Date;

/// The most days that a diary holds: ten years of every day. Past that the oldest go.
pub const MAX_DAYS: usize = 3653;

/// When a day's stage is played, against that day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Practice, which is not recorded.
    Early,
    /// It counts for the streak.
    OnTheDay,
    /// It earns its medal, and no streak.
    Late,
}

impl Timing {
    /// For the stage of `date`, put on the screen on `opened` and cleared `today`.
    ///
    /// A sitting that began on the day stays with it through midnight or a change of time zone.
    pub fn of(date: Date, opened: Date, today: Date) -> Self {
        if today == date || (opened == date && today.days_since(date).abs() == 1) {
            Self::OnTheDay
        } else if date <= opened.max(today) {
            Self::Late
        } else {
            Self::Early
        }
    }
}

/// The best that a player has done on one day's stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    /// The best clear, whenever it was made.
    pub clear: Clear,
    /// Whether any clear was [`Timing::OnTheDay`].
    pub is_on_the_day: bool,
}

/// Every daily result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diary {
    /// In order of date.
    days: Vec<(Date, DayResult)>,
    /// It outlives the days that made it.
    best_streak: u32,
}

impl Diary {
    /// A diary as it was stored.
    pub fn restore(days: &[(Date, DayResult)], best_streak: u32) -> Self {
        let mut diary = Self {
            days: Vec::new(),
            best_streak,
        };
        for &(date, day) in days {
            diary.improve(date, day);
        }
        diary.tidy();
        diary
    }

    /// The results, oldest first.
    pub fn days(&self) -> &[(Date, DayResult)] {
        &self.days
    }

    /// One day's result.
    pub fn result(&self, date: Date) -> Option<DayResult> {
        self.place(date).ok().map(|place| self.days[place].1)
    }

    /// Keeps a clear if it is the day's best, unless it was practice.
    pub fn record(&mut self, date: Date, clear: Clear, timing: Timing) {
        if timing != Timing::Early {
            let result = DayResult {
                clear,
                is_on_the_day: timing == Timing::OnTheDay,
            };
            self.improve(date, result);
            self.tidy();
        }
    }

    /// The days in a row cleared on the day. It stands until a whole day has been missed.
    pub fn streak(&self, today: Date) -> u32 {
        let counts = |date: &Date| self.result(*date).is_some_and(|day| day.is_on_the_day);
        // Tomorrow may be cleared already, by a player who has since flown west.
        let latest = [today.next(), today, today.previous()];
        let earlier = |date: &Date| Some(date.previous()).filter(|earlier| earlier != date);
        let days = successors(latest.into_iter().find(counts), earlier);
        days.take_while(counts).count() as u32
    }

    /// The longest streak there has been.
    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    /// Keeps the better of each day, and counts the days that improved.
    pub fn merge(&mut self, other: &Self) -> usize {
        self.best_streak = self.best_streak.max(other.best_streak);
        let days = other.days.iter();
        let improved = days.filter(|&&(date, day)| self.improve(date, day)).count();
        self.tidy();
        improved
    }

    /// Where a day is, or else where it belongs.
    fn place(&self, date: Date) -> Result<usize, usize> {
        self.days.binary_search_by_key(&date, |&(date, _)| date)
    }

    fn improve(&mut self, date: Date, result: DayResult) -> bool {
        let kept = match self.place(date) {
            Ok(place) => &mut self.days[place].1,
            Err(place) => {
                self.days.insert(place, (date, result));
                return true;
            }
        };
        let before = *kept;
        let rank = |clear: Clear| (Reverse(clear.moves), !clear.assisted, clear.medal);
        kept.is_on_the_day |= result.is_on_the_day;
        if rank(result.clear) > rank(kept.clear) {
            kept.clear = result.clear;
        }
        *kept != before
    }

    fn tidy(&mut self) {
        let (mut length, mut last) = (0, None);
        for &(date, _) in self.days.iter().filter(|(_, day)| day.is_on_the_day) {
            let follows = last.is_some_and(|last| date.days_since(last) == 1);
            (length, last) = (if follows { length + 1 } else { 1 }, Some(date));
            self.best_streak = self.best_streak.max(length);
        }
        self.days.drain(..self.days.len().saturating_sub(MAX_DAYS));
    }
}
