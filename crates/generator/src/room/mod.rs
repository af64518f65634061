//! Rooms that stay tidy whatever the search does to them.
//!
//! A room is a base terrain and a list of features, such as a door or a pair of pillars. Each feature has a few
//! variants, which include their mirror images and line up with the room's walls. The search only chooses among
//! variants, so it cannot scatter terrain.

mod chambers;
mod corridors;
mod rink;

use itertools::iproduct;
use teratrias_puzzle::{Cell, Channel, Grid, Size, Terrain};
use teratrias_solver::design::Ground;

use crate::flip::Flip;
use crate::rng::Rng;
use crate::spec::{Layout, Spec};

/// The cells that one variant of a feature paints.
type Variant = Vec<(Cell, Terrain)>;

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
    /// A mirror or a half turn.
    symmetry: Flip,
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
            symmetry: if rng.chance(60) {
                Flip::ACROSS
            } else {
                Flip::HALF_TURN
            },
            features: Vec::new(),
        })
    }

    fn fill(&mut self, block: Block, terrain: Terrain) {
        for cell in block.cells() {
            self.base[cell] = terrain;
        }
    }

    /// Adds a feature without mirror images.
    fn add_unmirrored(&mut self, percent_present: u32, variants: Vec<Variant>) {
        if !variants.is_empty() {
            let variants = [Variant::new()].into_iter().chain(variants).collect();
            self.features.push(Feature {
                variants,
                percent_present,
            });
        }
    }

    /// Adds a feature together with its mirror image. Where they overlap, as on the axis, the feature itself wins.
    fn add_mirrored(&mut self, percent_present: u32, mut variants: Vec<Variant>) {
        let image = |&(cell, paint): &_| (self.opposite(cell), self.symmetry.terrain(paint));
        for variant in &mut variants {
            *variant = variant.iter().map(image).chain(variant.clone()).collect();
        }
        self.add_unmirrored(percent_present, variants);
    }

    /// The same for a feature of `block`. Of a block and its mirror image, only the first gets the feature.
    fn add_to_pair(&mut self, block: Block, percent_present: u32, variants: Vec<Variant>) {
        if block.cells().min() <= block.cells().map(|cell| self.opposite(cell)).min() {
            self.add_mirrored(percent_present, variants);
        }
    }

    fn opposite(&self, cell: Cell) -> Cell {
        self.symmetry.cell(cell, self.base.size())
    }

    /// Adds portals and plates, which may stand on any floor.
    fn add_portals_and_plates(&mut self, spec: &Spec) {
        let floor: Vec<_> = (self.base.iter())
            .filter_map(|(cell, terrain)| terrain.can_hold_item().then_some(cell))
            .collect();
        if spec.has(Ground::Portal) {
            let pair = |&cell: &Cell| {
                let twin = self.opposite(cell);
                let is_far = cell.x.abs_diff(twin.x) + cell.y.abs_diff(twin.y) >= 4;
                let variant = [cell, twin].map(|end| (end, Terrain::Portal(Channel::One)));
                is_far.then(|| variant.to_vec())
            };
            self.add_unmirrored(95, floor.iter().filter_map(pair).collect());
        }
        if spec.has(Ground::Plate) {
            let plates = floor.iter().map(|&cell| vec![(cell, Terrain::Plate)]);
            self.add_unmirrored(95, plates.collect());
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
    /// Where each of the rows crosses each of the columns, in reading order.
    fn grid(columns: &[Span], rows: &[Span]) -> Vec<Self> {
        (iproduct!(rows, columns).map(|(&y, &x)| Self { x, y })).collect()
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        (self.y.range()).flat_map(move |y| self.x.range().map(move |x| Cell::new(x, y)))
    }

    fn filled(self, terrain: Terrain) -> Variant {
        self.cells().map(|cell| (cell, terrain)).collect()
    }

    /// A variant for each of `terrains` that the specification allows.
    fn fillings<const N: usize>(self, spec: &Spec, terrains: [Terrain; N]) -> Vec<Variant> {
        (allowed(spec, terrains).map(|terrain| self.filled(terrain))).collect()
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
    let pairs = iproduct!(patterns, patterns).map(|(&columns, &rows)| [columns, rows]);
    rng.pick_from(&pairs.filter(fits).collect::<Vec<_>>())
}

/// Those of `terrains` that the specification allows. Space and Wall always are.
fn allowed<const N: usize>(
    spec: &Spec,
    terrains: [Terrain; N],
) -> impl Iterator<Item = Terrain> + Clone {
    let is_allowed = |&terrain: &Terrain| Ground::of(terrain).is_none_or(|kind| spec.has(kind));
    terrains.into_iter().filter(is_allowed)
}
