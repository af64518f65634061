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

/// For each earlier position tried on the way back from a dead end.
const PATIENCE_FOR_PROBE: Duration = Duration::from_millis(1500);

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
    Solving(Solver),
    Retreating(Retreat),
}

/// A binary search over the run: whatever comes before a winnable position is winnable too.
struct Retreat {
    /// How many positions, from the start, are known to be winnable.
    winnable: usize,
    /// The first position that is a dead end or could not be decided.
    hopeless: usize,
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
                None => self.phase = Phase::Solving(Solver::new(now, self.options)),
            },
            Phase::Solving(solver) => {
                let goes_on = solver.advance(SLICE);
                let patience = if solver.best_moves().is_some() {
                    PATIENCE_FOR_PROOF
                } else {
                    PATIENCE
                };
                if goes_on && elapsed < patience {
                    return None;
                }
                let answer = solver.answer();
                if answer.verdict != Verdict::Unsolvable {
                    if let Some(solution) = answer.solution {
                        routes.add(now, solution.run, answer.verdict == Verdict::Optimal);
                    }
                    return Some(
                        routes
                            .best_from(now)
                            .map_or(Hint::Undecided, |rest| rest.to_hint()),
                    );
                }
                let known = self
                    .states
                    .iter()
                    .rposition(|state| routes.best_from(state).is_some());
                let (winnable, hopeless) =
                    (known.map_or(0, |index| index + 1), self.states.len() - 1);
                self.phase = Phase::Retreating(Retreat {
                    winnable,
                    hopeless,
                    is_proved: true,
                    probe: None,
                });
            }
            Phase::Retreating(retreat) if retreat.winnable >= retreat.hopeless => {
                let undos = self.states.len() - retreat.winnable;
                let winnable = Winnable {
                    undos,
                    is_last: retreat.is_proved,
                };
                return Some(Hint::DeadEnd((retreat.winnable > 0).then_some(winnable)));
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
            Outlook::DeadEnd => (self.hopeless, self.is_proved) = (middle, true),
            Outlook::Undecided => (self.hopeless, self.is_proved) = (middle, false),
        }
    }
}
