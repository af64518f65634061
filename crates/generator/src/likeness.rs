//! Telling boards apart, however they are turned.

use teratrias_puzzle::{Board, Cell, Direction, Item, Scene, Size, Terrain};

/// One of the eight ways to mirror and turn a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flip {
    across: bool,
    down: bool,
    /// Swaps rows for columns, after the other two.
    diagonal: bool,
}

impl Flip {
    pub(crate) const ACROSS: Self = Self::numbered(1);
    pub(crate) const DOWN: Self = Self::numbered(2);
    pub(crate) const HALF_TURN: Self = Self::numbered(3);

    const fn numbered(bits: u8) -> Self {
        Self {
            across: bits & 1 != 0,
            down: bits & 2 != 0,
            diagonal: bits & 4 != 0,
        }
    }

    pub(crate) fn cell(self, cell: Cell, size: Size) -> Cell {
        let mirror = |is_on, at, side: u8| if is_on { side - 1 - at } else { at };
        let x = mirror(self.across, cell.x, size.width());
        let y = mirror(self.down, cell.y, size.height());
        if self.diagonal {
            Cell::new(y, x)
        } else {
            Cell::new(x, y)
        }
    }

    pub(crate) fn terrain(self, terrain: Terrain) -> Terrain {
        let Terrain::Belt(way) = terrain else {
            return terrain;
        };
        let (x, y) = way.offset();
        let (x, y) = (
            if self.across { -x } else { x },
            if self.down { -y } else { y },
        );
        let offset = if self.diagonal { (y, x) } else { (x, y) };
        let turned = Direction::ALL
            .into_iter()
            .find(|way| way.offset() == offset);
        turned.map_or(terrain, Terrain::Belt)
    }
}

/// Equal for two boards when one is the other mirrored or turned, or has other letters for its keys
/// or other digits for its portals.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Likeness {
    can_throw: bool,
    signs: Vec<(Cell, [char; 2])>,
}

impl Likeness {
    /// The likeness of a board.
    pub fn of(board: &Board) -> Self {
        let flips = (0..8).map(Flip::numbered);
        Self {
            can_throw: board.start().can_throw(),
            signs: flips
                .map(|flip| signs(board, flip))
                .min()
                .unwrap_or_default(),
        }
    }
}

/// Every cell of the flipped board in order, with letters and digits renamed as they are met.
fn signs(board: &Board, flip: Flip) -> Vec<(Cell, [char; 2])> {
    let start = board.start();
    let items = start.item_layer();
    let mut cells: Vec<_> = (start.size().cells())
        .map(|cell| (flip.cell(cell, start.size()), cell))
        .collect();
    cells.sort_unstable();

    let mut met = Vec::new();
    let mut rename = |name: Terrain, first: u8| {
        let place = met.iter().position(|&old| old == name).unwrap_or_else(|| {
            met.push(name);
            met.len() - 1
        });
        char::from(first + place as u8)
    };
    let describe = |(flipped, cell)| {
        let ground = match start.terrain(cell) {
            hole @ Terrain::Hole(_) => rename(hole, 0x80),
            portal @ Terrain::Portal(_) => rename(portal, 0x90),
            other => flip.terrain(other).sign(),
        };
        let item = match items[cell] {
            Some(Item::Key(letter)) => rename(Terrain::Hole(letter), 0x80),
            Some(tool) => tool.sign(),
            None if cell == start.player() => '@',
            None => '.',
        };
        (flipped, [ground, item])
    };
    cells.into_iter().map(describe).collect()
}
