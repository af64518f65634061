//! The next step, or the way back from a dead end.

use std::time::Duration;

use teratrias_puzzle::State;
use teratrias_solver::{Options, Solver, Verdict};

use crate::coach::SLICE;
use crate::routes::Routes;
use crate::{Hint, Outlook, Winnable};

/// After this, any route is better than waiting for the best.
const PATIENCE_FOR_PROOF: Duration = Duration::from_millis(1200);

/// After this, the coach admits that it does not know.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

/// After this, a position known to be winnable is more use than a longer wait.
const PATIENCE_WITH_A_WAY_BACK: Duration = Duration::from_secs(3);

/// For each earlier position tried on the way back.
const PATIENCE_FOR_PROBE: Duration = Duration::from_secs(1);

/// Finds out whether a position can be won, by any route.
pub(crate) struct Probe(Option<Solver>);

impl Probe {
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
    Retreating(Retreat),
}

/// A binary search over the run: whatever comes before a winnable position is winnable too.
struct Retreat {
    /// How many positions, from the start, are known to be winnable.
    winnable: usize,
    /// The first position that is a dead end or could not be decided.
    hopeless: usize,
    /// Whether the present position is proved to be a dead end.
    is_dead: bool,
    /// Whether the one at `hopeless` is.
    is_proved: bool,
    /// The search of the position in the middle, and when it began.
    probe: Option<(Probe, Duration)>,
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
                let patience = match (solver.best_moves(), winnable) {
                    (Some(_), _) => PATIENCE_FOR_PROOF,
                    (None, 0) => PATIENCE,
                    (None, _) => PATIENCE_WITH_A_WAY_BACK,
                };
                if goes_on && elapsed < patience {
                    return None;
                }
                let answer = solver.answer();
                let is_dead = answer.verdict == Verdict::Unsolvable;
                if let Some(solution) = answer.solution {
                    routes.add(now, solution.run, answer.verdict == Verdict::Optimal);
                    return Some(
                        routes
                            .best_from(now)
                            .map_or(Hint::Undecided, |rest| rest.to_hint()),
                    );
                }
                self.phase = Phase::Retreating(Retreat {
                    winnable,
                    hopeless: self.states.len() - 1,
                    is_dead,
                    is_proved: is_dead,
                    probe: None,
                });
            }
            Phase::Retreating(retreat) if retreat.winnable >= retreat.hopeless => {
                let way_back = (retreat.winnable > 0).then(|| Winnable {
                    undos: self.states.len() - retreat.winnable,
                    is_last: retreat.is_proved,
                });
                return Some(match way_back {
                    _ if retreat.is_dead => Hint::DeadEnd(way_back),
                    Some(winnable) => Hint::Doubtful(winnable),
                    None => Hint::Undecided,
                });
            }
            Phase::Retreating(retreat) => retreat.work(&self.states, routes, self.options, elapsed),
        }
        None
    }
}

impl Retreat {
    fn work(&mut self, states: &[State], routes: &Routes, options: Options, elapsed: Duration) {
        let middle = self.winnable.midpoint(self.hopeless);
        let (probe, began) = self
            .probe
            .get_or_insert_with(|| (Probe::new(&states[middle], routes, options), elapsed));
        let Some(outlook) = probe.work(elapsed.saturating_sub(*began) >= PATIENCE_FOR_PROBE) else {
            return;
        };
        self.probe = None;
        match outlook {
            Outlook::Winnable => self.winnable = middle + 1,
            Outlook::DeadEnd => {
                (self.hopeless, self.is_proved, self.is_dead) = (middle, true, true)
            }
            Outlook::Undecided => (self.hopeless, self.is_proved) = (middle, false),
        }
    }
}
