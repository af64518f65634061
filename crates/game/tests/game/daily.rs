//! The calendar, the daily files' order and the streak.

use proptest::prelude::*;
use teratrias_game::modes::Timing::{Early, Late, OnTheDay};
use teratrias_game::modes::{
    DailyResults, DailyStage, Date, FIRST_DAY, LAST_DAY, NoSuchDate, Sight, Strip, Timing, Weekday,
    day_to_open,
};
use teratrias_game::text::daily::Boast;
use teratrias_puzzle::{Clear, Language, Run, StageResult, Target, arbitrary};

fn date(text: &str) -> Date {
    text.parse().expect("a date")
}

fn any_date() -> impl Strategy<Value = Date> {
    (1..=9998u16, 1..=12u8, 1..=31u8).prop_filter_map("a short month", |(year, month, day)| {
        Date::new(year, month, day)
    })
}

fn clear(moves: u32, assisted: bool) -> Clear {
    let target = Target {
        par: 10,
        budget: 14,
    };
    let result = StageResult::cleared(target, moves, assisted);
    result.clear.expect("a clear")
}

/// A run of its own for each clear.
fn run_of(clear: Clear) -> Run {
    let step = if clear.assisted { "l" } else { "r" };
    step.repeat(clear.moves as usize).parse().expect("a run")
}

fn any_results() -> impl Strategy<Value = DailyResults> {
    let timing = prop::sample::select(vec![Early, OnTheDay, Late]);
    prop::collection::vec((0..8, 10..16u32, any::<bool>(), timing, 0..3u64), 0..12).prop_map(
        |clears| {
            let mut results = DailyResults::default();
            for (day, moves, assisted, timing, time) in clears {
                let (date, clear) = (FIRST_DAY.plus_days(day), clear(moves, assisted));
                results.record_run(date, clear, timing, run_of(clear), time);
            }
            results
        },
    )
}

#[test]
fn known_days_have_their_weekdays_and_neighbours() {
    assert_eq!(date("1970-01-01").weekday(), Weekday::Thursday);
    assert_eq!(date("2027-01-31").weekday(), Weekday::Sunday);
    assert_eq!(date("2000-01-01").days_since(date("1970-01-01")), 10_957);
    for (day, next) in [
        ("2028-02-28", "2028-02-29"),
        ("2100-02-28", "2100-03-01"),
        ("2000-02-28", "2000-02-29"),
        ("2026-12-31", "2027-01-01"),
        ("9999-12-31", "9999-12-31"),
    ] {
        assert_eq!(date(day).next(), date(next));
    }
    assert_eq!(FIRST_DAY.plus_days(i32::MIN), date("0001-01-01"));
    assert_eq!(FIRST_DAY.plus_days(i32::MAX), date("9999-12-31"));
    let leap = date("2028-02-10").month();
    assert_eq!(
        (leap.days().count(), leap.first()),
        (29, date("2028-02-01"))
    );
    assert_eq!([leap.previous(), leap.next()].map(|it| it.number()), [1, 3]);
    assert_eq!(FIRST_DAY.month().next().to_string(), "2027-01");
}

#[test]
fn an_impossible_date_is_refused() {
    for text in [
        "2027-02-29",
        "2027-04-31",
        "2027-13-01",
        "2027-01-00",
        "0000-01-01",
        "2027-1-31",
        "+027-01-31",
        "2027-01-311",
        "2027-한31",
        "",
    ] {
        assert_eq!(text.parse::<Date>(), Err(NoSuchDate), "{text}");
    }
}

#[test]
fn a_day_finds_its_file_and_line_and_they_repeat_after_the_last() {
    let stage = DailyStage::of(date("2027-01-31"));
    assert_eq!((stage.file(), stage.line()), ("2027-01.jsonl".into(), 31));
    assert_eq!(DailyStage::of(LAST_DAY).date(), LAST_DAY);
    assert_eq!(DailyStage::of(FIRST_DAY).date(), FIRST_DAY);
    let after = LAST_DAY.next();
    assert_eq!(DailyStage::of(after).date(), after.plus_days(-756));
}

#[test]
fn an_attempt_stays_with_its_day() {
    let timing = |opened, today| {
        Timing::of(
            FIRST_DAY,
            FIRST_DAY.plus_days(opened),
            FIRST_DAY.plus_days(today),
        )
    };
    assert_eq!(
        [timing(0, 0), timing(0, 1), timing(0, -1), timing(-1, 0)],
        [OnTheDay; 4]
    );
    assert_eq!([timing(1, 1), timing(0, 2), timing(0, -400)], [Late; 3]);
    assert_eq!(timing(-1, -1), Early);
}

#[test]
fn only_the_small_hours_go_on_with_yesterdays_stage() {
    let (yesterday, today) = (FIRST_DAY, FIRST_DAY.next());
    let opens = |hour, begun, today_is_begun| day_to_open(today, hour, begun, today_is_begun);
    assert_eq!(
        [0, 3, 4, 12].map(|hour| opens(hour, Some(yesterday), false)),
        [yesterday, yesterday, today, today]
    );
    assert_eq!(opens(0, None, false), today);
    assert_eq!(opens(0, Some(today), false), today, "from the calendar");
    assert_eq!(opens(0, Some(yesterday), true), today);
}

#[test]
fn a_streak_counts_days_cleared_on_the_day_and_lasts_until_one_is_missed() {
    let day = |number| FIRST_DAY.plus_days(number);
    let mut results = DailyResults::default();
    for (number, timing) in [
        (0, OnTheDay),
        (1, OnTheDay),
        (2, OnTheDay),
        (3, Late),
        (4, OnTheDay),
        (5, OnTheDay),
        (6, Early),
    ] {
        results.record(day(number), clear(12, false), timing);
    }
    assert_eq!(
        [4, 5, 6, 7].map(|today| results.streak(day(today))),
        [2, 2, 2, 0]
    );
    assert_eq!((results.best_streak(), results.result(day(6))), (3, None));

    results.record(day(5), clear(10, true), Late);
    results.record(day(5), clear(10, false), Late);
    results.record(day(5), clear(13, false), Late);
    let result = results.result(day(5)).unwrap();
    assert_eq!(
        (result.clear, result.is_on_the_day),
        (clear(10, false), true)
    );
}

#[test]
fn the_first_clear_stays_beside_the_best_and_the_earlier_of_two_devices_counts() {
    let played = |clears: &[(u32, Timing, u64)]| {
        let mut results = DailyResults::default();
        for &(moves, timing, time) in clears {
            let clear = clear(moves, false);
            results.record_run(FIRST_DAY, clear, timing, run_of(clear), time);
        }
        results
    };
    let moves = |results: &DailyResults| {
        let first = results.first(FIRST_DAY).map(|first| first.clear.moves);
        (first, results.result(FIRST_DAY).unwrap().clear.moves)
    };
    // The clock is set back before the last clear.
    let mut here = played(&[(11, Early, 1), (14, OnTheDay, 5), (10, Late, 2)]);
    assert_eq!(moves(&here), (Some(14), 10));
    here.merge(&played(&[(12, OnTheDay, 6)]));
    assert_eq!(moves(&here), (Some(14), 10));
    here.merge(&played(&[(15, OnTheDay, 4)]));
    assert_eq!(moves(&here), (Some(15), 10));

    let mut old = DailyResults::restore(here.days(), 0);
    old.record_run(FIRST_DAY, clear(10, false), Late, Run::default(), 9);
    assert_eq!(moves(&old), (None, 10));
}

#[test]
fn the_shared_text_has_both_clears_and_does_without_what_is_unknown() {
    let boast = Boast {
        is_blind: false,
        date: FIRST_DAY,
        par: 10,
        first: Some(clear(16, true)),
        best: clear(10, false),
        streak: 1,
    };
    let (heading, best) = (
        "Teratrias · Daily 2026-12-01",
        "Best: 10 moves, par 10 · Gold medal",
    );
    let first = "First clear: 16 moves, par 10 · Bronze medal · Assisted";
    let text = boast.text(Some(Strip([0, 2, 0, 4, 0])), Language::English);
    assert_eq!(text, [heading, first, "🟩🟨🟩🟥🟩", best].join("\n"));
    let text = Boast {
        first: None,
        ..boast
    }
    .text(None, Language::English);
    assert_eq!(text, [heading, best].join("\n"));
}

proptest! {
    #![proptest_config(arbitrary::config(1000))]

    #[test]
    fn the_next_day_is_the_one_on_the_calendar(today in any_date()) {
        let (year, month) = (today.month().year(), today.month().number());
        let tomorrow = Date::new(year, month, today.day() + 1)
            .or(Date::new(year, month + 1, 1))
            .or(Date::new(year + 1, 1, 1));
        prop_assert_eq!(Some(today.next()), tomorrow);
        prop_assert_eq!(today.next().previous(), today);
        prop_assert_eq!(today.to_string().parse(), Ok(today));
    }

    #[test]
    fn every_date_has_a_stage_of_its_own_weekday(today in any_date()) {
        let made_for = DailyStage::of(today).date();
        prop_assert!((FIRST_DAY..=LAST_DAY).contains(&made_for));
        prop_assert_eq!(made_for.days_since(today) % 756, 0);
        prop_assert_eq!(made_for.weekday(), today.weekday());
    }

    #[test]
    fn daily_results_merge_the_same_either_way(left in any_results(), right in any_results()) {
        let (mut one, mut other) = (left.clone(), right.clone());
        one.merge(&right);
        other.merge(&left);
        prop_assert_eq!(&one, &other);
        for &(date, day) in one.days() {
            prop_assert_eq!(one.solution(date), Some(&run_of(day.clear)));
        }
        one.merge(&left);
        one.merge(&right);
        prop_assert_eq!(&one, &other);
    }
}

#[test]
fn the_text_of_a_blind_clear_tells_nothing_of_par() {
    let boast = Boast {
        date: date("2027-01-31"),
        par: 10,
        first: Some(clear(13, true)),
        best: clear(10, false),
        streak: 4,
        is_blind: true,
    };
    assert_eq!(
        boast.text(Some(Strip::default()), Language::English),
        "Teratrias · Daily 2027-01-31\nHanded in blind: 13 moves · Assisted\n4 days in a row"
    );
}

/// A day that is played blind, with a clear of 13 moves and then one of 12.
fn blind_day(day: Date) -> DailyResults {
    let mut results = DailyResults::default();
    results.note_sight(day, Sight::Blind);
    for moves in [13, 12] {
        results.record_run(day, clear(moves, false), OnTheDay, Run::default(), 50);
    }
    results
}

#[test]
fn a_blind_clear_counts_for_the_streak_and_is_the_first_only_once_handed_in() {
    let day = date("2027-01-31");
    let mut results = blind_day(day);
    assert_eq!((results.result(day), results.first(day)), (None, None));
    assert_eq!(results.streak(day.next()), 1);

    results.hand_in(day, clear(12, false), Run::default(), 60);
    results.record_run(day, clear(10, false), Late, Run::default(), 70);
    results.note_sight(day, Sight::Blind);
    results.hand_in(day, clear(10, false), Run::default(), 0);
    let first = results.first(day).expect("it was handed in");
    assert_eq!((first.clear.moves, first.is_blind), (12, true));
    assert_eq!(results.result(day).map(|day| day.clear.moves), Some(10));
}

#[test]
fn a_day_is_blind_after_a_merge_only_if_neither_side_has_seen_its_par() {
    let day = date("2027-01-31");
    let (mut opened, mut cleared) = (DailyResults::default(), DailyResults::default());
    opened.note_sight(day, Sight::Seen);
    cleared.record(day, clear(14, false), Late);
    let cases = [
        (DailyResults::default(), true),
        (blind_day(day), true),
        (opened, false),
        (cleared, false),
    ];
    for (other, is_blind) in cases {
        let (mut left, mut right) = (blind_day(day), other.clone());
        left.merge(&other);
        right.merge(&blind_day(day));
        assert_eq!(left, right);
        assert_eq!(left.is_blind(day), is_blind);
        assert_eq!(left.kept(day).map(|day| day.clear.moves), Some(12));
    }
}
