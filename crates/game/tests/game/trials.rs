//! Endless and Time Attack, played by the numbers.

use proptest::prelude::*;
use teratrias_game::modes::{
    CLEAR_BONUS, End, FIRST_RESERVE, FIRST_TIME, Log, Mode, PAR_BONUS, SKIP_COST, Stock, Stopwatch,
    Tally, Ticket, Trial,
};
use teratrias_puzzle::{Campaign, Level, arbitrary};

const PAR: u32 = 20;

fn level() -> Level {
    let file = r#"{"terrain": ["..A"], "items": ["@a."], "par": 20, "budget": 27}"#;
    file.parse().expect("a valid level")
}

fn begun(mode: Mode) -> Log {
    let mut log = Log::default();
    log.begin(mode, Campaign::Classic);
    log
}

fn deal(log: &mut Log) -> Ticket {
    let ticket = log.ticket().expect("a trial in progress");
    log.deal(ticket, level());
    ticket
}

fn clear(log: &mut Log, over_par: u32) {
    let ticket = deal(log);
    log.clear(ticket, PAR + over_par).expect("a stage in play");
}

fn trial(log: &Log) -> &Trial {
    log.trial.as_ref().expect("a trial")
}

#[test]
fn only_the_first_clear_of_a_stage_counts() {
    let mut log = begun(Mode::Endless);
    let ticket = deal(&mut log);
    assert_eq!(log.clear(ticket, PAR + 6).unwrap().points, -2);
    let before = log.clone();
    log.deal(ticket, level());
    assert_eq!(log.clear(ticket, PAR), None);
    assert_eq!(log, before);
    assert_eq!(trial(&log).stock, Stock::Reserve(FIRST_RESERVE - 2));
}

#[test]
fn endless_ends_below_zero_and_not_at_it() {
    let mut log = begun(Mode::Endless);
    clear(&mut log, 14);
    assert_eq!(
        (trial(&log).stock, trial(&log).end()),
        (Stock::Reserve(0), None)
    );
    deal(&mut log);
    assert!(!trial(&log).cannot_afford(PAR + 4) && trial(&log).cannot_afford(PAR + 5));
    clear(&mut log, 5);
    assert_eq!(
        (trial(&log).end(), log.ticket()),
        (Some(End::Exhausted), None)
    );
}

#[test]
fn even_one_slip_a_stage_drains_the_reserve() {
    let stages_lasted = |over_par| {
        let mut log = begun(Mode::Endless);
        while log.live().is_some() {
            clear(&mut log, over_par);
        }
        log.record(Campaign::Classic).cleared
    };
    assert_eq!([8, 6, 4, 2, 1].map(stages_lasted), [3, 6, 13, 31, 61]);
}

#[test]
fn difficulty_climbs_a_step_at_a_time_to_the_modes_top() {
    for (mode, top) in [(Mode::Endless, 10), (Mode::TimeAttack, 5)] {
        let mut grades: Vec<_> = (0..20)
            .chain([u32::MAX])
            .map(|passed| mode.grade(passed))
            .collect();
        grades.dedup();
        assert_eq!(grades, Vec::from_iter(1..=top));
    }
}

#[test]
fn the_clock_gains_by_clears_and_loses_by_play_and_skips() {
    let mut log = begun(Mode::TimeAttack);
    log.spend(log.ticket().unwrap(), 5000);
    assert_eq!(trial(&log).stock, Stock::Time(FIRST_TIME), "no stage yet");
    clear(&mut log, 0);
    clear(&mut log, 30);
    let ticket = deal(&mut log);
    log.spend(ticket, 1234);
    log.skip(ticket);
    log.skip(ticket);
    let left = FIRST_TIME + PAR_BONUS + CLEAR_BONUS - 1234 - SKIP_COST;
    assert_eq!(
        (trial(&log).stock, trial(&log).passed()),
        (Stock::Time(left), 3)
    );

    let ticket = deal(&mut log);
    log.spend(ticket, left);
    assert_eq!(log.clear(ticket, PAR), None);
    assert_eq!(
        (trial(&log).end(), &trial(&log).stage),
        (Some(End::Exhausted), &None)
    );
}

#[test]
fn each_set_has_its_own_record() {
    let mut log = begun(Mode::Endless);
    clear(&mut log, 0);
    log.give_up(log.ticket().unwrap());
    assert!(trial(&log).is_record());
    log.begin(Mode::Endless, Campaign::Classic);
    clear(&mut log, 1);
    assert!(!trial(&log).is_record());
    log.give_up(log.ticket().unwrap());
    log.begin(Mode::Endless, Campaign::Ex);
    clear(&mut log, 1);
    let tally = |cleared, at_par| Tally { cleared, at_par };
    assert_eq!(log.records, [tally(1, 1), tally(1, 0)]);
}

#[test]
fn the_stopwatch_keeps_one_speed_and_never_leaps() {
    for hertz in [30, 60, 144] {
        let mut stopwatch = Stopwatch::started(0);
        let laps = (1..=10 * hertz).map(|frame| stopwatch.lap(frame * 1000 / hertz));
        assert_eq!(laps.sum::<u32>(), 10_000);
    }
    let mut stopwatch = Stopwatch::started(500);
    assert_eq!(
        [600_000, 0, 100].map(|now| stopwatch.lap(now)),
        [1000, 0, 100]
    );
    assert_eq!(Stopwatch::default().lap(900), 0);
}

proptest! {
    #![proptest_config(arbitrary::config(300))]

    #[test]
    fn the_record_is_the_best_trial_and_an_older_copy_changes_nothing(
        mode in prop::sample::select(Mode::ALL.to_vec()),
        deeds in prop::collection::vec((0..8u8, 0..12u32), 0..60),
    ) {
        let (mut log, mut best) = (Log::default(), Tally::default());
        for (deed, amount) in deeds {
            let older = log.clone();
            log.begin(mode, Campaign::Classic);
            let ticket = deal(&mut log);
            match deed {
                0 => log.give_up(ticket),
                1 => log.skip(ticket),
                2 => log.spend(ticket, amount * 20_000),
                _ => clear(&mut log, amount),
            }
            best = best.max(trial(&log).tally);
            prop_assert_eq!(log.record(Campaign::Classic), best);
            prop_assert!(log.live().is_some() || trial(&log).stage.is_none());

            let (mut ahead, mut behind) = (log.clone(), older.clone());
            ahead.merge(&older);
            behind.merge(&log);
            prop_assert_eq!((&ahead, &behind), (&log, &log));
        }
    }
}
