//! The next step, or the way back from a dead end.

use std::time::Duration;

use teratrias_puzzle::State;
use teratrias_solver::{Options, Solver, Verdict};

use crate::SLICE;
use crate::routes::Routes;
use crate::{Hint, Outlook, Winnable};

/// After this, the best route so far is given without a proof.
const PROOF_TIME_LIMIT: Duration = Duration::from_millis(1200);

/// After this, the coach answers that it does not know.
pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(10);

/// After this with no route, the coach offers to undo to a position that is known to be winnable.
const TIME_LIMIT_BEFORE_UNDO: Duration = Duration::from_secs(3);

/// The time allowed for each earlier position that the binary search tries.
const TIME_LIMIT_FOR_EACH_POSITION: Duration = Duration::from_secs(1);

/// Finds out whether a position can be won, by any route.
pub(crate) struct WinnableCheck(Option<Solver>);

impl WinnableCheck {
    pub(crate) fn new(state: &State, routes: &Routes, options: Options) -> Self {
        Self(
            routes
                .best_from(state)
                .is_none()
                .then(|| Solver::new(state, options)),
        )
    }

    pub(crate) fn work(&mut self, is_out_of_time: bool) -> Option<Outlook> {
        let Some(solver) = &mut self.0 else {
            return Some(Outlook::Winnable);
        };
        let goes_on = solver.advance(SLICE) && !is_out_of_time;
        match solver.best_moves() {
            Some(_) => Some(Outlook::Winnable),
            None if goes_on => None,
            None if solver.answer().verdict == Verdict::Unsolvable => Some(Outlook::DeadEnd),
            None => Some(Outlook::Undecided),
        }
    }
}

pub(crate) struct HintJob {
    /// The positions of the run; the present one is last.
    states: Vec<State>,
    options: Options,
    phase: Phase,
}

enum Phase {
    Start,
    Solving {
        solver: Solver,
        /// How many positions, from the start, are known to be winnable.
        winnable: usize,
    },
    SearchingBack(UndoSearch),
}

/// A binary search over the run: whatever comes before a winnable position is winnable too.
struct UndoSearch {
    /// How many positions, from the start, are known to be winnable.
    winnable: usize,
    /// The first position that is a dead end or could not be decided.
    first_not_winnable: usize,
    /// Whether the present position is proved to be a dead end.
    is_dead_end: bool,
    /// Whether the one at `first_not_winnable` is proved to be a dead end.
    is_proved: bool,
    /// The search of the position in the middle, and when it began.
    check: Option<(WinnableCheck, Duration)>,
}

impl HintJob {
    pub(crate) fn new(states: Vec<State>, options: Options) -> Self {
        Self {
            states,
            options,
            phase: Phase::Start,
        }
    }

    pub(crate) fn work(&mut self, routes: &mut Routes, elapsed: Duration) -> Option<Hint> {
        let Some(now) = self.states.last() else {
            return Some(Hint::Undecided);
        };
        match &mut self.phase {
            Phase::Start => match routes.best_from(now) {
                Some(rest) => return Some(rest.to_hint()),
                None => {
                    let on_a_route = |state| routes.best_from(state).is_some();
                    self.phase = Phase::Solving {
                        solver: Solver::new(now, self.options),
                        winnable: self
                            .states
                            .iter()
                            .rposition(on_a_route)
                            .map_or(0, |at| at + 1),
                    };
                }
            },
            &mut Phase::Solving {
                ref mut solver,
                winnable,
            } => {
                let goes_on = solver.advance(SLICE);
                let time_limit = match (solver.best_moves(), winnable) {
                    (Some(_), _) => PROOF_TIME_LIMIT,
                    (None, 0) => TIME_LIMIT,
                    (None, _) => TIME_LIMIT_BEFORE_UNDO,
                };
                if goes_on && elapsed < time_limit {
                    return None;
                }
                let answer = solver.answer();
                let is_dead_end = answer.verdict == Verdict::Unsolvable;
                if let Some(solution) = answer.solution {
                    routes.add(now, solution.run, answer.verdict == Verdict::Optimal);
                    return Some(
                        routes
                            .best_from(now)
                            .map_or(Hint::Undecided, |rest| rest.to_hint()),
                    );
                }
                self.phase = Phase::SearchingBack(UndoSearch {
                    winnable,
                    first_not_winnable: self.states.len() - 1,
                    is_dead_end,
                    is_proved: is_dead_end,
                    check: None,
                });
            }
            Phase::SearchingBack(search) if search.winnable >= search.first_not_winnable => {
                let way_back = (search.winnable > 0).then(|| Winnable {
                    undos: self.states.len() - search.winnable,
                    is_last: search.is_proved,
                });
                return Some(match way_back {
                    _ if search.is_dead_end => Hint::DeadEnd(way_back),
                    Some(winnable) => Hint::Doubtful(winnable),
                    None => Hint::Undecided,
                });
            }
            Phase::SearchingBack(search) => {
                search.work(&self.states, routes, self.options, elapsed)
            }
        }
        None
    }
}

impl UndoSearch {
    fn work(&mut self, states: &[State], routes: &Routes, options: Options, elapsed: Duration) {
        let middle = self.winnable.midpoint(self.first_not_winnable);
        let (check, began) = self.check.get_or_insert_with(|| {
            (
                WinnableCheck::new(&states[middle], routes, options),
                elapsed,
            )
        });
        let Some(outlook) =
            check.work(elapsed.saturating_sub(*began) >= TIME_LIMIT_FOR_EACH_POSITION)
        else {
            return;
        };
        self.check = None;
        match outlook {
            Outlook::Winnable => self.winnable = middle + 1,
            Outlook::DeadEnd => {
                (self.first_not_winnable, self.is_proved, self.is_dead_end) = (middle, true, true)
            }
            Outlook::Undecided => (self.first_not_winnable, self.is_proved) = (middle, false),
        }
    }
}
