//! Routes already worked out, so that a player who follows one needs no new search.

use std::collections::VecDeque;

use teratrias_puzzle::{Action, Moves, Run, State, Status};

use crate::Hint;

const MOST_ROUTES: usize = 16;

/// The state before each accepted action, and the one after the last.
pub(crate) fn states(start: &State, actions: &[Action]) -> Vec<State> {
    let mut states = vec![start.clone()];
    let mut state = start.clone();
    for &action in actions {
        if state.apply(action).is_ok() {
            states.push(state.clone());
        }
    }
    states
}

struct Route {
    states: Vec<State>,
    actions: Run,
    is_optimal: bool,
}

impl Route {
    fn new(start: &State, actions: Run, is_optimal: bool) -> Option<Self> {
        let states = states(start, &actions);
        let wins = states.len() == actions.len() + 1 && states.last()?.status() == Status::Won;
        wins.then_some(Self {
            states,
            actions,
            is_optimal,
        })
    }

    fn rest_from(&self, state: &State) -> Option<Remainder<'_>> {
        let index = self
            .states
            .iter()
            .rposition(|on_route| on_route.is_same_position(state))?;
        let moves = self.states.last()?.moves() - self.states[index].moves();
        Some(Remainder {
            moves,
            actions: &self.actions[index..],
            is_optimal: self.is_optimal,
        })
    }
}

/// What is left of a route.
pub(crate) struct Remainder<'a> {
    pub moves: Moves,
    pub actions: &'a [Action],
    pub is_optimal: bool,
}

impl Remainder<'_> {
    pub(crate) fn to_hint(&self) -> Hint {
        Hint::Route {
            run: self.actions.iter().copied().collect(),
            moves: self.moves,
            is_optimal: self.is_optimal,
        }
    }
}

#[derive(Default)]
pub(crate) struct Routes {
    par: Option<Route>,
    /// The newest last.
    found: VecDeque<Route>,
}

impl Routes {
    /// Takes note of the par run. One that does not win is ignored.
    pub(crate) fn set_par(&mut self, start: &State, run: Run) {
        self.par = Route::new(start, run, true);
    }

    pub(crate) fn add(&mut self, start: &State, run: Run, is_optimal: bool) {
        if self.found.len() == MOST_ROUTES {
            self.found.pop_front();
        }
        self.found.extend(Route::new(start, run, is_optimal));
    }

    /// The shortest known way on from `state`, by moves and then by actions.
    ///
    /// Each hint followed makes that pair smaller, so hints cannot lead in a circle of free actions.
    pub(crate) fn best_from(&self, state: &State) -> Option<Remainder<'_>> {
        let rests = || {
            self.par
                .iter()
                .chain(&self.found)
                .filter_map(|route| route.rest_from(state))
        };
        let best = rests().min_by_key(|rest| (rest.moves, rest.actions.len()))?;
        Some(Remainder {
            is_optimal: rests().any(|rest| rest.is_optimal),
            ..best
        })
    }
}
