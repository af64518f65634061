//! Rooms that stay tidy whatever the search does to them.
//!
//! A room is a base terrain and a list of features, such as a door or a pair of pillars. Each feature has a few
//! variants, which include their mirror images and line up with the room's walls. The search only chooses among
//! variants, so it cannot scatter terrain.

mod chambers;
mod corridors;
mod rink;
mod symmetry;

use teratrias_puzzle::{Cell, Channel, Grid, Size, Terrain};
use teratrias_solver::design::Ground;

use self::symmetry::{Symmetry, Variant};
use crate::layout::Layout;
use crate::rng::Rng;
use crate::spec::Spec;

/// An optional part of a room. Variant 0 paints nothing, and means that the feature is absent.
pub(crate) struct Feature {
    variants: Vec<Variant>,
    /// How often, in percent, a fresh room has it.
    percent_present: u32,
}

impl Feature {
    pub(crate) fn random_variant(&self, rng: &mut Rng) -> usize {
        if rng.chance(self.percent_present) {
            1 + rng.index(self.variants.len() - 1)
        } else {
            0
        }
    }
}

pub(crate) struct Room {
    base: Grid<Terrain>,
    symmetry: Symmetry,
    /// Later ones paint over earlier ones.
    pub features: Vec<Feature>,
}

impl Room {
    pub(crate) fn build(spec: &Spec, rng: &mut Rng) -> Option<Self> {
        let mut room = match spec.layout {
            Layout::Rink => rink::build(spec, rng),
            Layout::Chambers => chambers::build(spec, rng),
            Layout::Corridors => corridors::build(spec, rng),
        }?;
        room.add_portals_and_plates(spec);
        Some(room)
    }

    /// The terrain, given a variant for each feature.
    pub(crate) fn paint(&self, variants: &[usize]) -> Grid<Terrain> {
        let mut terrain = self.base.clone();
        for (feature, &variant) in self.features.iter().zip(variants) {
            for &(cell, paint) in &feature.variants[variant] {
                terrain[cell] = paint;
            }
        }
        terrain
    }

    /// A room of walls only, large enough for an inside of this size and a wall around it.
    fn solid(width: u8, height: u8, rng: &mut Rng) -> Option<Self> {
        let size = Size::new(usize::from(width) + 2, usize::from(height) + 2)?;
        Some(Self {
            base: Grid::filled(size, Terrain::Wall),
            symmetry: Symmetry::random(size, rng),
            features: Vec::new(),
        })
    }

    fn fill(&mut self, block: Block, terrain: Terrain) {
        for cell in block.cells() {
            self.base[cell] = terrain;
        }
    }

    /// Adds a feature without mirror images.
    fn add_unmirrored(
        &mut self,
        percent_present: u32,
        variants: impl IntoIterator<Item = Variant>,
    ) {
        let variants: Vec<_> = [Variant::new()].into_iter().chain(variants).collect();
        if variants.len() > 1 {
            self.features.push(Feature {
                variants,
                percent_present,
            });
        }
    }

    /// Adds a feature together with its mirror images.
    fn add_mirrored(&mut self, percent_present: u32, variants: impl IntoIterator<Item = Variant>) {
        let symmetry = self.symmetry;
        self.add_unmirrored(
            percent_present,
            variants
                .into_iter()
                .map(|variant| symmetry.with_image(variant)),
        );
    }

    /// Whether `block` comes before its mirror image. Features are added for that one of the pair only.
    fn precedes_its_image(&self, block: Block) -> bool {
        let first = block.cells().min();
        let images = self.symmetry.with_image(block.filled(Terrain::Space));
        images.iter().map(|&(cell, _)| cell).min() == first
    }

    /// Adds portals and plates, which may stand on any floor.
    fn add_portals_and_plates(&mut self, spec: &Spec) {
        let floor: Vec<_> = (self.base.iter())
            .filter_map(|(cell, terrain)| terrain.can_hold_item().then_some(cell))
            .collect();
        let symmetry = self.symmetry;
        if spec.has(Ground::Portal) {
            let pair = |&cell: &Cell| {
                let twin = symmetry.opposite(cell);
                let is_far = cell.x.abs_diff(twin.x) + cell.y.abs_diff(twin.y) >= 4;
                let variant = [cell, twin].map(|end| (end, Terrain::Portal(Channel::One)));
                is_far.then(|| variant.to_vec())
            };
            self.add_unmirrored(95, floor.iter().filter_map(pair));
        }
        if spec.has(Ground::Plate) {
            self.add_unmirrored(95, floor.iter().map(|&cell| vec![(cell, Terrain::Plate)]));
        }
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug)]
struct Block {
    x: Span,
    y: Span,
}

impl Block {
    fn cells(self) -> impl Iterator<Item = Cell> {
        (self.y.range()).flat_map(move |y| self.x.range().map(move |x| Cell::new(x, y)))
    }

    fn filled(self, terrain: Terrain) -> Variant {
        self.cells().map(|cell| (cell, terrain)).collect()
    }

    /// Its middle cell, or the two or four that share the middle.
    fn middle(self) -> Self {
        Self {
            x: self.x.middle(),
            y: self.y.middle(),
        }
    }
}

/// Some neighbouring columns, or rows.
#[derive(Clone, Copy, Debug)]
struct Span {
    first: u8,
    length: u8,
}

impl Span {
    const fn at(first: u8) -> Self {
        Self { first, length: 1 }
    }

    /// All that lies inside the outer wall.
    const fn inside(length: u8) -> Self {
        Self { first: 1, length }
    }

    /// Spans of these lengths, one cell apart, from `first` on.
    fn series(first: u8, lengths: &[u8]) -> Vec<Self> {
        let next = |at: &mut u8, &length| {
            let first = std::mem::replace(at, *at + length + 1);
            Some(Self { first, length })
        };
        lengths.iter().scan(first, next).collect()
    }

    const fn end(self) -> u8 {
        self.first + self.length
    }

    fn range(self) -> std::ops::Range<u8> {
        self.first..self.end()
    }

    fn middle(self) -> Self {
        Self {
            first: self.first + (self.length - 1) / 2,
            length: 2 - self.length % 2,
        }
    }
}

/// One pattern of columns and one of rows, whose `extent`s make about `area` and suit a phone.
fn fitting(
    patterns: &[&'static [u8]],
    extent: impl Fn(&[u8]) -> u8,
    area: u32,
    rng: &mut Rng,
) -> Option<[&'static [u8]; 2]> {
    let fits = |&[columns, rows]: &[&[u8]; 2]| {
        let [width, height] = [extent(columns), extent(rows)].map(u32::from);
        let is_upright = width <= 9 && width <= height + 2 && height <= width + 4;
        is_upright && (4 * area..=6 * area + 30).contains(&(5 * width * height))
    };
    let pairs: Vec<_> = (patterns.iter())
        .flat_map(|&columns| patterns.iter().map(move |&rows| [columns, rows]))
        .filter(fits)
        .collect();
    rng.pick_from(&pairs)
}

/// Those of `terrains` that the specification allows. Space and Wall always are.
fn allowed<const N: usize>(spec: &Spec, terrains: [Terrain; N]) -> Vec<Terrain> {
    let is_allowed = |&terrain: &Terrain| Ground::of(terrain).is_none_or(|kind| spec.has(kind));
    terrains.into_iter().filter(is_allowed).collect()
}
