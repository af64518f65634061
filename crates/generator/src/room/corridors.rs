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
    let blocks = |xs: &[Span], ys: &[Span]| -> Vec<_> {
        (ys.iter())
            .flat_map(|&y| xs.iter().map(move |&x| Block { x, y }))
            .collect()
    };

    for inner in blocks(&columns, &rows) {
        if room.precedes_its_image(inner) {
            room.add_mirrored(25, inner_variants(inner, spec));
        }
    }
    let passages = [
        (blocks(&columns, &horizontal_lines), [Left, Right]),
        (blocks(&vertical_lines, &rows), [Up, Down]),
    ];
    let are_paired = rng.chance(70);
    for (passages, ways) in passages {
        for passage in passages {
            room.fill(passage, Space);
            if room.precedes_its_image(passage) {
                room.add_mirrored(45, passage_variants(passage, ways, spec));
            }
            if !are_paired {
                room.add_unmirrored(10, [passage.filled(Wall)]);
            }
        }
    }
    for crossing in blocks(&vertical_lines, &horizontal_lines) {
        room.fill(crossing, Space);
        if room.precedes_its_image(crossing) {
            let kinds = allowed(spec, [Ice, Ice, Wall, Crack]);
            room.add_mirrored(15, kinds.into_iter().map(|kind| crossing.filled(kind)));
        }
    }
    Some(room)
}

/// What may take the place of the solid block between four passages.
fn inner_variants(inner: Block, spec: &Spec) -> Vec<Variant> {
    let floors = allowed(spec, [Space, Ice, Pit, Pit]);
    let mut variants: Vec<_> = floors.iter().map(|&floor| inner.filled(floor)).collect();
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
    let whole = allowed(spec, [Wall, Wall, Ice, Ice, Pit, back, forth]);
    let whole = whole.into_iter().map(|terrain| passage.filled(terrain));
    let middle = allowed(spec, [Wall, Glue, Glue, Crack, Crack, Gate, Gate, Gate]);
    let middle = (middle.into_iter()).map(|terrain| passage.middle().filled(terrain));
    whole.chain(middle).collect()
}
