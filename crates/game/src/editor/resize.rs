//! Making a sketch larger or smaller.

use teratrias_puzzle::{Cell, Grid, Size, Terrain};

use crate::editor::{Drawing, Sketch};

/// Where columns and rows come and go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Corner {
    /// At the right and at the bottom.
    #[default]
    BottomRight,
    /// At the left and at the top.
    TopLeft,
}

/// How the columns, or the rows, of a drawing change.
struct Axis {
    old: u8,
    new: u8,
    corner: Corner,
    /// For each old line, whether it is all wall.
    is_solid: Vec<bool>,
}

impl Axis {
    /// The old line that becomes `line`. A solid edge moves with the side, so a room stays closed.
    fn source(&self, line: u8) -> Option<u8> {
        let from_fixed_side = |line: u8, length: u8| match self.corner {
            Corner::BottomRight => line,
            Corner::TopLeft => length - 1 - line,
        };
        let edge = from_fixed_side(self.old - 1, self.old);
        let keeps_edge = self.is_solid(edge) && self.old.min(self.new) > 1;
        match from_fixed_side(line, self.new) {
            line if keeps_edge && line == self.new - 1 => Some(edge),
            line if line < self.old - u8::from(keeps_edge) => Some(from_fixed_side(line, self.old)),
            _ => None,
        }
    }

    fn is_solid(&self, line: u8) -> bool {
        self.is_solid[usize::from(line)]
    }
}

impl Sketch {
    pub(crate) fn resize(&mut self, size: Size, corner: Corner) {
        let old = &self.drawing;
        let (width, height) = (old.size().width(), old.size().height());
        let is_wall = |x, y| old.terrain[Cell::new(x, y)] == Terrain::Wall;
        let columns = Axis {
            old: width,
            new: size.width(),
            corner,
            is_solid: (0..width)
                .map(|x| (0..height).all(|y| is_wall(x, y)))
                .collect(),
        };
        let rows = Axis {
            old: height,
            new: size.height(),
            corner,
            is_solid: (0..height)
                .map(|y| (0..width).all(|x| is_wall(x, y)))
                .collect(),
        };
        let source = |cell: Cell| Some(Cell::new(columns.source(cell.x)?, rows.source(cell.y)?));
        let moved = |old: Cell| size.cells().find(|&cell| source(cell) == Some(old));
        let terrain = |cell: Cell| match (columns.source(cell.x), rows.source(cell.y)) {
            (Some(x), Some(y)) => old.terrain[Cell::new(x, y)],
            (Some(x), None) if columns.is_solid(x) => Terrain::Wall,
            (None, Some(y)) if rows.is_solid(y) => Terrain::Wall,
            _ => Terrain::Space,
        };
        self.decoy = self.decoy.and_then(moved);
        self.drawing = Drawing {
            terrain: Grid::from_fn(size, terrain),
            items: Grid::from_fn(size, |cell| old.items[source(cell)?]),
            start: old.start.and_then(moved),
        };
    }
}
