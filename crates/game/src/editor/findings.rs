//! What the solver has found out about a drawing.

use teratrias_coach::{Element, Ground, Idlers, Par};
use teratrias_puzzle::{Board, Cell, Scene};

/// What is known of one board.
#[derive(Clone, PartialEq)]
pub struct Findings {
    pub board: Board,
    pub par: Par,
    /// Looked for once par is proved.
    pub idlers: Option<Idlers>,
}

impl Findings {
    /// Each thing that does not matter, with the cells that it is on.
    pub fn idle(&self) -> Vec<(Element, Vec<Cell>)> {
        let start = self.board.start();
        let cells = |element| match element {
            Element::Tool(_, cell) => vec![cell],
            Element::Ground(ground) => {
                let is_of_it = |&cell: &Cell| Ground::of(start.terrain(cell)) == Some(ground);
                start.size().cells().filter(is_of_it).collect()
            }
            Element::Throwing => Vec::new(),
        };
        let idle = self.idlers.iter().flat_map(|idlers| idlers.on(&self.board));
        idle.map(|element| (element, cells(element))).collect()
    }
}
