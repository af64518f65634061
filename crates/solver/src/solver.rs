//! Several searches that take turns and share their best route.
//!
//! No one heuristic suits every board. [`Tour`] is nearly exact but slow to compute, and [`DeliveryBound`] is
//! weak but quick. Neither finds a route before it has a proof, so searches by [`WalkEstimate`] run beside
//! them.

use itertools::Itertools;
use teratrias_puzzle::{Moves, Run, State, Status};

use crate::cost::{Cost, NEVER, Work};
use crate::heuristic::{DeliveryBound, Heuristic, NoHeuristic, Tour, WalkEstimate, plans};
use crate::search::{BestRoute, ResumableSearch, Search};
use crate::simplify::simplify;
use crate::task::{Goal, Task};
use crate::{Answer, Method, Options, Solution, Verdict};

/// The work of one turn: short enough that limits are noticed before a table grows past them.
const TURN: Work = 256;

/// The relative share of the work that each search gets.
const MAIN_SHARE: Work = 12;
const SIDE_SHARE: Work = 2;
const WALK_SHARE: Work = 2;

struct ScheduledSearch {
    search: Box<dyn ResumableSearch>,
    is_admissible: bool,
    share: Work,
    footprint: usize,
}

fn schedule<G: Heuristic + 'static>(search: Search<G>, share: Work) -> ScheduledSearch {
    ScheduledSearch {
        search: Box::new(search),
        is_admissible: G::IS_ADMISSIBLE,
        share,
        footprint: 0,
    }
}

/// An anytime search for the fewest moves that win.
///
/// It has no clock: call [`Solver::advance`] for as long as there is time, and read
/// [`Solver::answer`] whenever it is wanted.
pub struct Solver {
    start: State,
    memory: usize,
    searches: Vec<ScheduledSearch>,
    best_route: BestRoute,
    lower_bound: Cost,
    /// The positions reached, by searches that have been stopped too.
    states: u64,
    work: Work,
}

impl Solver {
    /// A solver for the position `start`, which may be in mid-stage.
    pub fn new(start: &State, options: Options) -> Self {
        Self::for_task(start, Task::WIN, options)
    }

    pub(crate) fn for_task(start: &State, task: Task, options: Options) -> Self {
        let to_beat = options.most_moves.map_or(NEVER, |moves| {
            Cost::try_from(moves).unwrap_or(NEVER).saturating_add(1)
        });
        let mut solver = Self {
            start: start.clone(),
            memory: options.memory,
            searches: Vec::new(),
            best_route: BestRoute {
                to_beat,
                route: None,
            },
            lower_bound: 0,
            states: 0,
            work: 0,
        };
        match start.status() {
            Status::Playing => solver.searches = searches(start, task, options),
            Status::Won => {
                solver.best_route.to_beat = 0;
                solver.best_route.route = Some(Run::default());
            }
            Status::Lost => solver.lower_bound = NEVER,
        }
        for scheduled in &solver.searches {
            solver.states += scheduled.search.states();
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
        let BestRoute { to_beat, route } = &self.best_route;
        route.is_some().then_some((*to_beat).into())
    }

    /// What is known so far.
    pub fn answer(&self) -> Answer {
        let moves = Moves::from(self.best_route.to_beat);
        let solution = self.best_route.route.as_ref().map(|run| Solution {
            run: simplify(&self.start, run),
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
            states: self.states,
        }
    }

    fn is_proved(&self) -> bool {
        self.lower_bound >= self.best_route.to_beat
    }

    fn is_searching(&self) -> bool {
        !self.is_proved() && !self.searches.is_empty()
    }

    fn take_turn(&mut self) {
        let work_for_share = |each: &&ScheduledSearch| each.search.work() * MAIN_SHARE / each.share;
        let Some(index) = self.searches.iter().position_min_by_key(work_for_share) else {
            return;
        };
        let scheduled = &mut self.searches[index];
        let (work, states) = (scheduled.search.work(), scheduled.search.states());
        let lowest_priority = scheduled.search.advance(TURN, &mut self.best_route);
        self.work += 1 + scheduled.search.work() - work;
        self.states += scheduled.search.states() - states;
        scheduled.footprint = scheduled.search.footprint();
        if scheduled.is_admissible {
            self.lower_bound = self.lower_bound.max(lowest_priority);
        }
        if lowest_priority == NEVER {
            self.searches.remove(index);
        }
    }

    /// Stops the search that takes the most memory for its share, until the rest fit.
    fn keep_within_memory(&mut self) {
        // An eighth is left for what the allocator wastes, and for small tables not counted.
        let allowed = self.memory - self.memory / 8;
        let memory_for_share = |each: &&ScheduledSearch| each.footprint as Work / each.share;
        while allowed < self.searches.iter().map(|each| each.footprint).sum()
            && let Some(index) = self.searches.iter().position_max_by_key(memory_for_share)
        {
            self.searches.remove(index);
        }
    }
}

fn searches(start: &State, task: Task, options: Options) -> Vec<ScheduledSearch> {
    if options.method == Method::Plain {
        return vec![schedule(Search::new(start, task, NoHeuristic), MAIN_SHARE)];
    }
    let cache = options.memory / 16;
    let delivery = Search::new(start, task, DeliveryBound::new(task.goal, cache));
    if task.goal != Goal::Win {
        return vec![schedule(delivery, MAIN_SHARE)];
    }

    let walk = |task| Search::new(start, task, WalkEstimate::new(cache));
    // Without Put there are few positions, so this search finds routes early.
    let mut searches = vec![schedule(walk(task.without_put()), WALK_SHARE)];
    searches.extend(task.put.then(|| schedule(walk(task), WALK_SHARE)));
    if let Some(plans) = plans(start, options.memory) {
        let tour = Search::with_plans(start, task, Tour::new(4 * cache), plans);
        searches.extend([schedule(tour, MAIN_SHARE), schedule(delivery, SIDE_SHARE)]);
    } else {
        searches.push(schedule(delivery, MAIN_SHARE));
    }
    searches
}

/// Searches until the answer is proved, or `work` or memory runs out.
pub fn solve(start: &State, options: Options, work: Work) -> Answer {
    let mut solver = Solver::new(start, options);
    solver.advance(work);
    solver.answer()
}
