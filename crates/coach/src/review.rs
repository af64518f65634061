//! Finds the moves of a winning run that made it longer than par.
//!
//! A position's *best total* is the moves spent plus the fewest still needed. It starts at par, ends at the
//! run's own count and never falls. A move's cost is what it adds to that total. If two positions have the same
//! total, no move between them cost anything, so bisection finds the few costly moves of a good run quickly.

use teratrias_puzzle::{Action, Moves, Run, State};
use teratrias_solver::{Options, Solver, Work};

use crate::SLICE;
use crate::routes::Routes;
use crate::{Hint, Judgement, Review};

/// The work for each position in the first round. A hard one must not hold up the easy ones.
const FIRST_WORK_LIMIT: Work = 100_000;

/// What the work limit is multiplied by from round to round.
const GROWTH: Work = 4;

/// Bounds on one position's best total.
struct TotalBounds {
    least: Moves,
    most: Moves,
    /// A route from here that ends at `most`, unless that figure comes from a later position.
    route: Option<Run>,
    /// The greatest work limit that was not enough.
    tried: Work,
}

impl TotalBounds {
    fn exact(&self) -> Option<Moves> {
        (self.least == self.most).then_some(self.most)
    }
}

pub(crate) struct ReviewJob {
    states: Vec<State>,
    totals: Vec<TotalBounds>,
    options: Options,
    work_limit: Work,
    /// The position being solved.
    current: Option<(usize, Solver)>,
}

impl ReviewJob {
    /// `states` are those of a run that wins.
    pub(crate) fn new(states: Vec<State>, routes: &Routes, options: Options) -> Self {
        let total = states.last().map_or(0, State::moves);
        let totals = states.iter().map(|state| TotalBounds {
            least: state.moves(),
            most: total,
            route: None,
            tried: 0,
        });
        let mut job = Self {
            totals: totals.collect(),
            states,
            options,
            work_limit: FIRST_WORK_LIMIT,
            current: None,
        };
        for index in 0..job.states.len() {
            if let Some(rest) = routes.best_from(&job.states[index]) {
                job.tighten_bounds(
                    index,
                    if rest.is_optimal { rest.moves } else { 0 },
                    Some((rest.moves, rest.actions)),
                );
            }
        }
        job
    }

    /// Does a slice of work, and says whether there is more to do.
    pub(crate) fn work(&mut self) -> bool {
        let Some((index, mut solver)) = self.current.take().or_else(|| self.begin_next()) else {
            return false;
        };
        let goes_on = solver.advance(SLICE);
        if goes_on && solver.work() < self.work_limit {
            self.current = Some((index, solver));
            return true;
        }
        // A search that ran out of memory would do so again.
        self.totals[index].tried = if goes_on { self.work_limit } else { Work::MAX };
        let answer = solver.answer();
        let least = answer.lower_bound.unwrap_or(Moves::MAX);
        self.tighten_bounds(
            index,
            least,
            answer
                .solution
                .as_ref()
                .map(|found| (found.moves, &found.run[..])),
        );
        true
    }

    pub(crate) fn review(&self, is_final: bool) -> Review {
        let judgement = |[before, after]: &[TotalBounds; 2]| match (
            before.exact(),
            after.exact(),
            &before.route,
        ) {
            (Some(before), Some(after), _) if before == after => Judgement::Sound,
            (Some(before), Some(after), Some(route)) => Judgement::Costly {
                cost: after - before,
                better: Hint::first_leg(route).iter().copied().collect(),
            },
            _ => Judgement::Undecided,
        };
        Review {
            judgements: self.totals.array_windows().map(judgement).collect(),
            is_final,
        }
    }

    fn begin_next(&mut self) -> Option<(usize, Solver)> {
        let open = || {
            self.totals
                .iter()
                .enumerate()
                .filter(|(_, bounds)| bounds.exact().is_none())
        };
        let least_tried = open()
            .map(|(_, bounds)| bounds.tried)
            .min()
            .filter(|&tried| tried != Work::MAX)?;
        if least_tried >= self.work_limit {
            self.work_limit = self.work_limit.saturating_mul(GROWTH);
        }
        // Take the middle of the last undecided stretch, because late positions are the quickest to solve.
        let mut due = open()
            .rev()
            .filter(|(_, bounds)| bounds.tried < self.work_limit)
            .map(|(index, _)| index);
        let last = due.next()?;
        let stretch = due
            .zip((0..last).rev())
            .take_while(|(index, expected)| index == expected)
            .count();
        let index = last - stretch / 2;

        // Only a route shorter than the known one matters.
        let state = &self.states[index];
        let better = (self.totals[index].most - state.moves()).saturating_sub(1);
        Some((index, Solver::new(state, self.options.most_moves(better))))
    }

    /// Position `index` needs at least `least` more moves, and `found` is a way to win from it.
    fn tighten_bounds(&mut self, index: usize, least: Moves, found: Option<(Moves, &[Action])>) {
        let spent = self.states[index].moves();
        if let Some((moves, route)) =
            found.filter(|(moves, _)| spent + moves < self.totals[index].most)
        {
            for earlier in self.totals[..=index]
                .iter_mut()
                .filter(|earlier| earlier.most > spent + moves)
            {
                (earlier.most, earlier.route) = (spent + moves, None);
            }
            self.totals[index].route = Some(route.iter().copied().collect());
        }
        let least = spent.saturating_add(least).min(self.totals[index].most);
        for later in &mut self.totals[index..] {
            later.least = later.least.max(least);
        }
    }
}
