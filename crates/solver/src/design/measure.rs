//! All that is asked about a board.

use teratrias_puzzle::{Board, Ideas, Moves};

use super::{Effort, Element, Examiner, Finding, Needs, Play, Shuffle};
use crate::Ban;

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
    /// The ideas that the stage needs.
    pub ideas: Needs,
    /// Whether par depends on putting something down to save a move or two.
    pub shuffle: Shuffle,
    /// The player who fetches the nearest key, takes it to its hole and repeats, with no tools or Put.
    pub walker: Play,
    /// The player who fills one hole at a time in the fewest moves, with no thought for the rest.
    pub hasty: Play,
}

/// Measures a board whose par is proved.
pub fn measure(board: &Board, par: Moves, effort: Effort) -> Measures {
    let mut examiner = Examiner::new(effort);
    let undecided = Needs {
        needed: Ideas::NONE,
        undecided: Ideas::ALL,
    };
    let best = examiner.par(board, par).solution;
    let ideas = best.map_or(undecided, |best| {
        examiner.needs(board.start(), &best, &Ban::new(board, Ideas::ALL))
    });
    Measures {
        par,
        ideas,
        shuffle: examiner.shuffle(board, par, ideas.needed),
        elements: Element::all_of(board)
            .into_iter()
            .map(|element| (element, examiner.without(board, element, par)))
            .collect(),
        putting_down: examiner.without_put(board, par),
        walker: examiner.walker(board),
        hasty: examiner.hasty(board),
    }
}
