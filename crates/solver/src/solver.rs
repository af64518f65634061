//! Several searches that take turns and share their best route.
//!
//! No one guide suits every board. The tour bound is nearly exact but slow to work out, the relay
//! bound is weak but quick, and neither finds anything before it has a proof; the scouts do.

use teratrias_puzzle::{Moves, Run, State, Status};

use crate::cost::{Cost, NEVER, Work};
use crate::guide::{Blind, Guide, Kind, Relay, Scout, Tour, plans};
use crate::search::{Record, Search, Searching};
use crate::task::{Goal, Task};
use crate::tidy::tidy;
use crate::{Answer, Method, Options, Solution, Verdict};

/// The work of one turn: short enough that limits are noticed before a table grows past them.
const TURN: Work = 256;

/// How the work is shared out.
const MAIN_SHARE: Work = 12;
const SIDE_SHARE: Work = 2;
const SCOUT_SHARE: Work = 2;

struct Runner {
    search: Box<dyn Searching>,
    kind: Kind,
    share: Work,
    footprint: usize,
}

impl Runner {
    fn new<G: Guide + 'static>(search: Search<G>, share: Work) -> Self {
        Self {
            search: Box::new(search),
            kind: G::KIND,
            share,
            footprint: 0,
        }
    }
}

/// An anytime search for the fewest moves that win.
///
/// It has no clock: call [`Solver::advance`] for as long as there is time, and read
/// [`Solver::answer`] whenever it is wanted.
pub struct Solver {
    start: State,
    memory: usize,
    runners: Vec<Runner>,
    record: Record,
    lower_bound: Cost,
    /// Of the searches that have ended.
    retired_states: u64,
    work: Work,
}

impl Solver {
    /// A solver for the position `start`, which may be in mid-stage.
    pub fn new(start: &State, options: Options) -> Self {
        Self::for_task(start, Task::WIN, options)
    }

    pub(crate) fn for_task(start: &State, task: Task, options: Options) -> Self {
        let most_moves = options
            .most_moves
            .and_then(|moves| Cost::try_from(moves).ok());
        let mut solver = Self {
            start: start.clone(),
            memory: options.memory,
            runners: Vec::new(),
            record: Record {
                to_beat: most_moves.map_or(NEVER, |moves| moves.saturating_add(1)),
                route: None,
            },
            lower_bound: 0,
            retired_states: 0,
            work: 0,
        };
        match start.status() {
            Status::Playing => solver.runners = runners(start, task, options),
            Status::Won => {
                solver.record = Record {
                    to_beat: 0,
                    route: Some(Run::default()),
                }
            }
            Status::Lost => solver.lower_bound = NEVER,
        }
        solver
    }

    /// Searches for about `work`. Returns whether more could still change the answer: not once it is
    /// proved, and not once memory has run out.
    pub fn advance(&mut self, work: Work) -> bool {
        let end = self.work.saturating_add(work);
        while self.is_searching() && self.work < end {
            self.take_turn();
            self.keep_within_memory();
        }
        self.is_searching()
    }

    /// The work done so far.
    pub fn work(&self) -> Work {
        self.work
    }

    /// The moves of the best solution so far. Cheaper to ask than [`Solver::answer`].
    pub fn best_moves(&self) -> Option<Moves> {
        self.record
            .route
            .is_some()
            .then(|| self.record.to_beat.into())
    }

    /// What is known so far.
    pub fn answer(&self) -> Answer {
        let moves = Moves::from(self.record.to_beat);
        let solution = self.record.route.as_ref().map(|run| Solution {
            run: tidy(&self.start, run),
            moves,
        });
        let verdict = match (self.is_proved(), solution.is_some()) {
            (true, true) => Verdict::Optimal,
            (false, true) => Verdict::Found,
            (true, false) => Verdict::Unsolvable,
            (false, false) => Verdict::Unknown,
        };
        Answer {
            verdict,
            solution,
            lower_bound: (verdict != Verdict::Unsolvable)
                .then(|| moves.min(self.lower_bound.into())),
            states: self.retired_states
                + self
                    .runners
                    .iter()
                    .map(|runner| runner.search.states())
                    .sum::<u64>(),
        }
    }

    fn is_proved(&self) -> bool {
        self.lower_bound >= self.record.to_beat
    }

    fn is_searching(&self) -> bool {
        !self.is_proved() && !self.runners.is_empty()
    }

    fn take_turn(&mut self) {
        let due = |&index: &usize| {
            self.runners[index].search.work() * MAIN_SHARE / self.runners[index].share
        };
        let Some(index) = (0..self.runners.len()).min_by_key(due) else {
            return;
        };
        let runner = &mut self.runners[index];
        let before = runner.search.work();
        let frontier = runner.search.advance(TURN, &mut self.record);
        self.work += 1 + runner.search.work() - before;
        runner.footprint = runner.search.footprint();
        if runner.kind == Kind::Bound {
            self.lower_bound = self.lower_bound.max(frontier);
        }
        if frontier == NEVER {
            self.retire(index);
        }
    }

    /// Ends the search that takes the most memory for its share, until the rest fit.
    fn keep_within_memory(&mut self) {
        // An eighth is left for what the allocator wastes, and for small tables not counted.
        let allowed = self.memory - self.memory / 8;
        while self
            .runners
            .iter()
            .map(|runner| runner.footprint)
            .sum::<usize>()
            > allowed
        {
            let burden =
                |&index: &usize| self.runners[index].footprint as Work / self.runners[index].share;
            let Some(index) = (0..self.runners.len()).max_by_key(burden) else {
                return;
            };
            self.retire(index);
        }
    }

    fn retire(&mut self, index: usize) {
        self.retired_states += self.runners.remove(index).search.states();
    }
}

fn runners(start: &State, task: Task, options: Options) -> Vec<Runner> {
    if options.method == Method::Plain {
        return vec![Runner::new(Search::new(start, task, Blind), MAIN_SHARE)];
    }
    let cache = options.memory / 16;
    let relay = Search::new(start, task, Relay::new(task.goal, cache));
    if task.goal != Goal::Win {
        return vec![Runner::new(relay, MAIN_SHARE)];
    }

    let scout = |task| Runner::new(Search::new(start, task, Scout::new(cache)), SCOUT_SHARE);
    // Without Put there are few positions, so this scout gets far.
    let mut runners = vec![scout(Task { put: false, ..task })];
    runners.extend(task.put.then(|| scout(task)));
    match plans(start, options.memory) {
        Some(plans) => runners.extend([
            Runner::new(
                Search::with_plans(start, task, Tour::new(4 * cache), plans),
                MAIN_SHARE,
            ),
            Runner::new(relay, SIDE_SHARE),
        ]),
        None => runners.push(Runner::new(relay, MAIN_SHARE)),
    }
    runners
}

/// Searches until the answer is proved, or `work` or memory runs out.
pub fn solve(start: &State, options: Options, work: Work) -> Answer {
    let mut solver = Solver::new(start, options);
    solver.advance(work);
    solver.answer()
}
