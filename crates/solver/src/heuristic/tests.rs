//! Checks each bound on its own against plain search. In the whole solver, a quicker search could hide its
//! faults.

use proptest::prelude::*;
use teratrias_puzzle::arbitrary::{board, run, sampled_config};
use teratrias_puzzle::{Cell, Level, Run, Scene, State, Status};

use super::{DeliveryBound, Heuristic, NoHeuristic, Tour, plans};
use crate::cost::{Cost, NEVER, Work, least};
use crate::search::{BestRoute, ResumableSearch, Search};
use crate::space::{Site, Space};
use crate::task::{Goal, Task};

const CACHE_BYTES: usize = 1 << 20;

/// Boards that plain search cannot settle within this are passed over.
const PLAIN_WORK: Work = 60_000;

fn finish(mut search: impl ResumableSearch, work: Work) -> Option<BestRoute> {
    let mut best_route = BestRoute {
        to_beat: NEVER,
        route: None,
    };
    (search.advance(work, &mut best_route) >= best_route.to_beat).then_some(best_route)
}

fn bound(mut heuristic: impl Heuristic, state: &State, plans: &[Vec<Site>]) -> Cost {
    let mut space = Space::new(state, Task::WIN);
    let roots: Vec<_> = plans.iter().map(|plan| space.with_sites(plan)).collect();
    least(roots.into_iter().map(|root| {
        space.load(root);
        heuristic.estimate(space.view(), state.player())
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
    let truth = finish(Search::new(start, Task::WIN, NoHeuristic), PLAIN_WORK);
    let Some(truth) = truth.filter(|_| start.status() == Status::Playing) else {
        return Ok(());
    };
    for (state, cost) in along(start, &truth.route.unwrap_or_default(), truth.to_beat) {
        prop_assert!(
            bound(
                DeliveryBound::new(Goal::Win, CACHE_BYTES),
                &state,
                &[Vec::new()]
            ) <= cost
        );
        if let Some(plans) = plans(&state, usize::MAX).filter(|plans| plans.len() < 50) {
            prop_assert!(bound(Tour::new(CACHE_BYTES), &state, &plans) <= cost);
        }
    }

    let delivery = Search::new(start, Task::WIN, DeliveryBound::new(Goal::Win, CACHE_BYTES));
    prop_assert_eq!(finish(delivery, Work::MAX).unwrap().to_beat, truth.to_beat);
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
fn a_site_in_a_gate_with_no_plate_is_not_a_trip() {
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
    #![proptest_config(sampled_config(4000))]

    #[test]
    fn no_bound_overestimates(board in board(2..=6, 1..=3, 0..=2), opening in run(10)) {
        check_bounds(&board.replay(&opening).state)?;
    }

    #[test]
    fn no_bound_overestimates_on_a_tiny_board_full_of_tools(board in board(1..=5, 1..=2, 2..=3).prop_filter("tiny", |board| board.start().size().area() <= 10)) {
        check_bounds(board.start())?;
    }

    #[test]
    fn the_delivery_bound_holds_for_the_nearer_goals(board in board(2..=6, 1..=3, 0..=2)) {
        for goal in [Goal::HoldKey, Goal::FillHole] {
            let task = Task { goal, ..Task::WIN };
            if let Some(truth) = finish(Search::new(board.start(), task, NoHeuristic), PLAIN_WORK) {
                let delivery = Search::new(board.start(), task, DeliveryBound::new(goal, CACHE_BYTES));
                prop_assert_eq!(finish(delivery, Work::MAX).unwrap().to_beat, truth.to_beat);
            }
        }
    }
}
