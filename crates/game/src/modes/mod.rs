//! Endless, Time Attack and the daily stage, with no browser or clock: times and dates are passed in.
//!
//! A [`Trial`] is one run of a [`Mode`], and a [`Log`] holds a mode's latest trial and its records.
//! A [`Diary`] holds the daily results by [`Date`], and [`Edition`] finds a date's stage.

mod date;
mod diary;
mod edition;
mod log;
mod mode;
mod stopwatch;
mod trial;

pub use date::{Date, Month, NoSuchDate, Weekday};
pub use diary::{DayResult, Diary, MAX_DAYS, Timing};
pub use edition::{Edition, FIRST_DAY, LAST_DAY};
pub use log::{Log, Ticket};
pub use mode::{
    CLEAR_BONUS, FIRST_RESERVE, FIRST_TIME, Grade, Millis, Mode, PAR_BONUS, SKIP_COST, time_bonus,
};
pub use stopwatch::Stopwatch;
pub use trial::{End, Stock, Tally, Trial};
