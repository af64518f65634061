//! Endless, Time Attack and the daily stage, with no browser or clock: times and dates are passed in.
//!
//! A [`ModeRun`] is one run of a [`Mode`], and a [`ModeRecord`] holds a mode's latest run and its best tallies.
//! [`DailyResults`] holds the daily results by [`Date`], and [`DailyStage`] finds a date's stage.

mod challenge;
mod daily_results;
mod daily_stage;
mod date;
mod mode;
mod record;
mod run;
mod stopwatch;
mod strip;
mod timing;

pub use challenge::{BLIND_MARK, challenge_link, has_blind_mark, has_help_mark};
pub use daily_results::{DailyResults, DayResult, FirstClear, Sight};
pub use daily_stage::{DailyStage, FIRST_DAY, LAST_DAY};
pub use date::{Date, Month, NoSuchDate, WEEK};
pub use mode::{
    CLEAR_BONUS, FIRST_RESERVE, FIRST_TIME, Grade, HEAD_STARTS, Millis, Mode, PAR_BONUS, SKIP_COST,
    time_bonus,
};
pub use record::{ModeRecord, RunStage};
pub use run::{Allowance, End, ModeRun, RunId, Tally};
pub use stopwatch::Stopwatch;
pub use strip::{Loss, Strip};
pub use time::Weekday;
pub use timing::{MORNING, Timing, day_to_open};
