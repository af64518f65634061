//! Small rooms, and doors between them.

use teratrias_puzzle::Cell;
use teratrias_puzzle::Direction::{self, Down, Left, Right, Up};
use teratrias_puzzle::Terrain::{Belt, Crack, Gate, Glue, Ice, Pit, Space, Wall};

use super::{Block, Look, Room, Span, allowed, fitting};
use crate::brief::Brief;
use crate::dice::Dice;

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

pub(super) fn build(brief: &Brief, dice: &mut Dice) -> Option<Room> {
    let extent = |pattern: &[u8]| pattern.iter().map(|side| side + 1).sum::<u8>() - 1;
    let [widths, heights] = fitting(&PATTERNS, extent, brief.area, dice)?;
    let (width, height) = (extent(widths), extent(heights));
    let mut room = Room::solid(width, height, dice)?;
    let (columns, rows) = (Span::series(1, widths), Span::series(1, heights));

    let chambers: Vec<_> = (rows.iter())
        .flat_map(|&y| columns.iter().map(move |&x| Block { x, y }))
        .collect();
    let mut walls = Vec::new();
    for &chamber in &chambers {
        room.carve(chamber, Space);
        if room.leads(chamber) {
            furnish(&mut room, chamber, brief);
        }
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
        if room.leads(across) {
            let chasm = allowed(brief, [Pit]);
            room.offer(70, chasm.into_iter().map(|pit| across.filled(pit)));
        }
    }
    // A door that has no twin is what most often gives a symmetric room a puzzle.
    let are_doors_paired = dice.chance(40);
    for (wall, ways) in walls {
        if room.leads(wall) {
            let open = allowed(brief, [Space, Ice, Glue, Pit]);
            room.offer(15, open.into_iter().map(|terrain| wall.filled(terrain)));
        }
        if !are_doors_paired {
            room.offer_alone(70, doors(wall, ways, brief));
        } else if room.leads(wall) {
            room.offer(75, doors(wall, ways, brief));
        }
    }

    for y in [1, height] {
        let corners = [1, width].map(|x| (Cell::new(x, y), Wall));
        if widths[0] > 1 && heights[0] > 1 {
            room.offer(50, [corners.to_vec()]);
        }
    }
    Some(room)
}

fn furnish(room: &mut Room, chamber: Block, brief: &Brief) {
    let floors = allowed(brief, [Ice, Ice, Ice, Wall]);
    let presence = if floors.len() > 1 { 35 } else { 12 };
    room.offer(
        presence,
        floors.into_iter().map(|floor| chamber.filled(floor)),
    );
    if chamber.x.length.min(chamber.y.length) >= 3 {
        let pillars = allowed(brief, [Wall, Wall, Pit, Glue]);
        let middle = chamber.middle();
        room.offer(45, pillars.into_iter().map(|pillar| middle.filled(pillar)));
    }
}

fn doors(wall: Block, ways: [Direction; 2], brief: &Brief) -> Vec<Look> {
    let [back, forth] = ways.map(Belt);
    let doors = allowed(
        brief,
        [
            Space, Space, Glue, Ice, Crack, Crack, Gate, Gate, back, forth,
        ],
    );
    (wall.cells())
        .flat_map(|cell| doors.iter().map(move |&door| vec![(cell, door)]))
        .collect()
}
