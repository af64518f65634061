//! Passages that meet at crossings.

use teratrias_puzzle::Direction::{self, Down, Left, Right, Up};
use teratrias_puzzle::Terrain::{Belt, Crack, Gate, Glue, Ice, Pit, Space, Wall};

use super::{Block, Look, Room, Span, allowed, fitting};
use crate::brief::Brief;
use crate::dice::Dice;

/// The lengths of the passages between one crossing and the next.
const PATTERNS: [&[u8]; 12] = [
    &[3],
    &[1, 1],
    &[2, 2],
    &[3, 3],
    &[1, 1, 1],
    &[1, 2, 1],
    &[1, 3, 1],
    &[2, 1, 2],
    &[2, 3, 2],
    &[3, 1, 3],
    &[1, 1, 1, 1],
    &[1, 2, 2, 1],
];

pub(super) fn build(brief: &Brief, dice: &mut Dice) -> Option<Room> {
    let extent = |pattern: &[u8]| pattern.iter().map(|length| length + 1).sum::<u8>() + 1;
    let [widths, heights] = fitting(&PATTERNS, extent, brief.area, dice)?;
    let mut room = Room::solid(extent(widths), extent(heights), dice)?;
    let (columns, rows) = (Span::series(2, widths), Span::series(2, heights));
    let lines = |spans: &[Span]| -> Vec<_> {
        let ends = spans.iter().map(|span| span.end());
        [1].into_iter().chain(ends).map(Span::at).collect()
    };
    let (avenues, streets) = (lines(&columns), lines(&rows));
    let blocks = |xs: &[Span], ys: &[Span]| -> Vec<_> {
        (ys.iter())
            .flat_map(|&y| xs.iter().map(move |&x| Block { x, y }))
            .collect()
    };

    for island in blocks(&columns, &rows) {
        if room.leads(island) {
            room.offer(25, courts(island, brief));
        }
    }
    let passages = [
        (blocks(&columns, &streets), [Left, Right]),
        (blocks(&avenues, &rows), [Up, Down]),
    ];
    let are_paired = dice.chance(70);
    for (passages, ways) in passages {
        for passage in passages {
            room.carve(passage, Space);
            if room.leads(passage) {
                room.offer(45, surfaces(passage, ways, brief));
            }
            if !are_paired {
                room.offer_alone(10, [passage.filled(Wall)]);
            }
        }
    }
    for crossing in blocks(&avenues, &streets) {
        room.carve(crossing, Space);
        if room.leads(crossing) {
            let kinds = allowed(brief, [Ice, Ice, Wall, Crack]);
            room.offer(15, kinds.into_iter().map(|kind| crossing.filled(kind)));
        }
    }
    Some(room)
}

/// What may take the place of the solid block between four passages.
fn courts(island: Block, brief: &Brief) -> Vec<Look> {
    let floors = allowed(brief, [Space, Ice, Pit, Pit]);
    let mut looks: Vec<_> = floors.iter().map(|&floor| island.filled(floor)).collect();
    if island.x.length.min(island.y.length) >= 3 {
        // A vault, for a tool to open.
        for rim in allowed(brief, [Wall, Wall, Pit]) {
            looks.push([island.filled(rim), island.middle().filled(Space)].concat());
        }
    }
    looks
}

fn surfaces(passage: Block, ways: [Direction; 2], brief: &Brief) -> Vec<Look> {
    let [back, forth] = ways.map(Belt);
    let whole = allowed(brief, [Wall, Wall, Ice, Ice, Pit, back, forth]);
    let whole = whole.into_iter().map(|terrain| passage.filled(terrain));
    let middle = allowed(brief, [Wall, Glue, Glue, Crack, Crack, Gate, Gate, Gate]);
    let middle = (middle.into_iter()).map(|terrain| passage.middle().filled(terrain));
    whole.chain(middle).collect()
}
