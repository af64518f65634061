//! Finds the par of a board that is not bundled, such as a draft or one from a link.

use std::time::Duration;

use teratrias_puzzle::{Moves, State};
use teratrias_solver::{Options, Solver, Verdict};

use crate::{Par, SLICE, Way};

/// What is not proved by then stays "best known".
const TIME_LIMIT: Duration = Duration::from_secs(20);

/// The least time before the first report of progress, and between reports. Most boards are proved sooner.
const INTERVAL: Duration = Duration::from_millis(300);

pub(crate) struct ParJob {
    solver: Solver,
    /// The moves last reported, and when.
    reported: (Option<Moves>, Duration),
}

impl ParJob {
    pub(crate) fn new(start: &State, options: Options) -> Self {
        Self {
            solver: Solver::new(start, options),
            reported: (None, Duration::ZERO),
        }
    }

    /// Searches for a moment, and says what is known if that is final or better than before.
    pub(crate) fn work(&mut self, elapsed: Duration) -> Option<Par> {
        let goes_on = self.solver.advance(SLICE) && elapsed < TIME_LIMIT;
        let (moves, when) = self.reported;
        if goes_on && (self.solver.best_moves() == moves || elapsed < when + INTERVAL) {
            return None;
        }
        self.reported = (self.solver.best_moves(), elapsed);
        let answer = self.solver.answer();
        let way = (answer.solution).map(|found| Way {
            run: found.run,
            moves: found.moves,
        });
        Some(match (answer.verdict, way) {
            (Verdict::Optimal, Some(way)) => Par::Proved(way),
            (Verdict::Unsolvable, _) => Par::Unsolvable,
            (_, best) if goes_on => Par::Searching(best),
            (_, best) => Par::Unproved(best),
        })
    }
}
