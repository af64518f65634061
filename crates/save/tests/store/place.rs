//! What the title leads with.

use teratrias_game::modes::{Mode, Timing};
use teratrias_puzzle::{Campaign, Level, Moves, StageId, StageResult};
use teratrias_save::{DayState, Place, Record, SaveStore, Slot};

use crate::memory::Memory;
use crate::{
    GOLD, NOW, TARGET, attempt, best, board, clear, clear_endless, date, give_up_endless,
    open_endless, stage,
};

fn at_stage(number: u8) -> Place {
    Place::Stage(stage(number))
}

fn clear_all(tab: &mut SaveStore, stages: impl Iterator<Item = StageId>, moves: Moves) {
    for stage in stages {
        let record = Record {
            result: StageResult::cleared(TARGET, moves, false),
            solution: "rgrx".parse().unwrap(),
            board: board().fingerprint(),
        };
        tab.update(|save| save.results.submit(stage, record));
    }
}

#[test]
fn continue_leads_from_the_start_through_each_stage_to_a_bad_ending() {
    let mut tab = Memory::default().tab();
    assert_eq!(tab.place_to_continue(), Place::Start(Campaign::Classic));
    tab.keep_attempt(&stage(1).into(), &attempt("r"));
    assert_eq!(tab.place_to_continue(), at_stage(1));
    tab.end_attempt(&stage(1).into());
    for number in 2..=18 {
        clear(&mut tab, number - 1, 25);
        assert_eq!(tab.place_to_continue(), at_stage(number));
    }
    clear(&mut tab, 18, 25);
    assert_eq!(tab.place_to_continue(), Place::Ending(Campaign::Classic));
}

#[test]
fn a_happy_ending_leads_until_it_is_read_and_then_ex_does() {
    let mut tab = Memory::default().tab();
    tab.update(|save| save.bookmark = Some(Slot::of_ending(Campaign::Classic)));
    assert_eq!(tab.place_to_continue(), Place::Start(Campaign::Classic));
    clear_all(&mut tab, Campaign::Classic.stages(), 10);
    assert_eq!(tab.place_to_continue(), Place::Ending(Campaign::Classic));
    tab.update(|save| save.bookmark = None);
    assert_eq!(tab.place_to_continue(), Place::Start(Campaign::Ex));
}

#[test]
fn with_both_campaigns_won_continue_leads_to_each_missing_gold_and_then_to_endless() {
    let mut tab = Memory::default().tab();
    let all = || Campaign::ALL.into_iter().flat_map(Campaign::stages);
    clear_all(&mut tab, all(), 11);
    for stage in all() {
        assert_eq!(tab.place_to_continue(), Place::MissingGold(stage));
        clear_all(&mut tab, [stage].into_iter(), 10);
    }
    assert_eq!(tab.place_to_continue(), Place::AllGold);
    assert_eq!(Place::AllGold.link(), "#/endless");
}

#[test]
fn continue_leads_to_a_cleared_stage_only_while_it_is_played_again() {
    let mut tab = Memory::default().tab();
    clear(&mut tab, 1, 10);
    // Watching the par run stores an empty attempt, to mark it as assisted.
    tab.keep_attempt(&stage(1).into(), &attempt(""));
    assert_eq!(tab.place_to_continue(), at_stage(2));
    tab.keep_attempt(&stage(1).into(), &attempt("r"));
    assert_eq!(tab.place_to_continue(), at_stage(1));

    let (level, slot) = (Level::new(board()), board().fingerprint().into());
    let link = tab.receive(level.clone(), None, NOW).link();
    tab.keep_attempt(&slot, &attempt(""));
    assert_eq!(tab.place_to_continue().link(), link);
    tab.clear_received(&level, best("rgrx", false), NOW);
    tab.keep_attempt(&slot, &attempt(""));
    assert_eq!(tab.place_to_continue(), at_stage(2));
}

#[test]
fn continue_leads_to_a_run_until_its_result_has_been_shown() {
    let mut tab = Memory::default().tab();
    open_endless(&mut tab, board(), NOW);
    tab.update(|save| save.bookmark = Some(Mode::Endless.into()));
    give_up_endless(&mut tab);
    assert_eq!(tab.place_to_continue(), Place::Run(Mode::Endless));
    tab.update(|save| save.bookmark = None);
    assert_eq!(tab.place_to_continue(), Place::Start(Campaign::Classic));
}

#[test]
fn a_run_that_has_been_played_leads_again_once_what_came_since_is_finished() {
    let mut tab = Memory::default().tab();
    open_endless(&mut tab, board(), NOW);
    assert_eq!(tab.place_to_continue(), Place::Start(Campaign::Classic));
    clear_endless(&mut tab, 2);

    tab.keep_attempt(&stage(1).into(), &attempt("r"));
    assert_eq!(tab.place_to_continue(), at_stage(1));
    clear(&mut tab, 1, 10);
    tab.end_attempt(&stage(1).into());
    assert_eq!(tab.place_to_continue(), Place::Run(Mode::Endless));

    tab.update(|save| (save.time_attack).begin(Mode::TimeAttack, Campaign::Classic, NOW + 1));
    tab.keep_attempt(&Mode::TimeAttack.into(), &attempt("r"));
    tab.update(|save| save.bookmark = None);
    assert_eq!(tab.place_to_continue(), Place::Run(Mode::TimeAttack));
}

#[test]
fn the_day_has_a_state_of_its_own_and_leads_only_once_it_has_passed() {
    let (mut tab, day) = (Memory::default().tab(), date("2027-01-15"));
    tab.keep_attempt(&day.into(), &attempt(""));
    assert_eq!(tab.day_state(day), DayState::Unplayed);
    tab.keep_attempt(&day.into(), &attempt("r"));
    assert_eq!(tab.day_state(day), DayState::UnderWay);

    let place = tab.place_to_continue();
    let beside = [day, day.next()].map(|today| tab.place_beside_day(place.clone(), today));
    assert_eq!(beside, [Place::Start(Campaign::Classic), Place::Day(day)]);

    tab.update(|save| save.dailies.record(day, GOLD, Timing::OnTheDay));
    assert_eq!(tab.day_state(day), DayState::Cleared(GOLD));
}
