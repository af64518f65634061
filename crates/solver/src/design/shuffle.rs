//! Whether par depends on putting something down only to save a move or two.

use teratrias_puzzle::{Board, Idea, Ideas, Moves};

use super::Examiner;
use crate::task::Task;
use crate::{Ban, Solution, Verdict};

/// A *shuffle* is a `relay` or a `stash` that is worth 1 or 2. A player who has seen a stage's idea then still
/// misses gold, by what feels like miscounting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shuffle {
    /// The stage has none.
    Absent,
    /// The stage has one, and this is a shortest way to win without it.
    Found(Solution),
    /// The solver could not tell.
    Undecided,
}

impl Examiner {
    /// Looks for a shuffle in a board of this `par`, which needs the ideas `needed`.
    pub fn shuffle(&mut self, board: &Board, par: Moves, needed: Ideas) -> Shuffle {
        let puts = Ideas::from_iter([Idea::Relay, Idea::Stash]).without(needed);
        // Either may stand in for the other, so each can be worth nothing while the two together are worth a little.
        let both = (puts.len() > 1).then_some(puts);
        for ideas in both.into_iter().chain(puts.iter().map(Ideas::from)) {
            let task = Task::under(Ban::new(board, ideas));
            let up_to = par + Idea::NEEDED_WORTH - 1;
            let answer = self.ask(board.start(), &task, Some(up_to), Some(par));
            match (answer.verdict, answer.solution) {
                (_, Some(plain)) if plain.moves <= par && ideas == puts => break,
                (_, Some(plain)) if plain.moves <= par => {}
                (Verdict::Optimal, Some(plain)) => return Shuffle::Found(plain),
                (Verdict::Unsolvable, _) => {}
                _ => return Shuffle::Undecided,
            }
        }
        Shuffle::Absent
    }
}
