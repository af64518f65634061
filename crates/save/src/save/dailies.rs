//! The section of the save that holds the daily results.

use serde::{Deserialize, Serialize};
use teratrias_game::modes::{DailyResults, Date, DayResult, FirstClear, Sight};
use teratrias_game::picture::medal_name;
use teratrias_puzzle::{Clear, Run};

use super::results::MEDALS;
use crate::json::entries;
use crate::json::text::{self, AsText, Textual};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct DailyFields {
    best_streak: u32,
    #[serde(with = "entries")]
    days: Vec<(Date, AsText<DayResult>)>,
    #[serde(with = "entries", skip_serializing_if = "Vec::is_empty")]
    solutions: Vec<(Date, AsText<Run>)>,
    #[serde(with = "entries", skip_serializing_if = "Vec::is_empty")]
    firsts: Vec<(Date, AsText<FirstClear>)>,
}

/// Which days were played blind, and which no longer can be.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SightFields {
    #[serde(with = "text")]
    blind: Dates,
    #[serde(with = "text")]
    seen: Dates,
    #[serde(with = "text")]
    handed_in: Dates,
}

impl SightFields {
    /// `None` if there is nothing to say.
    pub fn of(results: &DailyResults) -> Option<Self> {
        let days = |wanted: Sight| {
            let sights = results.sights().iter().filter(|(_, it)| *it == wanted);
            Dates(sights.map(|&(date, _)| date).collect())
        };
        let handed_in = results.firsts().iter().filter(|(_, first)| first.is_blind);
        let fields = Self {
            blind: days(Sight::Blind),
            seen: days(Sight::Seen),
            handed_in: Dates(handed_in.map(|&(date, _)| date).collect()),
        };
        (fields != Self::default()).then_some(fields)
    }

    pub fn add_to(self, mut results: DailyResults) -> DailyResults {
        for date in self.handed_in.0 {
            if let Some(mut first) = results.first(date).cloned() {
                first.is_blind = true;
                results.keep_first(date, first);
            }
        }
        for (dates, sight) in [(self.blind, Sight::Blind), (self.seen, Sight::Seen)] {
            for date in dates.0 {
                results.restore_sight(date, sight);
            }
        }
        results
    }
}

/// They are stored with spaces between.
#[derive(Default, PartialEq)]
struct Dates(Vec<Date>);

impl Textual for Dates {
    fn from_text(text: &str) -> Option<Self> {
        let dates = text.split(' ').filter(|word| !word.is_empty());
        dates.map(Date::from_text).collect::<Option<_>>().map(Self)
    }

    fn to_text(&self) -> Option<String> {
        let words = Vec::from_iter(self.0.iter().map(Date::to_string));
        (!words.is_empty()).then(|| words.join(" "))
    }
}

impl DailyFields {
    /// `None` until a day has been played.
    pub fn of(results: &DailyResults) -> Option<Self> {
        let (days, solutions) = (results.days().iter(), results.solutions().iter());
        // The first clear is usually the best too, and then its run is stored once.
        let first = |(date, first): &(Date, FirstClear)| {
            let mut first = first.clone();
            (first.run).take_if(|run| run_of_best(results, *date, first.clear) == Some(run));
            (*date, AsText(first))
        };
        let is_played = !results.days().is_empty() || !results.firsts().is_empty();
        (is_played || results.best_streak() > 0).then(|| Self {
            best_streak: results.best_streak(),
            days: days.map(|&(date, day)| (date, AsText(day))).collect(),
            solutions: solutions
                .map(|(date, run)| (*date, AsText(run.clone())))
                .collect(),
            firsts: results.firsts().iter().map(first).collect(),
        })
    }

    pub fn read(self) -> DailyResults {
        let days: Vec<_> = self.days.iter().map(|(date, day)| (*date, day.0)).collect();
        let mut results = DailyResults::restore(&days, self.best_streak);
        for (date, AsText(run)) in self.solutions {
            if let Some(day) = results.kept(date) {
                results.keep_solution(date, day.clear, run);
            }
        }
        for (date, AsText(mut first)) in self.firsts {
            first.run = (first.run).or_else(|| run_of_best(&results, date, first.clear).cloned());
            results.keep_first(date, first);
        }
        results
    }
}

/// The run of a day's best clear, if that is `clear`.
fn run_of_best(results: &DailyResults, date: Date, clear: Clear) -> Option<&Run> {
    let is_best = results.kept(date)?.clear == clear;
    results.solution(date).filter(|_| is_best)
}

/// The clear as a day's word, its time and perhaps its run, with spaces between.
impl Textual for FirstClear {
    fn from_text(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(Self {
            clear: DayResult::from_text(words.next()?)?.clear,
            time: u64::from_text(words.next()?)?,
            run: words.next().map(str::parse).transpose().ok()?,
            is_blind: false,
        })
    }

    fn to_text(&self) -> Option<String> {
        let day = DayResult {
            clear: self.clear,
            is_on_the_day: false,
        };
        let words = [day.to_text(), self.time.to_text(), self.run.to_text()];
        Some(Vec::from_iter(words.into_iter().flatten()).join(" "))
    }
}

/// A day is one word, since there are years of them: the medal's first letter, a capital if it was
/// cleared on the day, then the moves, and `*` if it was assisted.
impl Textual for DayResult {
    fn from_text(text: &str) -> Option<Self> {
        let (letter, rest) = text.split_at_checked(1)?;
        let moves = rest.strip_suffix('*');
        let medal =
            (MEDALS.into_iter()).find(|&it| medal_name(it)[..1].eq_ignore_ascii_case(letter))?;
        Some(Self {
            clear: Clear {
                moves: moves.unwrap_or(rest).parse().ok()?,
                medal,
                assisted: moves.is_some(),
            },
            is_on_the_day: !medal_name(medal).starts_with(letter),
        })
    }

    fn to_text(&self) -> Option<String> {
        let mut letter = medal_name(self.clear.medal).chars().next()?;
        if self.is_on_the_day {
            letter.make_ascii_uppercase();
        }
        let help = if self.clear.assisted { "*" } else { "" };
        Some(format!("{letter}{}{help}", self.clear.moves))
    }
}
