//! Finds the elements of a board that make no difference to its par.

use std::time::Duration;

use teratrias_puzzle::{Board, Moves};
use teratrias_solver::design::{Effort, Element, Examiner, Finding};
use teratrias_solver::{Options, Work};

use crate::{Idlers, SLICE};

/// The most work for one element. No request is read meanwhile, so this bounds the wait for a cancel.
const WORK_PER_ELEMENT: Work = 250 * SLICE;

/// What has not been examined by then stays undecided.
const TIME_LIMIT: Duration = Duration::from_secs(10);

pub(crate) struct IdleJob {
    board: Board,
    par: Moves,
    examiner: Examiner,
    elements: Vec<Element>,
    examined: usize,
    found: Idlers,
}

impl IdleJob {
    pub(crate) fn new(board: Board, par: Moves, options: Options) -> Self {
        let work = WORK_PER_ELEMENT;
        Self {
            elements: Element::all_of(&board),
            board,
            par,
            examiner: Examiner::new(Effort { options, work }),
            examined: 0,
            found: Idlers {
                places: Vec::new(),
                is_complete: true,
            },
        }
    }

    /// Examines one more element, and answers once none is left.
    pub(crate) fn work(&mut self, elapsed: Duration) -> Option<Idlers> {
        let next = self.elements.get(self.examined);
        let Some(&element) = next.filter(|_| elapsed < TIME_LIMIT) else {
            self.found.is_complete &= next.is_none();
            return Some(self.found.clone());
        };
        match self.examiner.without(&self.board, element, self.par) {
            Finding::Idle(_) => self.found.places.push(self.examined),
            finding => self.found.is_complete &= finding.matters(),
        }
        self.examined += 1;
        None
    }
}

impl Idlers {
    /// What is idle on the board that was asked about.
    pub fn on(&self, board: &Board) -> Vec<Element> {
        let all = Element::all_of(board);
        let idle = self.places.iter().filter_map(|&place| all.get(place));
        idle.copied().collect()
    }
}
