//! The daily results, and the streaks in them.

mod blind;

use std::cmp::Reverse;
use std::iter::successors;

use teratrias_puzzle::{Clear, Run};

pub use self::blind::Sight;
use crate::modes::{Date, Timing};

/// The best that a player has done on one day's stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    /// The best clear, whenever it was made.
    pub clear: Clear,
    /// Whether any clear was [`Timing::OnTheDay`].
    pub is_on_the_day: bool,
}

/// The first clear of a day's stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstClear {
    pub clear: Clear,
    /// When it was made, in seconds since 1970. Of two devices' first clears, the earlier stays.
    pub time: u64,
    pub run: Option<Run>,
    /// Whether it was handed in before par was seen.
    pub is_blind: bool,
}

/// Every daily result. None is ever dropped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResults {
    /// In order of date.
    days: Vec<(Date, DayResult)>,
    /// The runs of the best clears, in order of date. The first release kept none.
    solutions: Vec<(Date, Run)>,
    /// In order of date. The first release kept none.
    firsts: Vec<(Date, FirstClear)>,
    /// In order of date. A day that has a result and no entry here was [`Sight::Seen`].
    sights: Vec<(Date, Sight)>,
    best_streak: u32,
}

impl DailyResults {
    /// The results as they were stored.
    pub fn restore(days: &[(Date, DayResult)], best_streak: u32) -> Self {
        let mut results = Self {
            best_streak,
            ..Self::default()
        };
        for &(date, day) in days {
            results.improve(date, day);
        }
        results.count_streaks();
        results
    }

    /// The results, oldest first.
    pub fn days(&self) -> &[(Date, DayResult)] {
        &self.days
    }

    /// One day's result, unless that waits to be handed in: its medal would tell par.
    pub fn result(&self, date: Date) -> Option<DayResult> {
        self.kept(date).filter(|_| !self.is_blind(date))
    }

    /// One day's result, whether it is handed in or not.
    pub fn kept(&self, date: Date) -> Option<DayResult> {
        self.place(date).ok().map(|place| self.days[place].1)
    }

    /// Keeps a clear if it is the day's best, unless it was a preview.
    pub fn record(&mut self, date: Date, clear: Clear, timing: Timing) {
        if timing != Timing::Early {
            let result = DayResult {
                clear,
                is_on_the_day: timing == Timing::OnTheDay,
            };
            self.improve(date, result);
            self.drop_implied_sights();
            self.count_streaks();
        }
    }

    /// The same with its run, and as the day's first clear if there was none before and play is not blind.
    pub fn record_run(&mut self, date: Date, clear: Clear, timing: Timing, run: Run, time: u64) {
        if timing != Timing::Early && self.kept(date).is_none() && !self.is_blind(date) {
            let (run, is_blind) = (Some(run.clone()), false);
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
        self.record(date, clear, timing);
        self.keep_solution(date, clear, run);
    }

    /// The first clears, oldest day first.
    pub fn firsts(&self) -> &[(Date, FirstClear)] {
        &self.firsts
    }

    /// One day's first clear, if that is known.
    pub fn first(&self, date: Date) -> Option<&FirstClear> {
        Some(&self.firsts[self.place_of_first(date).ok()?].1)
    }

    /// Keeps a day's first clear, unless an earlier one is known.
    pub fn keep_first(&mut self, date: Date, first: FirstClear) {
        let order = |it: &FirstClear| {
            (
                it.time,
                it.clear.moves,
                it.clear.assisted,
                it.run.is_none(),
                !it.is_blind,
            )
        };
        match self.place_of_first(date) {
            Ok(place) if order(&self.firsts[place].1) <= order(&first) => {}
            Ok(place) => self.firsts[place].1 = first,
            Err(place) => self.firsts.insert(place, (date, first)),
        }
    }

    /// The runs of the best clears, oldest first.
    pub fn solutions(&self) -> &[(Date, Run)] {
        &self.solutions
    }

    /// The run of one day's best clear.
    pub fn solution(&self, date: Date) -> Option<&Run> {
        Some(&self.solutions[self.place_of_solution(date).ok()?].1)
    }

    /// Keeps the run of a clear that was recorded, if that is the day's best and has none yet.
    pub fn keep_solution(&mut self, date: Date, clear: Clear, run: Run) {
        if self.kept(date).is_some_and(|day| day.clear == clear)
            && let Err(place) = self.place_of_solution(date)
        {
            self.solutions.insert(place, (date, run));
        }
    }

    /// The days in a row cleared on the day. It stands until a whole day has been missed.
    pub fn streak(&self, today: Date) -> u32 {
        // Tomorrow may be cleared already, by a player who has since flown west.
        let latest = [today.next(), today, today.previous()];
        let mut streaks = latest.into_iter().map(|date| self.streak_up_to(date));
        streaks.find(|&days| days > 0).unwrap_or(0)
    }

    /// The days in a row cleared on the day, of which `last` is the last.
    pub fn streak_up_to(&self, last: Date) -> u32 {
        let counts = |date: &Date| self.kept(*date).is_some_and(|day| day.is_on_the_day);
        let earlier = |date: &Date| Some(date.previous()).filter(|earlier| earlier != date);
        successors(Some(last), earlier).take_while(counts).count() as u32
    }

    /// The longest streak there has been.
    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    /// Keeps the better of each day.
    pub fn merge(&mut self, other: &Self) {
        self.merge_sights(other);
        // Both are in order. Taking them in turn only ever appends, however many there are.
        let mut own = std::mem::take(&mut self.days).into_iter().peekable();
        for &(date, day) in &other.days {
            while let Some(earlier) = own.next_if(|&(own, _)| own <= date) {
                self.days.push(earlier);
            }
            self.improve(date, day);
        }
        self.days.extend(own);
        for (date, run) in &other.solutions {
            if let Some(day) = other.kept(*date) {
                self.keep_solution(*date, day.clear, run.clone());
            }
        }
        for (date, first) in &other.firsts {
            self.keep_first(*date, first.clone());
        }
        self.best_streak = self.best_streak.max(other.best_streak);
        self.drop_implied_sights();
        self.count_streaks();
    }

    /// Where a day is, or else where it belongs.
    fn place(&self, date: Date) -> Result<usize, usize> {
        self.days.binary_search_by_key(&date, |&(date, _)| date)
    }

    fn place_of_solution(&self, date: Date) -> Result<usize, usize> {
        self.solutions
            .binary_search_by_key(&date, |&(date, _)| date)
    }

    fn place_of_first(&self, date: Date) -> Result<usize, usize> {
        self.firsts.binary_search_by_key(&date, |&(date, _)| date)
    }

    fn improve(&mut self, date: Date, result: DayResult) {
        let kept = match self.place(date) {
            Ok(place) => &mut self.days[place].1,
            Err(place) => return self.days.insert(place, (date, result)),
        };
        let rank = |clear: Clear| (Reverse(clear.moves), !clear.assisted, clear.medal);
        kept.is_on_the_day |= result.is_on_the_day;
        if rank(result.clear) > rank(kept.clear) {
            kept.clear = result.clear;
            if let Ok(place) = self.place_of_solution(date) {
                self.solutions.remove(place);
            }
        }
    }

    fn count_streaks(&mut self) {
        let (mut length, mut last) = (0, None);
        for &(date, _) in self.days.iter().filter(|(_, day)| day.is_on_the_day) {
            let follows = last.is_some_and(|last| date.days_since(last) == 1);
            (length, last) = (if follows { length + 1 } else { 1 }, Some(date));
            self.best_streak = self.best_streak.max(length);
        }
    }
}
