//! A state of the puzzle as the board draws it. A move wakes only the fields that it changed.

use leptos::prelude::*;
use teratrias_game::play::Outcome;
use teratrias_puzzle::{Cell, Grid, Item, Letter, Moves, Scene, State, Status, Terrain};

pub use self::ShownStoreFields as PositionFields;
use super::set_if_changed;

pub type Position = reactive_stores::Store<Shown>;

#[derive(reactive_stores::Store)]
pub struct Shown {
    /// All of it, for asking the rules what an action would do. Every move changes this field.
    state: State,
    terrain: Grid<Terrain>,
    items: Grid<Option<Item>>,
    gates_open: bool,
    player: Cell,
    held: Option<Item>,
    keys_left: Vec<Letter>,
    moves: Moves,
    status: Status,
    last_outcome: Option<LastOutcome>,
}

/// What led to the state. Its serial number tells it from an equal outcome before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastOutcome {
    pub serial: u32,
    pub outcome: Outcome,
}

pub fn new_position(state: &State) -> Position {
    Position::new(Shown {
        state: state.clone(),
        terrain: state.terrain_layer().clone(),
        items: state.item_layer().clone(),
        gates_open: state.gates_open(),
        player: state.player(),
        held: state.held(),
        keys_left: state.keys_left().to_vec(),
        moves: state.moves(),
        status: state.status(),
        last_outcome: None,
    })
}

/// Shows `state`, on a board of the same size. With an outcome, the change is animated.
pub fn show(position: Position, state: &State, outcome: Option<Outcome>) {
    position.last_outcome().update(|last| {
        let serial = last.as_ref().map_or(0, |last| last.serial.wrapping_add(1));
        *last = outcome.map(|outcome| LastOutcome { serial, outcome });
    });
    set_if_changed(position.state(), state);
    set_if_changed(position.terrain(), state.terrain_layer());
    set_if_changed(position.items(), state.item_layer());
    set_if_changed(position.gates_open(), &state.gates_open());
    set_if_changed(position.player(), &state.player());
    set_if_changed(position.held(), &state.held());
    set_if_changed(position.keys_left(), &state.keys_left().to_vec());
    set_if_changed(position.moves(), &state.moves());
    set_if_changed(position.status(), &state.status());
}
