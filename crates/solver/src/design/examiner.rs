//! Asking the solver about a board, one question at a time.

use teratrias_puzzle::{Board, Moves, State};

use super::Element;
use crate::task::Task;
use crate::{Answer, Options, Solution, Solver, Verdict, Work};

/// What it takes to set up a search, which the search itself does not count.
const SETTING_UP: Work = 40;

/// Limits that let a search end early.
#[derive(Clone, Copy, Default)]
pub(super) struct Cutoffs {
    /// Longer solutions are ignored.
    up_to: Option<Moves>,
    /// The search stops at the first solution that is this short.
    enough: Option<Moves>,
}

/// What may be spent on each question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// How to search.
    pub options: Options,
    /// The most work.
    pub work: Work,
}

/// What happens to a stage when something is taken away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Par rises, or no solution is left.
    ParRises,
    /// Par falls: the terrain was in the way.
    ParFalls,
    /// Par stays, but the shortest route found there does not win at par in the real stage.
    RouteFails,
    /// It makes no difference, as this solution without it shows.
    Idle(Solution),
    /// The solver could not tell.
    Undecided,
}

impl Finding {
    /// Whether it is proved that the thing matters.
    pub fn matters(&self) -> bool {
        matches!(self, Self::ParRises | Self::ParFalls | Self::RouteFails)
    }
}

/// Asks the design questions singly, and adds up the work that they take.
#[derive(Clone, Debug)]
pub struct Examiner {
    effort: Effort,
    spent: Work,
}

impl Examiner {
    /// An examiner that spends at most `effort` on each question.
    pub fn new(effort: Effort) -> Self {
        Self { effort, spent: 0 }
    }

    /// The work of all the questions so far.
    pub fn spent(&self) -> Work {
        self.spent
    }

    /// The fewest moves that win, if that is at most `up_to`.
    pub fn par(&mut self, board: &Board, up_to: Moves) -> Answer {
        let cutoffs = Cutoffs {
            up_to: Some(up_to),
            enough: None,
        };
        self.ask(board.start(), Task::WIN, cutoffs)
    }

    /// What happens to a board of this `par` when `element` is taken away.
    pub fn without(&mut self, board: &Board, element: Element, par: Moves) -> Finding {
        match (element, element.remove_from(board)) {
            (_, None) => Finding::Undecided,
            (Element::Ground(_), Some(other)) => self.ground_finding(board, &other, par),
            (Element::Tool(..) | Element::Throwing, Some(other)) => {
                self.help_finding(&other, Task::WIN, par)
            }
        }
    }

    /// What happens to a board of this `par` when Put is forbidden.
    pub fn without_put(&mut self, board: &Board, par: Moves) -> Finding {
        let task = Task {
            put: false,
            ..Task::WIN
        };
        self.help_finding(board, task, par)
    }

    /// Searches until the answer is proved, or good enough.
    pub(super) fn ask(&mut self, start: &State, task: Task, cutoffs: Cutoffs) -> Answer {
        const SLICE: Work = 1000;
        let Effort { options, work } = self.effort;
        let options = cutoffs
            .up_to
            .map_or(options, |moves| options.most_moves(moves));
        let mut solver = Solver::for_task(start, task, options);
        let has_enough = |solver: &Solver| {
            solver
                .best_moves()
                .zip(cutoffs.enough)
                .is_some_and(|(best, enough)| best <= enough)
        };
        while solver.advance(SLICE) && solver.work() < work && !has_enough(&solver) {}
        self.spent += SETTING_UP + solver.work();
        solver.answer()
    }

    /// A tool, throwing or Put matters only if par rises without it.
    fn help_finding(&mut self, without: &Board, task: Task, par: Moves) -> Finding {
        let cutoffs = Cutoffs {
            up_to: Some(par),
            enough: Some(par),
        };
        let answer = self.ask(without.start(), task, cutoffs);
        match answer.solution {
            Some(solution) => Finding::Idle(solution),
            None if answer.verdict == Verdict::Unsolvable => Finding::ParRises,
            None => Finding::Undecided,
        }
    }

    /// Terrain may matter by helping or by hindering.
    fn ground_finding(&mut self, real: &Board, without: &Board, par: Moves) -> Finding {
        let cutoffs = Cutoffs {
            up_to: Some(par),
            enough: par.checked_sub(1),
        };
        let answer = self.ask(without.start(), Task::WIN, cutoffs);
        match (answer.verdict, answer.solution) {
            (Verdict::Unsolvable, _) => Finding::ParRises,
            (_, Some(solution)) if solution.moves < par => Finding::ParFalls,
            (Verdict::Optimal, Some(solution)) => {
                match real.replay(&solution.run).winning_moves() {
                    Some(moves) if moves == par => Finding::Idle(solution),
                    _ => Finding::RouteFails,
                }
            }
            _ => Finding::Undecided,
        }
    }
}
