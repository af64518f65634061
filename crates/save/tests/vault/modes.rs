//! Endless, Time Attack and the daily stage in the save.

use proptest::prelude::*;
use serde_json::Value;
use teratrias_game::modes::{
    Date, DayResult, Diary, End, FIRST_DAY, MAX_DAYS, Mode, Stock, Tally, Timing,
};
use teratrias_puzzle::{Campaign, Clear, Level, Medal, Moves, arbitrary};
use teratrias_save::{MAX_DAILY_ATTEMPTS, ReadError, Storage, Vault};

use crate::{Memory, SAVE_KEY, attempt, board};

const MODES_1: &str = include_str!("../fixtures/format-1-modes.json");

const GOLD: Clear = Clear {
    moves: 31,
    medal: Medal::Gold,
    assisted: false,
};

fn date(text: &str) -> Date {
    text.parse().expect("a date")
}

fn fixture() -> Memory {
    Memory::holding(&[(SAVE_KEY, MODES_1)])
}

/// Begins a run if need be, and clears a stage of par 2.
fn clear_endless(tab: &mut Vault<Memory>, moves: Moves) {
    let mut level = Level::new(board());
    (level.par, level.budget) = (Some(2), Some(4));
    tab.update(|save| {
        let log = save.log_mut(Mode::Endless);
        log.begin(Mode::Endless, Campaign::Classic);
        let ticket = log.ticket().expect("a run in progress");
        log.deal(ticket, level);
        log.clear(ticket, moves).expect("a stage in play");
    });
}

#[test]
fn the_modes_of_format_1_read() {
    let tab = fixture().tab();
    let save = tab.save();
    let endless = save.log(Mode::Endless);
    let record = Tally {
        cleared: 12,
        at_par: 5,
    };
    assert_eq!(endless.record(Campaign::Classic), record);
    let run = endless.live().unwrap();
    assert_eq!((run.set, run.stock), (Campaign::Ex, Stock::Reserve(7)));
    assert_eq!(run.stage.as_ref().unwrap().board, board());
    assert_eq!(save.bookmark().unwrap().mode(), Some(Mode::Endless));

    let run = save.log(Mode::TimeAttack).trial.as_ref().unwrap();
    assert_eq!((run.stock, run.skipped), (Stock::Time(41_250), 2));
    assert_eq!(run.end(), Some(End::GivenUp));

    let (diary, today) = (save.diary(), date("2027-01-31"));
    assert_eq!((diary.streak(today), diary.best_streak()), (2, 9));
    assert_eq!(diary.result(today).unwrap().clear, GOLD);
    assert!(diary.result(today.previous()).unwrap().clear.assisted);
    assert_eq!(tab.troubles(), []);
}

#[test]
fn the_modes_are_written_as_they_are_read() {
    let memory = fixture();
    memory.tab().update(|_| ());
    let written: Value = memory.get(SAVE_KEY).unwrap().parse().unwrap();
    assert_eq!(written, MODES_1.parse::<Value>().unwrap());
}

#[test]
fn an_export_carries_the_records_and_the_run_with_its_undo_history() {
    let mut tab = fixture().tab();
    tab.keep_attempt(&Mode::Endless.into(), attempt("rg!r|g"));
    let elsewhere = Memory::default();
    assert_eq!(elsewhere.tab().import(&tab.export()), Ok(3 + 3));

    let mut other = elsewhere.tab();
    for mode in Mode::ALL {
        let (here, there) = (tab.save().log(mode), other.save().log(mode));
        assert_eq!((&here.trial, here.records), (&there.trial, there.records));
    }
    assert_eq!(other.save().diary(), tab.save().diary());
    assert_eq!(
        other.attempt(&Mode::Endless.into()),
        Some(attempt("rg!r|g"))
    );
}

#[test]
fn a_run_in_progress_outlasts_an_import() {
    let mut tab = Memory::default().tab();
    clear_endless(&mut tab, 2);
    let run = tab.save().log(Mode::Endless).trial.clone();
    tab.import(MODES_1).unwrap();
    let log = tab.save().log(Mode::Endless);
    assert_eq!(
        (&log.trial, log.record(Campaign::Classic).cleared),
        (&run, 12)
    );
}

#[test]
fn a_backup_brings_back_no_run_that_has_ended_on_either_device() {
    let give_up = |tab: &mut Vault<Memory>| {
        let ticket = tab.save().log(Mode::Endless).ticket().unwrap();
        tab.update(|save| save.log_mut(Mode::Endless).give_up(ticket));
    };
    let (mut home, mut away) = (Memory::default().tab(), Memory::default().tab());
    (0..3).for_each(|_| clear_endless(&mut home, 2));
    let backup = home.export();
    away.import(&backup).unwrap();
    for tab in [&mut home, &mut away] {
        for _ in 0..2 {
            give_up(tab);
            tab.import(&backup).unwrap();
            assert_eq!(tab.save().log(Mode::Endless).live(), None);
            clear_endless(tab, 2);
        }
        give_up(tab);
    }

    clear_endless(&mut away, 2);
    home.import(&away.export()).unwrap();
    assert!(home.save().log(Mode::Endless).live().is_some());
}

#[test]
fn a_bad_field_of_a_mode_is_named() {
    for (right, wrong, place) in [
        ("\"G31\"", "\"X31\"", "dailies.days.2027-01-31"),
        ("2027-01-29", "2027-02-29", "dailies.days.2027-02-29"),
        ("41250", "-1", "time_attack.run.millis"),
        ("@a.", "@..", "endless.run.stage"),
        ("\"par\": 2,", "", "endless.run.stage"),
    ] {
        let imported = Memory::default()
            .tab()
            .import(&MODES_1.replace(right, wrong));
        let place = place.to_owned();
        assert_eq!(imported, Err(ReadError::BadField { place }));
    }
}

#[test]
fn tabs_that_could_not_see_each_other_keep_the_better_records() {
    let (memory, racer) = (Memory::default(), Memory::default());
    let (mut left, mut right) = (memory.tab(), racer.tab());
    (0..3).for_each(|_| clear_endless(&mut left, 2));
    left.update(|save| save.diary_mut().record(FIRST_DAY, GOLD, Timing::Late));
    clear_endless(&mut right, 2);
    let slow = Clear { moves: 40, ..GOLD };
    right.update(|save| save.diary_mut().record(FIRST_DAY, slow, Timing::OnTheDay));
    memory.set(SAVE_KEY, &racer.get(SAVE_KEY).unwrap()).unwrap();

    left.update(|_| ());
    let tab = memory.tab();
    let log = tab.save().log(Mode::Endless);
    assert_eq!(log.record(Campaign::Classic).cleared, 3);
    assert_eq!(log.live().unwrap().tally.cleared, 3);
    let day = tab.save().diary().result(FIRST_DAY).unwrap();
    assert_eq!((day.clear, day.is_on_the_day), (GOLD, true));
}

#[test]
fn a_reset_erases_the_modes_in_every_tab() {
    let memory = fixture();
    let (mut left, mut right) = (memory.tab(), memory.tab());
    let ticket = right.save().log(Mode::Endless).ticket().unwrap();
    left.reset();
    assert_eq!(
        right.update(|save| save.log_mut(Mode::Endless).clear(ticket, 2)),
        None
    );
    let stored = memory.get(SAVE_KEY).unwrap();
    for field in ["endless", "time_attack", "dailies"] {
        assert!(!stored.contains(field), "{stored}");
    }
}

#[test]
fn the_save_stops_growing() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    let mut day = FIRST_DAY;
    let mut play_a_decade = || {
        let result = DayResult {
            clear: GOLD,
            is_on_the_day: true,
        };
        let days: Vec<_> = (0..MAX_DAYS as i32)
            .map(|later| (day.plus_days(later), result))
            .collect();
        tab.update(|save| save.diary_mut().merge(&Diary::restore(&days, 0)));
        day = day.plus_days(MAX_DAYS as i32);
        for abandoned in 0..40 {
            tab.keep_attempt(&day.plus_days(-abandoned).into(), attempt("rg"));
        }
        for moves in [5, 5, 99, 99, 99, 2, 2] {
            clear_endless(&mut tab, moves);
        }
        assert_eq!(tab.days_begun().len(), MAX_DAILY_ATTEMPTS);
        let texts = memory.snapshot().into_iter();
        texts
            .map(|(key, text)| key.len() + text.len())
            .sum::<usize>()
    };
    let (first, second) = (play_a_decade(), play_a_decade());
    assert!(first < 80_000, "{first} bytes");
    assert!(second < first + 20, "{first} bytes, and then {second}");
}

proptest! {
    #![proptest_config(arbitrary::config(300))]

    #[test]
    fn mangled_modes_are_read_or_kept(at in 0..MODES_1.len(), cut in 0..9usize, noise in "[ -~]{0,3}") {
        let text = [&MODES_1[..at], &noise, &MODES_1[(at + cut).min(MODES_1.len())..]].concat();
        let memory = Memory::holding(&[(SAVE_KEY, &text)]);
        let mut tab = memory.tab();
        clear_endless(&mut tab, 2);
        let is_kept = memory.snapshot().into_values().any(|stored| stored == text);
        prop_assert_eq!(is_kept, !tab.troubles().is_empty());
    }
}
