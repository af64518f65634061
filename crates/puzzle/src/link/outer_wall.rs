//! Most rooms have a wall all round them, which is nearly half of their cells. A set's code leaves it out.

use super::bits::Bits;
use super::stage;
use crate::{Cell, Grid, Setup, Size, Terrain};

pub(super) fn write_board(bits: &mut Bits, setup: &Setup) {
    let inside = remove(setup).filter(|inside| add(inside).as_ref() == Some(setup));
    bits.push_flag(inside.is_some());
    stage::write_board(bits, inside.as_ref().unwrap_or(setup));
}

pub(super) fn read_board(bits: &mut Bits) -> Option<Setup> {
    match bits.take_flag()? {
        true => add(&stage::read_board(bits)?),
        false => stage::read_board(bits),
    }
}

fn remove(setup: &Setup) -> Option<Setup> {
    resize(setup, -1)
}

fn add(setup: &Setup) -> Option<Setup> {
    resize(setup, 1)
}

/// Moves each edge outward by `margin`. New cells are walls.
fn resize(setup: &Setup, margin: i8) -> Option<Setup> {
    let side = |side: u8| side.checked_add_signed(2 * margin).map(usize::from);
    let old = setup.terrain.size();
    let size = Size::new(side(old.width())?, side(old.height())?)?;
    let shifted = |cell: Cell, by| {
        Cell::new(
            cell.x.wrapping_add_signed(by),
            cell.y.wrapping_add_signed(by),
        )
    };
    let terrain = |cell| {
        setup
            .terrain
            .get(shifted(cell, -margin))
            .unwrap_or(Terrain::Wall)
    };
    Some(Setup {
        terrain: Grid::from_fn(size, terrain),
        items: Grid::from_fn(size, |cell| {
            setup.items.get(shifted(cell, -margin)).flatten()
        }),
        start: Some(shifted(setup.start, margin)).filter(|&start| size.contains(start))?,
        abilities: setup.abilities,
    })
}
