//! Two players who do not plan ahead. A good stage defeats them.

use teratrias_puzzle::{Board, Moves, Status};

use super::Effort;
use crate::task::{Goal, Task};
use crate::{Solution, Verdict};

/// How a model player fares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    /// It wins, like this.
    Wins(Solution),
    /// It reaches a position in which its rule finds nothing to do.
    Stuck,
    /// The solver could not work out its next step.
    Undecided,
}

impl Play {
    /// Whether it is stuck, or takes at least `moves`.
    pub fn needs_at_least(&self, moves: Moves) -> bool {
        match self {
            Self::Wins(solution) => solution.moves >= moves,
            Self::Stuck => true,
            Self::Undecided => false,
        }
    }
}

pub(super) fn walker(board: &Board, effort: Effort) -> Play {
    let on_foot = |goal| Task {
        goal,
        put: false,
        tools: false,
    };
    play(
        board,
        &[on_foot(Goal::HoldKey), on_foot(Goal::FillHole)],
        effort,
    )
}

/// Hasty as it is, it never takes a route that loses the stage: the game would say so at once.
pub(super) fn hasty(board: &Board, effort: Effort) -> Play {
    play(
        board,
        &[Task {
            goal: Goal::FillHole,
            ..Task::WIN
        }],
        effort,
    )
}

/// Does each of `tasks` in the fewest moves, round and round.
fn play(board: &Board, tasks: &[Task], effort: Effort) -> Play {
    let (mut state, mut actions) = (board.start().clone(), Vec::new());
    for &task in tasks.iter().cycle() {
        if state.status() == Status::Won {
            break;
        }
        let answer = effort.ask(&state, task, None);
        match (answer.verdict, answer.solution) {
            (Verdict::Optimal, Some(leg)) => actions.extend_from_slice(&leg.run),
            (Verdict::Unsolvable, _) => return Play::Stuck,
            _ => return Play::Undecided,
        }
        state = board.replay(&actions).state;
    }
    Play::Wins(Solution {
        run: actions.into_iter().collect(),
        moves: state.moves(),
    })
}
