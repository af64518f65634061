//! Days of the Gregorian calendar, with no time and no zone.

use std::fmt;
use std::str::FromStr;

/// A day of the week. The week begins on Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each day is its own name")]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Weekday {
    /// From Monday to Sunday.
    pub const ALL: [Self; 7] = [
        Self::Monday,
        Self::Tuesday,
        Self::Wednesday,
        Self::Thursday,
        Self::Friday,
        Self::Saturday,
        Self::Sunday,
    ];

    /// Its place in the week, from 0.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// A month of a year from 1 to 9999, written `2027-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Month {
    year: u16,
    number: u8,
}

impl Month {
    /// Its year.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// From 1 to 12.
    pub const fn number(self) -> u8 {
        self.number
    }

    /// Its first day.
    pub const fn first(self) -> Date {
        Date {
            month: self,
            day: 1,
        }
    }

    /// Its days, in order.
    pub fn days(self) -> impl Iterator<Item = Date> {
        (1..=self.length()).map(move |day| Date { month: self, day })
    }

    /// The month after. The calendar's last is its own.
    pub fn next(self) -> Self {
        self.first().plus_days(self.length().into()).month
    }

    /// The month before. The calendar's first is its own.
    pub fn previous(self) -> Self {
        self.first().previous().month
    }

    const fn length(self) -> u8 {
        let year = self.year;
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        match self.number {
            2 => 28 + is_leap as u8,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.year, self.number)
    }
}

/// A day from 0001-01-01 to 9999-12-31, written `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    month: Month,
    day: u8,
}

/// The days from 0001-01-01 to 9999-12-31.
const LAST_ORDINAL: i32 = 3_652_058;

impl Date {
    /// The date, if the calendar has it. Months and days count from 1.
    pub const fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let month = Month {
            year,
            number: month,
        };
        match (year, month.number) {
            (1..=9999, 1..=12) if day >= 1 && day <= month.length() => Some(Self { month, day }),
            _ => None,
        }
    }

    /// Its month and year.
    pub const fn month(self) -> Month {
        self.month
    }

    /// Its number in its month, from 1.
    pub const fn day(self) -> u8 {
        self.day
    }

    /// Its day of the week.
    pub fn weekday(self) -> Weekday {
        // The calendar begins on a Monday.
        Weekday::ALL[self.ordinal() as usize % 7]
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
        let ordinal = self.ordinal().saturating_add(days).clamp(0, LAST_ORDINAL);
        // Never too late, and at most some twenty years early.
        let mut year = (ordinal / 366) as u16 + 1;
        while days_before(year + 1) <= ordinal {
            year += 1;
        }
        let mut month = Month { year, number: 1 };
        let mut rest = ordinal - days_before(year);
        while rest >= month.length().into() {
            rest -= i32::from(month.length());
            month.number += 1;
        }
        let day = rest as u8 + 1;
        Self { month, day }
    }

    /// How many days after `other` it is. Below zero if it is before.
    pub fn days_since(self, other: Self) -> i32 {
        self.ordinal() - other.ordinal()
    }

    fn ordinal(self) -> i32 {
        let year = self.month.year;
        let months = (1..self.month.number).map(|number| Month { year, number });
        let earlier: i32 = months.map(|month| i32::from(month.length())).sum();
        days_before(year) + earlier + i32::from(self.day) - 1
    }
}

fn days_before(year: u16) -> i32 {
    let years = i32::from(year) - 1;
    years * 365 + years / 4 - years / 100 + years / 400
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}", self.month, self.day)
    }
}

/// A text that names no day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such date: dates are written like 2027-01-31")]
pub struct NoSuchDate;

impl FromStr for Date {
    type Err = NoSuchDate;

    fn from_str(text: &str) -> Result<Self, NoSuchDate> {
        let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = text.as_bytes() else {
            return Err(NoSuchDate);
        };
        let pair = |tens: u8, ones: u8| {
            let are_digits = tens.is_ascii_digit() && ones.is_ascii_digit();
            are_digits.then(|| (tens - b'0') * 10 + (ones - b'0'))
        };
        let read = || {
            let year = u16::from(pair(y1, y2)?) * 100 + u16::from(pair(y3, y4)?);
            Self::new(year, pair(m1, m2)?, pair(d1, d2)?)
        };
        read().ok_or(NoSuchDate)
    }
}
