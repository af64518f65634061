//! An unfinished stage: a variant for each feature of its room, and a cell for each piece.

use teratrias_puzzle::{Abilities, Board, Cell, Direction, Grid, Item, Letter, Setup, Terrain};

use crate::rng::Rng;
use crate::room::{Feature, Room};
use crate::trim::trim;

/// Something that has a cell to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Start,
    Hole(Letter),
    Item(Item),
}

#[derive(Clone)]
pub(crate) struct Draft<'a> {
    room: &'a Room,
    variants: Vec<usize>,
    pieces: Vec<(Piece, Cell)>,
    pub abilities: Abilities,
}

impl<'a> Draft<'a> {
    /// The room with random variants and no pieces.
    pub(crate) fn empty(room: &'a Room, rng: &mut Rng) -> Self {
        let variant = |feature: &Feature| feature.random_variant(rng);
        Self {
            room,
            variants: room.features.iter().map(variant).collect(),
            pieces: Vec::new(),
            abilities: Abilities::default(),
        }
    }

    /// This draft with more pieces, on random free cells.
    pub(crate) fn with(&self, pieces: &[Piece], rng: &mut Rng) -> Option<Self> {
        let (mut draft, terrain) = (self.clone(), self.terrain());
        for &piece in pieces {
            let cell = draft.free_cell(&terrain, rng)?;
            draft.pieces.push((piece, cell));
        }
        Some(draft)
    }

    /// This draft with one small change.
    pub(crate) fn varied(&self, rng: &mut Rng) -> Option<Self> {
        let mut draft = self.clone();
        let (piece, other) = (rng.index(self.pieces.len()), rng.index(self.pieces.len()));
        let at = self.pieces.get(piece)?.1;
        match rng.below(10) {
            0..3 => {
                let index = rng.index(self.variants.len());
                let feature = self.room.features.get(index)?;
                let mut variants = (0..8).map(|_| feature.random_variant(rng));
                draft.variants[index] =
                    variants.find(|&variant| variant != self.variants[index])?;
                return draft.with_pieces_on_floor(rng);
            }
            3..7 => draft.pieces[piece].1 = self.free_cell(&self.terrain(), rng)?,
            7..9 => {
                let terrain = self.terrain();
                let next = terrain.size().next(at, rng.pick(Direction::ALL));
                draft.pieces[piece].1 = next.filter(|&next| self.is_free(&terrain, next))?;
            }
            _ => (draft.pieces[piece].1, draft.pieces[other].1) = (self.pieces[other].1, at),
        }
        Some(draft)
    }

    /// This draft with the piece that was added last somewhere else.
    pub(crate) fn with_newest_moved(&self, rng: &mut Rng) -> Option<Self> {
        let mut draft = self.clone();
        let (piece, _) = draft.pieces.pop()?;
        draft.with(&[piece], rng)
    }

    /// This draft without one feature, unless it has none there or a piece would lose its floor.
    pub(crate) fn stripped_of(&self, feature: usize) -> Option<Self> {
        let mut draft = self.clone();
        if std::mem::take(&mut draft.variants[feature]) == 0 {
            return None;
        }
        let terrain = draft.terrain();
        let stands = |&(_, cell): &(Piece, Cell)| is_floor(terrain[cell]);
        draft.pieces.iter().all(stands).then_some(draft)
    }

    pub(crate) fn board(&self) -> Option<Board> {
        let mut terrain = self.terrain();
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

    fn terrain(&self) -> Grid<Terrain> {
        self.room.paint(&self.variants)
    }

    /// Moves the pieces that a new variant has left without a floor.
    fn with_pieces_on_floor(mut self, rng: &mut Rng) -> Option<Self> {
        let terrain = self.terrain();
        for piece in 0..self.pieces.len() {
            if !is_floor(terrain[self.pieces[piece].1]) {
                self.pieces[piece].1 = self.free_cell(&terrain, rng)?;
            }
        }
        Some(self)
    }

    fn is_free(&self, terrain: &Grid<Terrain>, cell: Cell) -> bool {
        is_floor(terrain[cell]) && self.pieces.iter().all(|piece| piece.1 != cell)
    }

    fn free_cell(&self, terrain: &Grid<Terrain>, rng: &mut Rng) -> Option<Cell> {
        let free = |&cell: &Cell| self.is_free(terrain, cell);
        rng.pick_from(&terrain.size().cells().filter(free).collect::<Vec<_>>())
    }
}

/// A piece on any other terrain would be hard for the player to see.
fn is_floor(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Space | Terrain::Ice)
}
