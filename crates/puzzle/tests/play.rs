//! Properties of play: refusals, undo, redo, restart and saved histories.

use proptest::prelude::*;
use teratrias_puzzle::arbitrary::{action, board, config, run};
use teratrias_puzzle::{
    Action, Attempt, Board, Direction, Event, History, Level, MAX_ACTIONS, Refusal, Scene, State,
    Status,
};

#[derive(Clone, Copy, Debug)]
enum Input {
    Act(Action),
    Undo,
    Redo,
    Restart,
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let input = prop_oneof![
        12 => action().prop_map(Input::Act),
        3 => Just(Input::Undo),
        2 => Just(Input::Redo),
        1 => Just(Input::Restart),
    ];
    prop::collection::vec(input, 0..120)
}

fn busy_board() -> impl Strategy<Value = Board> {
    board(2..=6, 1..=3, 0..=6)
}

fn item_count(state: &State) -> usize {
    state
        .item_layer()
        .iter()
        .filter_map(|(_, item)| item)
        .chain(state.held())
        .count()
}

fn corridor() -> Board {
    r#"{"terrain": ["...A"], "items": ["@.a."]}"#.parse::<Level>().expect("a valid level").board
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn a_refused_action_changes_nothing(board in busy_board(), run in run(80)) {
        let mut attempt = Attempt::new(board);
        for &action in run.iter() {
            let (before, mut state) = (attempt.clone(), attempt.state().clone());
            let outcome = state.apply(action);
            prop_assert_eq!(&attempt.act(action), &outcome);
            if outcome.is_err() {
                prop_assert_eq!(&state, before.state());
                prop_assert_eq!(&attempt, &before);
            }
        }
    }

    #[test]
    fn play_keeps_the_board_consistent(board in busy_board(), run in run(120)) {
        let mut state = board.start().clone();
        for &action in run.iter() {
            let before = state.clone();
            let events = state.apply(action).unwrap_or_default();
            let moved = Event::GatesMoved { are_open: state.gates_open() };
            prop_assert_eq!(events.contains(&moved), state.gates_open() != before.gates_open());
            prop_assert!(item_count(&state) <= item_count(&before));
            prop_assert!((0..=2).contains(&(state.moves() - before.moves())));
            prop_assert!(before.status() == Status::Playing || state.status() == before.status());
            for (cell, item) in state.item_layer().iter() {
                prop_assert!(item.is_none() || state.terrain(cell).can_hold_item());
            }
        }
    }

    #[test]
    fn undo_and_redo_restore_the_exact_state(board in busy_board(), inputs in inputs()) {
        let mut attempt = Attempt::new(board.clone());
        let (mut states, mut at) = (vec![board.start().clone()], 0);
        for input in inputs {
            let is_new_step = match input {
                Input::Act(action) => attempt.act(action).is_ok(),
                Input::Restart => attempt.restart(),
                Input::Undo => {
                    prop_assert_eq!(attempt.undo().is_some(), at > 0);
                    at = usize::saturating_sub(at, 1);
                    false
                }
                Input::Redo => {
                    prop_assert_eq!(attempt.redo().is_some(), at + 1 < states.len());
                    at = (at + 1).min(states.len() - 1);
                    false
                }
            };
            if is_new_step {
                at += 1;
                states.truncate(at);
                states.push(attempt.state().clone());
            }
            prop_assert_eq!(attempt.state(), &states[at]);
            prop_assert_eq!(&board.replay(&attempt.run()).state, attempt.state());
        }

        let history: History = attempt.history().to_string().parse().unwrap();
        prop_assert_eq!(Attempt::resume(board, &history), Ok(attempt));
    }

    #[test]
    fn no_history_makes_resuming_panic(board in busy_board(), text in "[udlrgpxUDLRt!| é]{0,30}") {
        if let Ok(history) = text.parse::<History>()
            && let Ok(attempt) = Attempt::resume(board, &history)
        {
            prop_assert_eq!(attempt.history(), &history);
        }
    }
}

#[test]
fn a_history_from_another_board_is_refused() {
    let history = "ru".parse().unwrap();
    assert_eq!(Attempt::resume(corridor(), &history), Err(Refusal::Blocked));
}

#[test]
fn the_history_of_endless_play_stays_bounded() {
    let pace = [Direction::Right, Direction::Left].map(Action::Move);
    let mut attempt = Attempt::new(corridor());
    for _ in 0..4 {
        attempt.restart();
        for &action in pace.iter().cycle().take(MAX_ACTIONS) {
            attempt.act(action).unwrap();
        }
        assert_eq!(attempt.act(pace[0]), Err(Refusal::RunTooLong));
    }
    assert_eq!(attempt.history().done().len(), 2 * MAX_ACTIONS + 1);
    let history = attempt.history().to_string().parse().unwrap();
    assert_eq!(Attempt::resume(corridor(), &history), Ok(attempt));
}
