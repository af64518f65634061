//! Passages that meet at crossings.

use teratrias_puzzle::Direction::{self, Down, Left, Right, Up};
use teratrias_puzzle::Terrain::{Belt, Crack, Gate, Glue, Ice, Pit, Space, Wall};

use super::{Block, Room, Span, Variant, allowed, fitting};
use crate::rng::Rng;
use crate::spec::Spec;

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

pub(super) fn build(spec: &Spec, rng: &mut Rng) -> Option<Room> {
    let extent = |pattern: &[u8]| pattern.iter().map(|length| length + 1).sum::<u8>() + 1;
    let [widths, heights] = fitting(&PATTERNS, extent, spec.area, rng)?;
    let mut room = Room::solid(extent(widths), extent(heights), rng)?;
    let (columns, rows) = (Span::series(2, widths), Span::series(2, heights));
    let lines = |spans: &[Span]| -> Vec<_> {
        let ends = spans.iter().map(|span| span.end());
        [1].into_iter().chain(ends).map(Span::at).collect()
    };
    let (vertical_lines, horizontal_lines) = (lines(&columns), lines(&rows));

    for inner in Block::grid(&columns, &rows) {
        room.add_to_pair(inner, 25, inner_variants(inner, spec));
    }
    let passages = [
        (Block::grid(&columns, &horizontal_lines), [Left, Right]),
        (Block::grid(&vertical_lines, &rows), [Up, Down]),
    ];
    let are_paired = rng.chance(70);
    for (passages, ways) in passages {
        for passage in passages {
            room.fill(passage, Space);
            room.add_to_pair(passage, 45, passage_variants(passage, ways, spec));
            if !are_paired {
                room.add_unmirrored(10, vec![passage.filled(Wall)]);
            }
        }
    }
    for crossing in Block::grid(&vertical_lines, &horizontal_lines) {
        room.fill(crossing, Space);
        let kinds = crossing.fillings(spec, [Ice, Ice, Wall, Crack]);
        room.add_to_pair(crossing, 15, kinds);
    }
    Some(room)
}

/// What may take the place of the solid block between four passages.
fn inner_variants(inner: Block, spec: &Spec) -> Vec<Variant> {
    let mut variants = inner.fillings(spec, [Space, Ice, Pit, Pit]);
    if inner.x.length.min(inner.y.length) >= 3 {
        // A sealed cell, for a tool to open.
        for rim in allowed(spec, [Wall, Wall, Pit]) {
            variants.push([inner.filled(rim), inner.middle().filled(Space)].concat());
        }
    }
    variants
}

fn passage_variants(passage: Block, ways: [Direction; 2], spec: &Spec) -> Vec<Variant> {
    let [back, forth] = ways.map(Belt);
    let whole = passage.fillings(spec, [Wall, Wall, Ice, Ice, Pit, back, forth]);
    let obstacles = [Wall, Glue, Glue, Crack, Crack, Gate, Gate, Gate];
    [whole, passage.middle().fillings(spec, obstacles)].concat()
}
