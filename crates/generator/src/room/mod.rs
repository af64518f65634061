//! Rooms that stay composed whatever the search does to them.
//!
//! A room is a base and a list of features. Each feature has a few looks, drawn with their mirror
//! images and laid out on the room's own lines. The search only chooses among looks, so it cannot
//! scatter terrain.

mod chambers;
mod corridors;
mod rink;
mod symmetry;

use teratrias_puzzle::{Cell, Channel, Grid, Size, Terrain};
use teratrias_solver::design::Ground;

use self::symmetry::Symmetry;
use crate::Difficulty;
use crate::brief::Brief;
use crate::dice::Dice;

/// A family of rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// One sheet of ice, with things to stop against.
    Rink,
    /// Small rooms, and doors between them.
    Chambers,
    /// Passages that meet at crossings.
    Corridors,
}

impl Layout {
    pub(crate) fn draw(difficulty: Difficulty, dice: &mut Dice) -> Self {
        // The hardest stages have two tools, and bare ice seldom has a use for two.
        if difficulty < Difficulty::MAX && dice.chance(22) {
            Self::Rink
        } else {
            dice.pick([Self::Chambers, Self::Corridors])
        }
    }
}

/// The cells that one look of a feature paints.
type Look = Vec<(Cell, Terrain)>;

/// Something that can look several ways. Look 0 paints nothing, and is what stripping goes back to.
pub(crate) struct Feature {
    looks: Vec<Look>,
    /// How often, in percent, a fresh room has it.
    presence: u32,
}

impl Feature {
    pub(crate) fn draw_look(&self, dice: &mut Dice) -> usize {
        if dice.chance(self.presence) {
            1 + dice.index(self.looks.len() - 1)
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
    pub(crate) fn build(brief: &Brief, dice: &mut Dice) -> Option<Self> {
        let mut room = match brief.layout {
            Layout::Rink => rink::build(brief, dice),
            Layout::Chambers => chambers::build(brief, dice),
            Layout::Corridors => corridors::build(brief, dice),
        }?;
        room.offer_fittings(brief);
        Some(room)
    }

    /// The terrain, given a look for each feature.
    pub(crate) fn paint(&self, looks: &[usize]) -> Grid<Terrain> {
        let mut terrain = self.base.clone();
        for (feature, &look) in self.features.iter().zip(looks) {
            for &(cell, paint) in &feature.looks[look] {
                terrain[cell] = paint;
            }
        }
        terrain
    }

    /// Solid rock, with room for an inside of this size and a wall around it.
    fn solid(width: u8, height: u8, dice: &mut Dice) -> Option<Self> {
        let size = Size::new(usize::from(width) + 2, usize::from(height) + 2)?;
        Some(Self {
            base: Grid::filled(size, Terrain::Wall),
            symmetry: Symmetry::draw(size, dice),
            features: Vec::new(),
        })
    }

    fn carve(&mut self, block: Block, terrain: Terrain) {
        for cell in block.cells() {
            self.base[cell] = terrain;
        }
    }

    /// Adds a feature as it is given.
    fn offer_alone(&mut self, presence: u32, looks: impl IntoIterator<Item = Look>) {
        let looks: Vec<_> = [Look::new()].into_iter().chain(looks).collect();
        if looks.len() > 1 {
            self.features.push(Feature { looks, presence });
        }
    }

    /// Adds a feature together with its mirror images.
    fn offer(&mut self, presence: u32, looks: impl IntoIterator<Item = Look>) {
        let symmetry = self.symmetry;
        self.offer_alone(presence, looks.into_iter().map(|look| symmetry.whole(look)));
    }

    /// Whether `block` comes before all its mirror images, and so stands for them.
    fn leads(&self, block: Block) -> bool {
        let first = block.cells().min();
        let images = self.symmetry.whole(block.filled(Terrain::Space));
        images.iter().map(|&(cell, _)| cell).min() == first
    }

    /// Portals and plates, which may stand on any floor.
    fn offer_fittings(&mut self, brief: &Brief) {
        let floor: Vec<_> = (self.base.iter())
            .filter_map(|(cell, terrain)| terrain.can_hold_item().then_some(cell))
            .collect();
        let symmetry = self.symmetry;
        if brief.has(Ground::Portal) {
            let pair = |&cell: &Cell| {
                let twin = symmetry.opposite(cell);
                let is_far = cell.x.abs_diff(twin.x) + cell.y.abs_diff(twin.y) >= 4;
                let look = [cell, twin].map(|end| (end, Terrain::Portal(Channel::One)));
                is_far.then(|| look.to_vec())
            };
            self.offer_alone(95, floor.iter().filter_map(pair));
        }
        if brief.has(Ground::Plate) {
            self.offer_alone(95, floor.iter().map(|&cell| vec![(cell, Terrain::Plate)]));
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

    fn filled(self, terrain: Terrain) -> Look {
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
    dice: &mut Dice,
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
    dice.pick_from(&pairs)
}

/// Those of `terrains` that the brief allows. Space and Wall always are.
fn allowed<const N: usize>(brief: &Brief, terrains: [Terrain; N]) -> Vec<Terrain> {
    let is_allowed = |&terrain: &Terrain| Ground::of(terrain).is_none_or(|kind| brief.has(kind));
    terrains.into_iter().filter(is_allowed).collect()
}
