//! Cuts away the parts of a room that lead nowhere.

use itertools::Itertools;
use teratrias_puzzle::{Cell, Grid, Setup, Size, Terrain};

use crate::route::neighbours;

/// Walls up every sealed part that has nothing in it, and leaves one cell of wall around the rest.
pub(crate) fn trim(mut setup: Setup) -> Option<Setup> {
    let size = setup.terrain.size();
    let has_piece = |&cell: &Cell| {
        let is_goal = matches!(setup.terrain[cell], Terrain::Hole(_) | Terrain::Portal(_));
        is_goal || cell == setup.start || setup.items[cell].is_some()
    };
    let mut waiting: Vec<_> = size.cells().filter(has_piece).collect();
    let mut kept = Grid::filled(size, Terrain::Wall);
    while let Some(cell) = waiting.pop() {
        if kept[cell] != setup.terrain[cell] {
            kept[cell] = setup.terrain[cell];
            waiting.extend(neighbours(size, cell));
        }
    }

    let open = || size.cells().filter(|&cell| kept[cell] != Terrain::Wall);
    let (left, right) = open().map(|cell| cell.x).minmax().into_option()?;
    let (top, bottom) = open().map(|cell| cell.y).minmax().into_option()?;
    let (left, top) = (left.checked_sub(1)?, top.checked_sub(1)?);
    let cropped = Size::new((right + 2 - left).into(), (bottom + 2 - top).into())?;
    let old = |cell: Cell| Cell::new(cell.x + left, cell.y + top);
    setup.terrain = Grid::from_fn(cropped, |cell| kept.get(old(cell)).unwrap_or(Terrain::Wall));
    setup.items = Grid::from_fn(cropped, |cell| setup.items.get(old(cell)).flatten());
    setup.start = Cell::new(setup.start.x - left, setup.start.y - top);
    Some(setup)
}
