//! Asking the solver about a board.

use teratrias_puzzle::{Board, Moves, State};

use super::Element;
use super::players::{self, Play};
use crate::task::Task;
use crate::{Answer, Options, Solution, Solver, Verdict, Work};

/// What may be spent on each question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// How to search.
    pub options: Options,
    /// The most work.
    pub work: Work,
}

impl Effort {
    /// Searches until the answer is proved, or a solution of at most `enough` moves is found.
    pub(super) fn ask(self, start: &State, task: Task, enough: Option<Moves>) -> Answer {
        const SLICE: Work = 1000;
        let mut solver = Solver::for_task(start, task, self.options);
        let has_enough = |solver: &Solver| {
            solver
                .best_moves()
                .zip(enough)
                .is_some_and(|(best, enough)| best <= enough)
        };
        while solver.advance(SLICE) && solver.work() < self.work && !has_enough(&solver) {}
        solver.answer()
    }

    fn up_to(self, moves: Moves) -> Self {
        Self {
            options: self.options.most_moves(moves),
            ..self
        }
    }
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

/// The answers for one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// The par that the answers are about.
    pub par: Moves,
    /// Each tool, each kind of terrain and throwing, taken away in turn.
    pub elements: Vec<(Element, Finding)>,
    /// Put forbidden.
    pub putting_down: Finding,
    /// The player who fetches the nearest key, takes it to its hole and repeats, with no tools or Put.
    pub walker: Play,
    /// The player who fills one hole at a time in the fewest moves, with no thought for the rest.
    pub hasty: Play,
}

/// Measures a board whose par is proved.
pub fn measure(board: &Board, par: Moves, effort: Effort) -> Measures {
    let judge = |element: Element| match (element, element.remove_from(board)) {
        (_, None) => Finding::Undecided,
        (Element::Ground(_), Some(other)) => ground_finding(board, &other, par, effort),
        (Element::Tool(..) | Element::Throwing, Some(other)) => {
            help_finding(&other, Task::WIN, par, effort)
        }
    };
    Measures {
        par,
        elements: Element::all_of(board)
            .into_iter()
            .map(|element| (element, judge(element)))
            .collect(),
        putting_down: help_finding(
            board,
            Task {
                put: false,
                ..Task::WIN
            },
            par,
            effort,
        ),
        walker: players::walker(board, effort),
        hasty: players::hasty(board, effort),
    }
}

/// A help matters only if par rises without it.
fn help_finding(without: &Board, task: Task, par: Moves, effort: Effort) -> Finding {
    let answer = effort.up_to(par).ask(without.start(), task, Some(par));
    match answer.solution {
        Some(solution) => Finding::Idle(solution),
        None if answer.verdict == Verdict::Unsolvable => Finding::ParRises,
        None => Finding::Undecided,
    }
}

/// Terrain may matter by helping or by hindering.
fn ground_finding(real: &Board, without: &Board, par: Moves, effort: Effort) -> Finding {
    let answer = effort
        .up_to(par)
        .ask(without.start(), Task::WIN, par.checked_sub(1));
    match (answer.verdict, answer.solution) {
        (Verdict::Unsolvable, _) => Finding::ParRises,
        (_, Some(solution)) if solution.moves < par => Finding::ParFalls,
        (Verdict::Optimal, Some(solution)) => match real.replay(&solution.run).winning_moves() {
            Some(moves) if moves == par => Finding::Idle(solution),
            _ => Finding::RouteFails,
        },
        _ => Finding::Undecided,
    }
}
