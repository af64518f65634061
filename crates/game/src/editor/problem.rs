//! Everything that keeps a drawing from being a board.

use teratrias_puzzle::{Cell, Channel, Item, Letter, MAX_ITEMS, Terrain};

use crate::editor::Drawing;

/// One fault of a drawing. `Board::new` stops at its first; a maker wants to see them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The player begins nowhere.
    NoStart,
    /// There is neither a key nor a hole.
    NoKey,
    /// The start is on a wall, a pit or a gate.
    BadStart(Cell),
    /// An item is on a wall, a pit or a gate.
    ItemCannotLie(Cell, Item),
    /// An item past the first [`MAX_ITEMS`], in reading order.
    TooManyItems(Cell),
    /// A key with the letter of an earlier one.
    SecondKey(Cell, Letter),
    /// A hole with the letter of an earlier one.
    SecondHole(Cell, Letter),
    /// No hole takes this key.
    KeyWithoutHole(Cell, Letter),
    /// No key fits this hole.
    HoleWithoutKey(Cell, Letter),
    /// A portal that leads nowhere.
    LonePortal(Cell, Channel),
    /// A portal with the digit of an earlier pair.
    ThirdPortal(Cell, Channel),
}

impl Problem {
    /// Where it is, unless it is something missing from the whole drawing.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::NoStart | Self::NoKey => None,
            Self::BadStart(cell)
            | Self::ItemCannotLie(cell, _)
            | Self::TooManyItems(cell)
            | Self::SecondKey(cell, _)
            | Self::SecondHole(cell, _)
            | Self::KeyWithoutHole(cell, _)
            | Self::HoleWithoutKey(cell, _)
            | Self::LonePortal(cell, _)
            | Self::ThirdPortal(cell, _) => Some(cell),
        }
    }
}

impl Drawing {
    /// Every problem. There is none exactly when the drawing is a valid board.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        match self.start {
            None => problems.push(Problem::NoStart),
            Some(at) if !self.terrain[at].can_hold_item() => problems.push(Problem::BadStart(at)),
            Some(_) => {}
        }
        self.check_keys(&mut problems);
        self.check_portals(&mut problems);
        self.check_items(&mut problems);
        problems
    }

    fn check_keys(&self, problems: &mut Vec<Problem>) {
        let mut has_any = false;
        for letter in Letter::ALL {
            let keys = self.cells_holding(Item::Key(letter));
            let holes = self.cells_of(Terrain::Hole(letter));
            match (keys.first(), holes.first()) {
                (None, None) => continue,
                (Some(&at), None) => problems.push(Problem::KeyWithoutHole(at, letter)),
                (None, Some(&at)) => problems.push(Problem::HoleWithoutKey(at, letter)),
                (Some(_), Some(_)) => {}
            }
            has_any = true;
            for &at in keys.iter().skip(1) {
                problems.push(Problem::SecondKey(at, letter));
            }
            for &at in holes.iter().skip(1) {
                problems.push(Problem::SecondHole(at, letter));
            }
        }
        if !has_any {
            problems.push(Problem::NoKey);
        }
    }

    fn check_portals(&self, problems: &mut Vec<Problem>) {
        for channel in Channel::ALL {
            let portals = self.cells_of(Terrain::Portal(channel));
            if let [at] = portals[..] {
                problems.push(Problem::LonePortal(at, channel));
            }
            for &at in portals.iter().skip(2) {
                problems.push(Problem::ThirdPortal(at, channel));
            }
        }
    }

    fn check_items(&self, problems: &mut Vec<Problem>) {
        let lying = self.items.iter().filter_map(|(at, item)| Some((at, item?)));
        for (before, (at, item)) in lying.enumerate() {
            if !self.terrain[at].can_hold_item() {
                problems.push(Problem::ItemCannotLie(at, item));
            }
            if before >= MAX_ITEMS {
                problems.push(Problem::TooManyItems(at));
            }
        }
    }
}
