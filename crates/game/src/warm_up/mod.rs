//! A tiny room for each element, and what to do next in it.

mod step;

use teratrias_puzzle::{Action, Direction, Level, State, Status};

pub use self::step::{Control, Controller, Step};
use crate::elements::Element;

/// One a line, in the order of [`Element::ALL`].
const ROOMS: &str = include_str!("rooms.jsonl");

/// A room that cannot be cleared without `element`. If it has a budget, a clear must keep within that.
pub fn room(element: Element) -> Option<Level> {
    let mut rooms = Element::ALL.into_iter().zip(ROOMS.lines());
    rooms.find(|&(it, _)| it == element)?.1.parse().ok()
}

/// Every action, with those that a newcomer would think of first at the front.
pub fn actions() -> impl Iterator<Item = Action> {
    let toward = [Action::Move, Action::UseToward, Action::Throw];
    let toward = toward.into_iter().flat_map(|it| Direction::ALL.map(it));
    [Action::Use, Action::Get, Action::Put]
        .into_iter()
        .chain(toward)
}

/// The first of the fewest actions that clear `room` from `start`. `None` in a dead end.
///
/// A room has so few positions that looking at them all is quicker than asking the coach's worker.
pub fn next_action(room: &Level, start: &State) -> Option<Action> {
    let (mut reached, mut looked_at) = (vec![(start.clone(), None)], 0);
    while let Some((state, first)) = reached.get(looked_at).cloned() {
        looked_at += 1;
        for action in actions() {
            let mut next = state.clone();
            if next.apply(action).is_err() || room.budget.is_some_and(|most| next.moves() > most) {
                continue;
            }
            let is_no_worse = |(seen, _): &(State, _)| {
                seen.is_same_position(&next)
                    && (room.budget.is_none() || seen.moves() <= next.moves())
            };
            match next.status() {
                Status::Won => return first.or(Some(action)),
                Status::Playing if !reached.iter().any(is_no_worse) => {
                    reached.push((next, first.or(Some(action))));
                }
                _ => {}
            }
        }
    }
    None
}
