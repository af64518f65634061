//! Days and months, with no time and no zone. The `time` crate has the calendar.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use teratrias_puzzle::Day;
use time::Weekday::{self, Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday};

/// The days of the week, in the order of the calendar.
pub const WEEK: [Weekday; 7] = [
    Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday,
];

/// The ends of the calendar, as Julian days: 0001-01-01 and 9999-12-31.
const EARLIEST: i32 = 1_721_426;
const LATEST: i32 = 5_373_484;

/// A month, written `2027-01`. It is held as its first day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Month(Date);

impl Month {
    pub fn year(self) -> u16 {
        self.first().0.year() as u16
    }

    /// From 1 to 12.
    pub fn number(self) -> u8 {
        self.first().0.month().into()
    }

    pub fn first(self) -> Date {
        self.0
    }

    pub fn days(self) -> impl Iterator<Item = Date> {
        let Date(first) = self.0;
        (1..=31).map_while(move |day| first.replace_day(day).ok().map(Date))
    }

    /// The month after. The calendar's last is its own.
    pub fn next(self) -> Self {
        self.first().plus_days(31).month()
    }

    /// The month before. The calendar's first is its own.
    pub fn previous(self) -> Self {
        self.first().previous().month()
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.year(), self.number())
    }
}

/// A day from 0001-01-01 to 9999-12-31, written `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(time::Date);

impl Date {
    /// The date, if the calendar has it. Months and days count from 1.
    pub const fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let (1..=9999, 1..=12) = (year, month) else {
            return None;
        };
        let month = time::Month::December.nth_next(month);
        match time::Date::from_calendar_date(year as i32, month, day) {
            Ok(date) => Some(Self(date)),
            Err(_) => None,
        }
    }

    /// Its month and year.
    pub fn month(self) -> Month {
        Month(self.plus_days(1 - i32::from(self.day())))
    }

    /// Its number in its month, from 1.
    pub fn day(self) -> u8 {
        self.0.day()
    }

    pub fn weekday(self) -> Weekday {
        self.0.weekday()
    }

    /// The day after. The calendar's last is its own.
    pub fn next(self) -> Self {
        self.plus_days(1)
    }

    /// The day before. The calendar's first is its own.
    pub fn previous(self) -> Self {
        self.plus_days(-1)
    }

    /// A later day, or an earlier one. It stops at the ends of the calendar.
    pub fn plus_days(self, days: i32) -> Self {
        let day = self.0.to_julian_day().saturating_add(days);
        time::Date::from_julian_day(day.clamp(EARLIEST, LATEST)).map_or(self, Self)
    }

    /// How many days after `other` it is. Below zero if it is before.
    pub fn days_since(self, other: Self) -> i32 {
        self.0.to_julian_day() - other.0.to_julian_day()
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        let month = date.month();
        Self {
            year: month.year(),
            month: month.number(),
            day: date.day(),
        }
    }
}

impl TryFrom<Day> for Date {
    type Error = NoSuchDate;

    fn try_from(Day { year, month, day }: Day) -> Result<Self, NoSuchDate> {
        Self::new(year, month, day).ok_or(NoSuchDate)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}", self.month(), self.day())
    }
}

/// A text that names no day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such date: dates are written like 2027-01-31")]
pub struct NoSuchDate;

impl FromStr for Date {
    type Err = NoSuchDate;

    fn from_str(text: &str) -> Result<Self, NoSuchDate> {
        let read = || {
            let number = |digits: Range<usize>| text.get(digits)?.parse::<u8>().ok();
            Self::new(text.get(..4)?.parse().ok()?, number(5..7)?, number(8..10)?)
        };
        // Writing it again checks the hyphens, the zeros and the length.
        let date = read().filter(|date| date.to_string() == text);
        date.ok_or(NoSuchDate)
    }
}
