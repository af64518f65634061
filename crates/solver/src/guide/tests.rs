//! Each bound on its own against plain search. In the solver a quicker search could hide its faults.

use proptest::prelude::*;
use teratrias_puzzle::arbitrary::{board, config, run};
use teratrias_puzzle::{Cell, Level, Run, Scene, State, Status};

use super::{Blind, Guide, Relay, Tour, plans};
use crate::cost::{Cost, NEVER, Work, least};
use crate::search::{Record, Search, Searching};
use crate::space::{Site, Space};
use crate::task::{Goal, Task};

const CACHE_BYTES: usize = 1 << 20;

/// Boards that plain search cannot settle within this are passed over.
const PLAIN_WORK: Work = 60_000;

fn finish(mut search: impl Searching, work: Work) -> Option<Record> {
    let mut record = Record {
        to_beat: NEVER,
        route: None,
    };
    (search.advance(work, &mut record) >= record.to_beat).then_some(record)
}

fn bound(mut guide: impl Guide, state: &State, plans: &[Vec<Site>]) -> Cost {
    let mut space = Space::new(state, Task::WIN);
    let roots: Vec<_> = plans.iter().map(|plan| space.with_sites(plan)).collect();
    least(roots.into_iter().map(|root| {
        space.look_at(root);
        guide.estimate(space.view(), state.player())
    }))
}

/// Each position on a shortest route, with its true cost.
fn along(start: &State, route: &Run, cost: Cost) -> Vec<(State, Cost)> {
    let mut state = start.clone();
    let mut step = |&action| {
        let before = (
            state.clone(),
            cost - (state.moves() - start.moves()) as Cost,
        );
        state.apply(action).unwrap();
        before
    };
    route.iter().map(&mut step).collect()
}

/// Plain search finds a shortest route, and no bound may exceed what is left of it anywhere.
fn check_bounds(start: &State) -> Result<(), TestCaseError> {
    let truth = finish(Search::new(start, Task::WIN, Blind), PLAIN_WORK);
    let Some(truth) = truth.filter(|_| start.status() == Status::Playing) else {
        return Ok(());
    };
    for (state, cost) in along(start, &truth.route.unwrap_or_default(), truth.to_beat) {
        prop_assert!(bound(Relay::new(Goal::Win, CACHE_BYTES), &state, &[Vec::new()]) <= cost);
        if let Some(plans) = plans(&state, usize::MAX).filter(|plans| plans.len() < 50) {
            prop_assert!(bound(Tour::new(CACHE_BYTES), &state, &plans) <= cost);
        }
    }

    let relay = Search::new(start, Task::WIN, Relay::new(Goal::Win, CACHE_BYTES));
    prop_assert_eq!(finish(relay, Work::MAX).unwrap().to_beat, truth.to_beat);
    if let Some(plans) = plans(start, usize::MAX) {
        let tour = Search::with_plans(start, Task::WIN, Tour::new(CACHE_BYTES), plans);
        prop_assert!(
            finish(tour, 5 * PLAIN_WORK).is_none_or(|found| found.to_beat == truth.to_beat)
        );
    }
    Ok(())
}

#[test]
fn a_player_may_hook_from_a_cell_to_which_no_move_leads_any_more() {
    // The best route freezes the middle, and hooks from there before sliding off.
    let file = r#"{
        "terrain": [".....", ".....", "A....", ".....", "....."],
        "items":   ["..@..", "..F..", "..K..", ".....", "..a.."]
    }"#;
    let level: Level = file.parse().unwrap();
    check_bounds(level.board.start()).unwrap();
}

#[test]
fn a_site_in_a_gate_that_has_lost_its_plate_is_no_errand() {
    let file = r#"{"terrain": ["..A", "__+"], "items": ["@Fa", "..."]}"#;
    let level: Level = file.parse().unwrap();
    let plan = vec![Site::At(Cell::new(2, 1))];
    // One slide to the key, over a cell that the relaxed board still counts as frozen.
    assert_eq!(
        bound(Tour::new(CACHE_BYTES), level.board.start(), &[plan]),
        1
    );
}

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn no_bound_is_ever_above_the_truth(board in board(2..=6, 1..=3, 0..=2), opening in run(10)) {
        check_bounds(&board.replay(&opening).state)?;
    }

    #[test]
    fn nor_where_tools_crowd_a_tiny_board(board in board(1..=5, 1..=2, 2..=3).prop_filter("tiny", |board| board.start().size().area() <= 10)) {
        check_bounds(board.start())?;
    }

    #[test]
    fn the_relay_bound_holds_for_the_nearer_goals(board in board(2..=6, 1..=3, 0..=2)) {
        for goal in [Goal::HoldKey, Goal::FillHole] {
            let task = Task { goal, ..Task::WIN };
            if let Some(truth) = finish(Search::new(board.start(), task, Blind), PLAIN_WORK) {
                let relay = Search::new(board.start(), task, Relay::new(goal, CACHE_BYTES));
                prop_assert_eq!(finish(relay, Work::MAX).unwrap().to_beat, truth.to_beat);
            }
        }
    }
}
