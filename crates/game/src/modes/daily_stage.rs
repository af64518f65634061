//! Which stage of `levels/daily/` a date plays.

use teratrias_puzzle::Level;

use crate::modes::Date;

/// The first day that has a stage of its own.
pub const FIRST_DAY: Date = Date::new(2026, 12, 1).expect("a day of the calendar");

/// The last day that has a stage of its own.
pub const LAST_DAY: Date = Date::new(2028, 12, 31).expect("a day of the calendar");

/// A stage in the daily files: one file a month, and one line a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyStage(Date);

impl DailyStage {
    /// The stage of any date. Outside the files' days they repeat, in whole weeks so that each
    /// weekday keeps its difficulty.
    pub fn of(date: Date) -> Self {
        let cycle = (LAST_DAY.days_since(FIRST_DAY) + 1) / 7 * 7;
        Self(if date > LAST_DAY {
            LAST_DAY.plus_days(-LAST_DAY.days_since(date).rem_euclid(cycle))
        } else if date < FIRST_DAY {
            FIRST_DAY.plus_days(date.days_since(FIRST_DAY).rem_euclid(cycle))
        } else {
            date
        })
    }

    /// The day that it was made for.
    pub fn date(self) -> Date {
        self.0
    }

    /// The name of its file, such as `2027-01.jsonl`.
    pub fn file(self) -> String {
        format!("{}.jsonl", self.0.month())
    }

    /// Its line in that file, from 1.
    pub fn line(self) -> usize {
        self.0.day().into()
    }

    /// Its level, from the text of that file. `None` if the line is missing or damaged.
    pub fn level_in(self, file: &str) -> Option<Level> {
        let level: Level = file.lines().nth(self.line() - 1)?.parse().ok()?;
        level.target().is_some().then_some(level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_reads_its_own_line_or_none() {
        let line = |par| format!(r#"{{"terrain":["..A"],"items":["@a."],"par":{par},"budget":9}}"#);
        let unscored = r#"{"terrain":["..A"],"items":["@a."]}"#;
        let file = [&line(2), &line(3), unscored, "<html>"].join("\r\n");
        let par = |day| {
            DailyStage::of(FIRST_DAY.plus_days(day))
                .level_in(&file)?
                .par
        };
        assert_eq!(
            [0, 1, 2, 3, 4].map(par),
            [Some(2), Some(3), None, None, None]
        );
    }
}
