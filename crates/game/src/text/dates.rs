//! Dates and times, as each language writes them.

use crate::modes::{Date, Millis, Month, Weekday};
use teratrias_puzzle::Language;

use super::{Phrase, words};

/// Each list has spaces between its names.
const MONTHS: Phrase = words!(
    "January February March April May June July August September October November December",
    "1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월",
);
const SHORT_MONTHS: Phrase = words!(
    "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    "1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월",
);
const WEEKDAYS: Phrase = words!("Mon Tue Wed Thu Fri Sat Sun", "월 화 수 목 금 토 일");

/// Counted from 1.
fn nth(names: Phrase, number: u8, language: Language) -> &'static str {
    let mut names = names.get(language).split(' ');
    names.nth(usize::from(number) - 1).unwrap_or_default()
}

pub fn weekday(weekday: Weekday, language: Language) -> &'static str {
    nth(WEEKDAYS, weekday.number_from_monday(), language)
}

pub fn day(date: Date, language: Language) -> String {
    let month = nth(SHORT_MONTHS, date.month().number(), language);
    words!("{0} {1}", "{1} {0}일").fill(language, &[&date.day(), &month])
}

pub fn month(month: Month, language: Language) -> String {
    let name = nth(MONTHS, month.number(), language);
    words!("{0} {1}", "{1}년 {0}").fill(language, &[&name, &month.year()])
}

/// Rounded up, so that a clock shows zero only when its time is up.
pub fn seconds(time: Millis) -> u32 {
    time.div_ceil(1000)
}

pub fn clock(time: Millis) -> String {
    format!("{}:{:02}", seconds(time) / 60, seconds(time) % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_writes_a_date_its_own_way() {
        let date: Date = "2027-12-05".parse().unwrap();
        let written = Language::ALL.map(|language| {
            let weekday = weekday(date.weekday(), language).to_owned();
            [weekday, day(date, language), month(date.month(), language)]
        });
        assert_eq!(
            written,
            [
                ["Sun", "5 Dec", "December 2027"],
                ["일", "12월 5일", "2027년 12월"]
            ]
        );
    }

    #[test]
    fn the_clock_reaches_zero_with_the_time() {
        assert_eq!(
            [180_000, 59_001, 1, 0].map(clock),
            ["3:00", "1:00", "0:01", "0:00"]
        );
    }
}
