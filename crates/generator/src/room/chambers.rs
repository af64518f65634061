//! Small rooms, and doors between them.

use itertools::iproduct;
use teratrias_puzzle::Cell;
use teratrias_puzzle::Direction::{self, Down, Left, Right, Up};
use teratrias_puzzle::Terrain::{Belt, Crack, Gate, Glue, Ice, Pit, Space, Wall};

use super::{Block, Room, Span, Variant, allowed, fitting};
use crate::rng::Rng;
use crate::spec::Spec;

/// The widths of the chambers in a row, or their heights in a column.
const PATTERNS: [&[u8]; 13] = [
    &[5],
    &[2, 2],
    &[3, 3],
    &[3, 3],
    &[4, 4],
    &[1, 3, 1],
    &[2, 1, 2],
    &[1, 2, 1],
    &[2, 2, 2],
    &[2, 3, 2],
    &[2, 3, 2],
    &[3, 1, 3],
    &[3, 3, 3],
];

pub(super) fn build(spec: &Spec, rng: &mut Rng) -> Option<Room> {
    let extent = |pattern: &[u8]| pattern.iter().map(|side| side + 1).sum::<u8>() - 1;
    let [widths, heights] = fitting(&PATTERNS, extent, spec.area, rng)?;
    let (width, height) = (extent(widths), extent(heights));
    let mut room = Room::solid(width, height, rng)?;
    let (columns, rows) = (Span::series(1, widths), Span::series(1, heights));

    let mut walls = Vec::new();
    for chamber in Block::grid(&columns, &rows) {
        room.fill(chamber, Space);
        add_interior(&mut room, chamber, spec);
        let Block { x, y } = chamber;
        if x.end() <= width {
            let x = Span::at(x.end());
            walls.push((Block { x, y }, [Left, Right]));
        }
        if y.end() <= height {
            let y = Span::at(y.end());
            walls.push((Block { x, y }, [Up, Down]));
        }
    }

    for y in rows.iter().map(|row| row.end()).filter(|&y| y <= height) {
        let across = Block {
            x: Span::inside(width),
            y: Span::at(y),
        };
        room.add_to_pair(across, 70, across.fillings(spec, [Pit]));
    }
    // A door that has no twin is what most often gives a symmetric room a puzzle.
    let are_doors_paired = rng.chance(40);
    for (wall, ways) in walls {
        room.add_to_pair(wall, 15, wall.fillings(spec, [Space, Ice, Glue, Pit]));
        if are_doors_paired {
            room.add_to_pair(wall, 75, doors(wall, ways, spec));
        } else {
            room.add_unmirrored(70, doors(wall, ways, spec));
        }
    }

    for y in [1, height] {
        let corners = [1, width].map(|x| (Cell::new(x, y), Wall));
        if widths[0] > 1 && heights[0] > 1 {
            room.add_mirrored(50, vec![corners.to_vec()]);
        }
    }
    Some(room)
}

fn add_interior(room: &mut Room, chamber: Block, spec: &Spec) {
    let floors = chamber.fillings(spec, [Ice, Ice, Ice, Wall]);
    let percent_present = if floors.len() > 1 { 35 } else { 12 };
    room.add_to_pair(chamber, percent_present, floors);
    if chamber.x.length.min(chamber.y.length) >= 3 {
        let pillars = chamber.middle().fillings(spec, [Wall, Wall, Pit, Glue]);
        room.add_to_pair(chamber, 45, pillars);
    }
}

fn doors(wall: Block, ways: [Direction; 2], spec: &Spec) -> Vec<Variant> {
    let [back, forth] = ways.map(Belt);
    let kinds = [
        Space, Space, Glue, Ice, Crack, Crack, Gate, Gate, back, forth,
    ];
    let doors = iproduct!(wall.cells(), allowed(spec, kinds));
    doors.map(|door| vec![door]).collect()
}
