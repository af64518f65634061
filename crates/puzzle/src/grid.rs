//! One value for each cell of a board.

use std::ops::{Index, IndexMut};

use crate::{Cell, Size};

/// A layer of a board. Indexing panics off the board; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Box<[T]>,
}

impl<T> Grid<T> {
    /// A grid whose cells hold what `value` gives for them, asked in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let values = size.cells().map(value).collect();
        Self { size, values }
    }

    /// The extent of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }
}

impl<T: Copy> Grid<T> {
    /// A grid that holds `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self {
        let values = vec![value; size.area()].into();
        Self { size, values }
    }

    /// The value of a cell, unless it is off the board.
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> {
        self.size.cells().zip(self.values.iter().copied())
    }

    /// The grid as text, one sign a cell.
    pub(crate) fn rows(&self, sign: impl Fn(Cell, T) -> char) -> Vec<String> {
        let row = |y| (0..self.size.width()).map(move |x| Cell::new(x, y));
        (0..self.size.height())
            .map(|y| row(y).map(|cell| sign(cell, self[cell])).collect())
            .collect()
    }
}

impl<T: Copy + PartialEq> Grid<T> {
    /// The cells that hold `wanted`, in reading order.
    pub(crate) fn cells_with(&self, wanted: T) -> Vec<Cell> {
        let matching = self.iter().filter(|&(_, value)| value == wanted);
        matching.map(|(cell, _)| cell).collect()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
