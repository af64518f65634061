//! One sheet of ice, with things to stop against.

use teratrias_puzzle::Terrain::{Belt, Crack, Gate, Glue, Ice, Pit, Space, Wall};
use teratrias_puzzle::{Cell, Direction, Terrain};

use super::{Block, Look, Room, Span, allowed, fitting};
use crate::brief::Brief;
use crate::dice::Dice;

const SIDES: [&[u8]; 5] = [&[5], &[6], &[7], &[8], &[9]];

/// A pair of posts is offered for each so many cells.
const CELLS_A_POST: u32 = 14;

pub(super) fn build(brief: &Brief, dice: &mut Dice) -> Option<Room> {
    let [width, height] = fitting(&SIDES, |side| side[0], brief.area, dice)?.map(|side| side[0]);
    let mut room = Room::solid(width, height, dice)?;
    let sheet = Block {
        x: Span::inside(width),
        y: Span::inside(height),
    };
    room.carve(sheet, Ice);
    let depth = dice.pick([1, 1, if width.min(height) > 6 { 2 } else { 1 }]);
    for cell in sheet.cells() {
        let from_corner = cell.x.min(width + 1 - cell.x) + cell.y.min(height + 1 - cell.y) - 2;
        if from_corner < depth {
            room.base[cell] = Wall;
        }
    }
    let ice: Vec<_> = sheet.cells().filter(|&at| room.base[at] == Ice).collect();

    let row = |y, terrain| -> Look {
        let cells = ice.iter().filter(|cell| cell.y == y);
        cells.map(|&cell| (cell, terrain)).collect()
    };
    let belts = [Belt(Direction::Left), Belt(Direction::Right)];
    let shores = allowed(brief, [Space, belts[0], belts[1]]);
    let shores = (shores.iter()).flat_map(|&shore| [1, height].map(|y| row(y, shore)));
    room.offer_alone(25, shores);
    room.offer(45, centrepieces(brief, sheet));

    let [up, down] = [Belt(Direction::Up), Belt(Direction::Down)];
    let [left, right] = belts;
    let posts = [
        Wall, Wall, Wall, Space, Glue, Pit, Crack, Crack, Gate, Gate, up, down, left, right,
    ];
    let posts = allowed(brief, posts);
    for _ in 0..=brief.area / CELLS_A_POST {
        let looks = (posts.iter()).flat_map(|&post| ice.iter().map(move |&at| vec![(at, post)]));
        room.offer(70, looks);
    }
    Some(room)
}

fn centrepieces(brief: &Brief, sheet: Block) -> Vec<Look> {
    let middle = sheet.middle();
    let beside = |steps: fn(u8, u8) -> bool, terrain: Terrain| -> Look {
        let is_near = |cell: &Cell| {
            (middle.cells()).any(|at| steps(at.x.abs_diff(cell.x), at.y.abs_diff(cell.y)))
        };
        (sheet.cells().filter(is_near))
            .map(|cell| (cell, terrain))
            .collect()
    };
    let mut looks = Vec::new();
    for terrain in allowed(brief, [Wall, Space, Pit, Pit, Glue, Crack]) {
        looks.push(middle.filled(terrain));
        if sheet.x.length.min(sheet.y.length) >= 7 {
            looks.push(beside(|x, y| x + y <= 1, terrain));
            let ring = beside(|x, y| x.max(y) <= 1, terrain);
            looks.push([ring, middle.filled(Space)].concat());
        }
    }
    looks
}
