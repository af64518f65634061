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

/// Whether `actions`, which led through `states`, win with no refusal.
pub(crate) fn is_clean_win(states: &[State], actions: &[Action]) -> bool {
    (states.get(actions.len())).is_some_and(|end| end.status() == Status::Won)
}

struct Route {
    states: Vec<State>,
    actions: Run,
    is_optimal: bool,
}

impl Route {
    fn new(start: &State, actions: Run, is_optimal: bool) -> Option<Self> {
        let states = states(start, &actions);
        is_clean_win(&states, &actions).then_some(Self {
            states,
            actions,
            is_optimal,
        })
    }

    fn rest_from(&self, state: &State) -> Option<Remainder<'_>> {
        let is_here = |on_route: &State| on_route.is_same_position(state);
        let index = self.states.iter().rposition(is_here)?;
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

    /// The hint for a position on a known route.
    pub(crate) fn hint_at(&self, state: &State) -> Option<Hint> {
        self.best_from(state).map(|rest| Hint::Route {
            run: rest.actions.iter().copied().collect(),
            moves: rest.moves,
            is_optimal: rest.is_optimal,
        })
    }

    /// The shortest known way on from `state`, by moves and then by actions.
    ///
    /// Each hint followed makes that pair smaller, so hints cannot lead in a circle of free actions.
    pub(crate) fn best_from(&self, state: &State) -> Option<Remainder<'_>> {
        let routes = self.par.iter().chain(&self.found);
        let mut rests = routes.filter_map(|route| route.rest_from(state));
        let mut best = (rests.clone()).min_by_key(|rest| (rest.moves, rest.actions.len()))?;
        best.is_optimal = rests.any(|rest| rest.is_optimal);
        Some(best)
    }
}
