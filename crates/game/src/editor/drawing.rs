//! The cells of a sketch.

use teratrias_puzzle::{Abilities, Board, Cell, Grid, Item, Setup, Size, Terrain};

const START_SIGN: char = '@';
const NOTHING_SIGN: char = '.';

/// Two layers of one size, and a start that shares its cell with no item. Nothing more is promised.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub(crate) terrain: Grid<Terrain>,
    pub(crate) items: Grid<Option<Item>>,
    pub(crate) start: Option<Cell>,
}

/// An empty room, with the start at its left.
impl Default for Drawing {
    fn default() -> Self {
        let size = Size::new(9, 7).expect("a size within the limit");
        let is_inside = |cell| size.around(cell).count() == 9;
        Self {
            terrain: Grid::from_fn(size, |cell| {
                if is_inside(cell) {
                    Terrain::Space
                } else {
                    Terrain::Wall
                }
            }),
            items: Grid::filled(size, None),
            start: Some(Cell::new(1, 3)),
        }
    }
}

impl From<&Board> for Drawing {
    fn from(board: &Board) -> Self {
        let setup = board.to_setup();
        Self {
            terrain: setup.terrain,
            items: setup.items,
            start: Some(setup.start),
        }
    }
}

impl Drawing {
    /// Reads what [`Drawing::terrain_rows`] and [`Drawing::item_rows`] wrote.
    pub fn from_rows(terrain: &[impl AsRef<str>], items: &[impl AsRef<str>]) -> Option<Self> {
        let (terrain, items) = (signs(terrain)?, signs(items)?);
        let size = Some(terrain.size()).filter(|&size| size == items.size())?;
        let mut drawing = Self {
            terrain: Grid::filled(size, Terrain::Space),
            items: Grid::filled(size, None),
            start: None,
        };
        for cell in size.cells() {
            drawing.terrain[cell] = Terrain::from_sign(terrain[cell])?;
            match items[cell] {
                NOTHING_SIGN => {}
                START_SIGN if drawing.start.is_none() => drawing.start = Some(cell),
                sign => drawing.items[cell] = Some(Item::from_sign(sign)?),
            }
        }
        Some(drawing)
    }

    /// The `terrain` layer, as a level file has it.
    pub fn terrain_rows(&self) -> Vec<String> {
        self.rows(&|cell| self.terrain[cell].sign())
    }

    /// The `items` layer, as a level file has it.
    pub fn item_rows(&self) -> Vec<String> {
        self.rows(&|cell| match self.items[cell] {
            Some(item) => item.sign(),
            None if self.start == Some(cell) => START_SIGN,
            None => NOTHING_SIGN,
        })
    }

    fn rows(&self, sign: &dyn Fn(Cell) -> char) -> Vec<String> {
        let size = self.size();
        let row = |y| (0..size.width()).map(|x| sign(Cell::new(x, y))).collect();
        (0..size.height()).map(row).collect()
    }

    /// Its extent.
    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    /// The terrain of every cell.
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// The item on every cell.
    pub fn items(&self) -> &Grid<Option<Item>> {
        &self.items
    }

    /// Where the player begins, unless that has been erased.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub(crate) fn board(&self, abilities: Abilities) -> Option<Board> {
        let setup = Setup {
            terrain: self.terrain.clone(),
            items: self.items.clone(),
            start: self.start?,
            abilities,
        };
        Board::new(setup).ok()
    }

    pub(crate) fn cells_of(&self, terrain: Terrain) -> Vec<Cell> {
        let cells = self.size().cells();
        cells.filter(|&at| self.terrain[at] == terrain).collect()
    }

    pub(crate) fn cells_holding(&self, item: Item) -> Vec<Cell> {
        let cells = self.size().cells();
        cells.filter(|&at| self.items[at] == Some(item)).collect()
    }

    /// Takes away the item or the start on a cell, and says whether there was one.
    pub(crate) fn clear(&mut self, cell: Cell) -> bool {
        let was_start = self.start.take_if(|start| *start == cell).is_some();
        self.items[cell].take().is_some() || was_start
    }
}

fn signs(rows: &[impl AsRef<str>]) -> Option<Grid<char>> {
    let rows: Vec<_> = rows.iter().map(|row| row.as_ref().as_bytes()).collect();
    let width = rows.first()?.len();
    let size = Size::new(width, rows.len())?;
    let sign = |Cell { x, y }| char::from(rows[usize::from(y)][usize::from(x)]);
    (rows.iter().all(|row| row.len() == width)).then(|| Grid::from_fn(size, sign))
}
