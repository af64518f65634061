//! Asking the solver about a board, one question at a time.

use teratrias_puzzle::{Board, Moves, State};

use super::{Effort, Element, Finding};
use crate::task::Task;
use crate::{Answer, Solver, Verdict, Work};

/// What it takes to set up a search, which the search itself does not count.
const SETTING_UP: Work = 40;

/// Which solutions a question is about.
#[derive(Clone, Copy, Default)]
pub(super) struct Interest {
    /// None that is longer.
    up_to: Option<Moves>,
    /// One this short settles it.
    enough: Option<Moves>,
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
        let interest = Interest {
            up_to: Some(up_to),
            enough: None,
        };
        self.ask(board.start(), Task::WIN, interest)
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
    pub(super) fn ask(&mut self, start: &State, task: Task, interest: Interest) -> Answer {
        const SLICE: Work = 1000;
        let Effort { options, work } = self.effort;
        let options = interest
            .up_to
            .map_or(options, |moves| options.most_moves(moves));
        let mut solver = Solver::for_task(start, task, options);
        let has_enough = |solver: &Solver| {
            solver
                .best_moves()
                .zip(interest.enough)
                .is_some_and(|(best, enough)| best <= enough)
        };
        while solver.advance(SLICE) && solver.work() < work && !has_enough(&solver) {}
        self.spent += SETTING_UP + solver.work();
        solver.answer()
    }

    /// A help matters only if par rises without it.
    fn help_finding(&mut self, without: &Board, task: Task, par: Moves) -> Finding {
        let interest = Interest {
            up_to: Some(par),
            enough: Some(par),
        };
        let answer = self.ask(without.start(), task, interest);
        match answer.solution {
            Some(solution) => Finding::Idle(solution),
            None if answer.verdict == Verdict::Unsolvable => Finding::ParRises,
            None => Finding::Undecided,
        }
    }

    /// Terrain may matter by helping or by hindering.
    fn ground_finding(&mut self, real: &Board, without: &Board, par: Moves) -> Finding {
        let interest = Interest {
            up_to: Some(par),
            enough: par.checked_sub(1),
        };
        let answer = self.ask(without.start(), Task::WIN, interest);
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
