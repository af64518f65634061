//! Which moves of a winning run lost ground.
//!
//! Call a position's *finish* the moves spent plus the fewest still needed. It starts at par, ends at
//! the run's own count and never falls, and a move costs what it adds to it. So two positions with
//! the same finish settle all between them, and halving finds the few rises of a good run quickly.

use teratrias_puzzle::{Action, Moves, Run, State};
use teratrias_solver::{Options, Solver, Work};

use crate::coach::SLICE;
use crate::routes::Routes;
use crate::{Hint, Judgement, Review};

/// The work for each position in the first round. A hard one must not hold up the easy ones.
const FIRST_ALLOWANCE: Work = 100_000;

/// How the allowance grows from round to round.
const GROWTH: Work = 4;

/// What is known of one position's finish.
struct Finish {
    least: Moves,
    most: Moves,
    /// A route from here that ends at `most`, unless that figure comes from a later position.
    route: Option<Run>,
    /// The greatest allowance that was not enough.
    tried: Work,
}

impl Finish {
    fn exact(&self) -> Option<Moves> {
        (self.least == self.most).then_some(self.most)
    }
}

pub(crate) struct ReviewJob {
    states: Vec<State>,
    finishes: Vec<Finish>,
    options: Options,
    allowance: Work,
    /// The position being solved.
    current: Option<(usize, Solver)>,
}

impl ReviewJob {
    /// `states` are those of a run that wins.
    pub(crate) fn new(states: Vec<State>, routes: &Routes, options: Options) -> Self {
        let total = states.last().map_or(0, State::moves);
        let finishes = states.iter().map(|state| Finish {
            least: state.moves(),
            most: total,
            route: None,
            tried: 0,
        });
        let mut job = Self {
            finishes: finishes.collect(),
            states,
            options,
            allowance: FIRST_ALLOWANCE,
            current: None,
        };
        for index in 0..job.states.len() {
            if let Some(rest) = routes.best_from(&job.states[index]) {
                job.learn(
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
        if goes_on && solver.work() < self.allowance {
            self.current = Some((index, solver));
            return true;
        }
        // A search that ran out of memory would do so again.
        self.finishes[index].tried = if goes_on { self.allowance } else { Work::MAX };
        let answer = solver.answer();
        let least = answer.lower_bound.unwrap_or(Moves::MAX);
        self.learn(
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
        let judge =
            |[before, after]: &[Finish; 2]| match (before.exact(), after.exact(), &before.route) {
                (Some(before), Some(after), _) if before == after => Judgement::Sound,
                (Some(before), Some(after), Some(route)) => Judgement::Costly {
                    cost: after - before,
                    better: Hint::first_leg(route).iter().copied().collect(),
                },
                _ => Judgement::Undecided,
            };
        Review {
            judgements: self.finishes.array_windows().map(judge).collect(),
            is_final,
        }
    }

    fn begin_next(&mut self) -> Option<(usize, Solver)> {
        let open = || {
            self.finishes
                .iter()
                .enumerate()
                .filter(|(_, finish)| finish.exact().is_none())
        };
        let least_tried = open()
            .map(|(_, finish)| finish.tried)
            .min()
            .filter(|&tried| tried != Work::MAX)?;
        if least_tried >= self.allowance {
            self.allowance = self.allowance.saturating_mul(GROWTH);
        }
        // The middle of the last open stretch: late positions are the quickest to solve.
        let mut due = open()
            .rev()
            .filter(|(_, finish)| finish.tried < self.allowance)
            .map(|(index, _)| index);
        let last = due.next()?;
        let stretch = due
            .zip((0..last).rev())
            .take_while(|(index, expected)| index == expected)
            .count();
        let index = last - stretch / 2;

        // Only something better than what is known would be news.
        let state = &self.states[index];
        let better = (self.finishes[index].most - state.moves()).saturating_sub(1);
        Some((index, Solver::new(state, self.options.most_moves(better))))
    }

    /// Position `index` needs at least `least` more moves, and `found` is a way to win from it.
    fn learn(&mut self, index: usize, least: Moves, found: Option<(Moves, &[Action])>) {
        let spent = self.states[index].moves();
        if let Some((moves, route)) =
            found.filter(|(moves, _)| spent + moves < self.finishes[index].most)
        {
            for earlier in self.finishes[..=index]
                .iter_mut()
                .filter(|earlier| earlier.most > spent + moves)
            {
                (earlier.most, earlier.route) = (spent + moves, None);
            }
            self.finishes[index].route = Some(route.iter().copied().collect());
        }
        let least = spent.saturating_add(least).min(self.finishes[index].most);
        for later in &mut self.finishes[index..] {
            later.least = later.least.max(least);
        }
    }
}
