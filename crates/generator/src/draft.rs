//! A stage in the making: a look for each feature of its room, and a cell for each piece.

use teratrias_puzzle::{Abilities, Board, Cell, Direction, Grid, Item, Letter, Setup, Terrain};

use crate::dice::Dice;
use crate::room::Room;
use crate::trim::trim;

/// Something that has a cell to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Start,
    Hole(Letter),
    Item(Item),
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    looks: Vec<usize>,
    pieces: Vec<(Piece, Cell)>,
    pub abilities: Abilities,
}

impl Draft {
    /// The room as it happens to fall, with nothing in it.
    pub(crate) fn empty(room: &Room, dice: &mut Dice) -> Self {
        let looks = room.features.iter().map(|feature| feature.draw_look(dice));
        Self {
            looks: looks.collect(),
            pieces: Vec::new(),
            abilities: Abilities::default(),
        }
    }

    /// This draft with more pieces, anywhere.
    pub(crate) fn with(&self, pieces: &[Piece], room: &Room, dice: &mut Dice) -> Option<Self> {
        let (mut draft, terrain) = (self.clone(), room.paint(&self.looks));
        for &piece in pieces {
            let cell = draft.free_cell(&terrain, dice)?;
            draft.pieces.push((piece, cell));
        }
        Some(draft)
    }

    /// This draft with one small change.
    pub(crate) fn varied(&self, room: &Room, dice: &mut Dice) -> Option<Self> {
        let mut draft = self.clone();
        let (piece, other) = (dice.index(self.pieces.len()), dice.index(self.pieces.len()));
        let at = self.pieces.get(piece)?.1;
        match dice.below(10) {
            0..3 => {
                let index = dice.index(self.looks.len());
                let feature = room.features.get(index)?;
                let mut looks = (0..8).map(|_| feature.draw_look(dice));
                draft.looks[index] = looks.find(|&look| look != self.looks[index])?;
                return draft.settled(room, dice);
            }
            3..7 => draft.pieces[piece].1 = self.free_cell(&room.paint(&self.looks), dice)?,
            7..9 => {
                let terrain = room.paint(&self.looks);
                let next = terrain.size().next(at, dice.pick(Direction::ALL));
                draft.pieces[piece].1 = next.filter(|&next| self.is_free(&terrain, next))?;
            }
            _ => (draft.pieces[piece].1, draft.pieces[other].1) = (self.pieces[other].1, at),
        }
        Some(draft)
    }

    /// This draft with the piece that was added last somewhere else.
    pub(crate) fn with_newest_moved(&self, room: &Room, dice: &mut Dice) -> Option<Self> {
        let mut draft = self.clone();
        let (piece, _) = draft.pieces.pop()?;
        draft.with(&[piece], room, dice)
    }

    /// This draft without one feature, unless it has none there or a piece would lose its floor.
    pub(crate) fn stripped_of(&self, feature: usize, room: &Room) -> Option<Self> {
        let mut draft = self.clone();
        let look = draft.looks.get_mut(feature).filter(|look| **look != 0)?;
        *look = 0;
        let terrain = room.paint(&draft.looks);
        let stands = |&(_, cell): &(Piece, Cell)| is_floor(terrain[cell]);
        draft.pieces.iter().all(stands).then_some(draft)
    }

    pub(crate) fn board(&self, room: &Room) -> Option<Board> {
        let mut terrain = room.paint(&self.looks);
        let (mut items, mut start) = (Grid::filled(terrain.size(), None), None);
        for &(piece, cell) in &self.pieces {
            match piece {
                Piece::Start => start = Some(cell),
                Piece::Hole(letter) => terrain[cell] = Terrain::Hole(letter),
                Piece::Item(item) => items[cell] = Some(item),
            }
        }
        let setup = Setup {
            terrain,
            items,
            start: start?,
            abilities: self.abilities,
        };
        Board::new(trim(setup)?).ok()
    }

    /// Moves the pieces that a new look has left without a floor.
    fn settled(mut self, room: &Room, dice: &mut Dice) -> Option<Self> {
        let terrain = room.paint(&self.looks);
        for piece in 0..self.pieces.len() {
            if !is_floor(terrain[self.pieces[piece].1]) {
                self.pieces[piece].1 = self.free_cell(&terrain, dice)?;
            }
        }
        Some(self)
    }

    fn is_free(&self, terrain: &Grid<Terrain>, cell: Cell) -> bool {
        is_floor(terrain[cell]) && self.pieces.iter().all(|piece| piece.1 != cell)
    }

    fn free_cell(&self, terrain: &Grid<Terrain>, dice: &mut Dice) -> Option<Cell> {
        let free = |&cell: &Cell| self.is_free(terrain, cell);
        dice.pick_from(&terrain.size().cells().filter(free).collect::<Vec<_>>())
    }
}

/// A piece on anything else would be hard to read.
fn is_floor(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Space | Terrain::Ice)
}
