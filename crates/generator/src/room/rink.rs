//! One sheet of ice, with things to stop against.

use itertools::iproduct;
use teratrias_puzzle::Terrain::{Belt, Crack, Gate, Glue, Ice, Pit, Space, Wall};
use teratrias_puzzle::{Cell, Direction, Terrain};

use super::{Block, Room, Span, Variant, allowed, fitting};
use crate::rng::Rng;
use crate::spec::Spec;

const SIDES: [&[u8]; 5] = [&[5], &[6], &[7], &[8], &[9]];

/// A pair of obstacles is added for each so many cells.
const CELLS_FOR_EACH_OBSTACLE: u32 = 14;

pub(super) fn build(spec: &Spec, rng: &mut Rng) -> Option<Room> {
    let [width, height] = fitting(&SIDES, |side| side[0], spec.area, rng)?.map(|side| side[0]);
    let mut room = Room::solid(width, height, rng)?;
    let sheet = Block {
        x: Span::inside(width),
        y: Span::inside(height),
    };
    room.fill(sheet, Ice);
    let depth = rng.pick([1, 1, if width.min(height) > 6 { 2 } else { 1 }]);
    for cell in sheet.cells() {
        let from_corner = cell.x.min(width + 1 - cell.x) + cell.y.min(height + 1 - cell.y) - 2;
        if from_corner < depth {
            room.base[cell] = Wall;
        }
    }
    let ice: Vec<_> = sheet.cells().filter(|&at| room.base[at] == Ice).collect();

    let row = |y, terrain| -> Variant {
        let cells = ice.iter().filter(|cell| cell.y == y);
        cells.map(|&cell| (cell, terrain)).collect()
    };
    let [up, down, left, right] = Direction::ALL.map(Belt);
    let edges = iproduct!(allowed(spec, [Space, left, right]), [1, height]);
    room.add_unmirrored(25, edges.map(|(edge, y)| row(y, edge)).collect());
    room.add_mirrored(45, centre_variants(spec, sheet));

    let obstacles = [
        Wall, Wall, Wall, Space, Glue, Pit, Crack, Crack, Gate, Gate, up, down, left, right,
    ];
    for _ in 0..=spec.area / CELLS_FOR_EACH_OBSTACLE {
        let placed = iproduct!(allowed(spec, obstacles), &ice);
        room.add_mirrored(70, placed.map(|(kind, &at)| vec![(at, kind)]).collect());
    }
    Some(room)
}

fn centre_variants(spec: &Spec, sheet: Block) -> Vec<Variant> {
    let middle = sheet.middle();
    let beside = |steps: fn(u8, u8) -> bool, terrain: Terrain| -> Variant {
        let is_near = |cell: &Cell| {
            (middle.cells()).any(|at| steps(at.x.abs_diff(cell.x), at.y.abs_diff(cell.y)))
        };
        (sheet.cells().filter(is_near))
            .map(|cell| (cell, terrain))
            .collect()
    };
    let mut variants = Vec::new();
    for terrain in allowed(spec, [Wall, Space, Pit, Pit, Glue, Crack]) {
        variants.push(middle.filled(terrain));
        if sheet.x.length.min(sheet.y.length) >= 7 {
            variants.push(beside(|x, y| x + y <= 1, terrain));
            let ring = beside(|x, y| x.max(y) <= 1, terrain);
            variants.push([ring, middle.filled(Space)].concat());
        }
    }
    variants
}
