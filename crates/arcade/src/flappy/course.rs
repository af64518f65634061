//! What lies ahead. It follows from the seed alone, whatever the player does.

use std::ops::Range;

use super::{COLUMNS, Cell, ROWS};
use crate::Rng;

/// In columns.
pub const PILLAR_WIDTH: i32 = 3;

/// A cat takes up a square of this side.
const CAT_SIZE: i32 = 3;

/// The steps from one item to the next.
pub const ITEM_INTERVAL: i32 = 15;

const FIRST_PILLAR: i32 = 44;

/// The free columns between a cat and a pillar.
const CAT_CLEARANCE: i32 = 6;

/// Two columns of stone, from the floor and from the ceiling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pillar {
    /// Its first column.
    pub left: i32,
    /// The rows that are open.
    pub gap: Range<i32>,
}

impl Pillar {
    /// Whether it has stone in `cell`.
    pub fn covers(&self, cell: Cell) -> bool {
        (self.left..self.left + PILLAR_WIDTH).contains(&cell.x) && !self.gap.contains(&cell.y)
    }
}

/// A kind of cat.
#[expect(missing_docs, reason = "they differ only in health")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breed {
    Tabby,
    Siamese,
    Tom,
}

impl Breed {
    /// The damage that it takes to drive one off.
    pub const fn health(self) -> u32 {
        [9, 18, 30][self as usize]
    }
}

/// It sits still on its cloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cat {
    /// Its middle cell.
    pub at: Cell,
    /// Its kind.
    pub breed: Breed,
    /// What is left.
    pub health: u32,
}

impl Cat {
    /// Whether it is in `cell`.
    pub fn covers(&self, cell: Cell) -> bool {
        (cell - self.at).abs().max_element() <= CAT_SIZE / 2
    }
}

/// What an item does, for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// Steps come less often.
    Slow,
    /// A hit does more damage.
    Tonic,
    /// Rise and fall are reversed.
    GravityCollapse,
}

impl Power {
    /// Every power.
    pub const ALL: [Self; 3] = [Self::Slow, Self::Tonic, Self::GravityCollapse];

    /// How long it lasts.
    pub const fn steps(self) -> u32 {
        [45, 84, 42][self as usize]
    }
}

/// A power that waits to be picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// Its cell.
    pub at: Cell,
    /// What it gives.
    pub power: Power,
}

/// What is on or near the screen.
#[derive(Clone, Debug, Default)]
pub struct Course {
    /// From the left.
    pub pillars: Vec<Pillar>,
    /// Those that have not been driven off.
    pub cats: Vec<Cat>,
    /// Those that have not been picked up.
    pub items: Vec<Item>,
    rng: Rng,
    /// The pillar that was laid last, and how many have been.
    latest: Pillar,
    laid: i32,
}

impl Course {
    pub(super) fn new(seed: u32) -> Self {
        let mut course = Self {
            rng: Rng::new(seed),
            ..Self::default()
        };
        course.lay_pillar(FIRST_PILLAR, 6..18);
        course.scroll_to(0);
        course
    }

    /// Lays out what comes into view once `left` is the first column of the screen, and forgets what has gone.
    pub(super) fn scroll_to(&mut self, left: i32) {
        let right = left + COLUMNS;
        while self.latest.left <= right + PILLAR_WIDTH {
            self.lay_stretch();
        }
        if left > 0 && left % ITEM_INTERVAL == 0 {
            self.drop_item(right);
        }
        let gone = left - 2 * PILLAR_WIDTH;
        self.pillars.retain(|pillar| pillar.left > gone);
        self.cats.retain(|cat| cat.at.x > gone);
        self.items.retain(|item| item.at.x > gone);
    }

    /// The next pillar, and the cats before it. Gaps narrow and stray further, and the cats get tougher.
    fn lay_stretch(&mut self) {
        let height = (12 - self.laid / 5).max(7);
        let stray = (2 + self.laid / 3).min(7);
        let top = self.latest.gap.start;
        let tops = (top - stray).max(2)..=(top + stray).min(ROWS - 2 - height);
        let top = self.rng.int_in(tops);
        let left = self.latest.left + (30 - self.laid / 4).max(22);

        let columns =
            self.latest.left + PILLAR_WIDTH + CAT_CLEARANCE + 1..=left - CAT_CLEARANCE - 2;
        let row = self.rng.int_in(4..=ROWS - 5);
        // Half the sky away, so that two cats never close it.
        let rows = [row, (row + ROWS / 2 - 2) % (ROWS - 4) + 2];
        for &row in &rows[..if self.laid < 6 { 1 } else { 2 }] {
            let breed = match self.rng.int_in(0..=self.laid.min(24)) {
                ..5 => Breed::Tabby,
                5..13 => Breed::Siamese,
                13.. => Breed::Tom,
            };
            let at = Cell::new(self.rng.int_in(columns.clone()), row);
            let health = breed.health();
            self.cats.push(Cat { at, breed, health });
        }
        self.lay_pillar(left, top..top + height);
    }

    fn lay_pillar(&mut self, left: i32, gap: Range<i32>) {
        self.latest = Pillar { left, gap };
        self.pillars.push(self.latest.clone());
        self.laid += 1;
    }

    /// On any row where it can be seen whole.
    fn drop_item(&mut self, column: i32) {
        let is_taken = |cell| self.is_stone(cell) || self.is_cat(cell);
        let ways = [Cell::X, Cell::Y, Cell::NEG_X, Cell::NEG_Y];
        let cells = (2..ROWS - 2).map(|row| Cell::new(column, row));
        let free = Vec::from_iter(cells.filter(|at| !ways.iter().any(|way| is_taken(at + way))));
        let index = self.rng.int_in(0..=free.len() as i32 - 1);
        let power = self.rng.pick(Power::ALL);
        if let Some(&at) = free.get(index as usize) {
            self.items.push(Item { at, power });
        }
    }

    pub(super) fn is_cat(&self, cell: Cell) -> bool {
        self.cats.iter().any(|cat| cat.covers(cell))
    }

    pub(super) fn is_stone(&self, cell: Cell) -> bool {
        self.pillars.iter().any(|pillar| pillar.covers(cell))
    }
}
