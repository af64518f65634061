//! A tower on the map.

use glam::Vec2;

use super::tower_kind::Tier;
use super::{Coins, Leaf, Tile, TowerKind};
use crate::Ticks;

/// The share of its cost that selling a tower returns, in percent.
const REFUND: Coins = 70;

/// A tower on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tower {
    /// Its kind.
    pub kind: TowerKind,
    /// Where it stands.
    pub tile: Tile,
    /// From 0 to 2.
    pub upgrades: usize,
    /// Ticks since its last attack.
    pub rested: Ticks,
}

impl Tower {
    /// As it is built.
    pub const fn new(kind: TowerKind, tile: Tile) -> Self {
        Self {
            kind,
            tile,
            upgrades: 0,
            rested: crate::ticks(10.0),
        }
    }

    /// What it would become, unless it is at its best.
    pub fn upgraded(&self) -> Option<Self> {
        let upgrades = self.upgrades + 1;
        (upgrades < self.kind.tiers().len()).then_some(Self { upgrades, ..*self })
    }

    /// What selling it returns.
    pub fn refund(&self) -> Coins {
        let tiers = &self.kind.tiers()[..=self.upgrades];
        tiers.iter().map(|tier| tier.price).sum::<Coins>() * REFUND / 100
    }

    /// The side of its square, in tiles.
    pub const fn range(&self) -> u8 {
        2 * self.tier().reach + 1
    }

    /// Whether any of the leaf's box is inside its square.
    pub fn reaches(&self, leaf: &Leaf) -> bool {
        self.covers(leaf.at, leaf.kind.width())
    }

    pub(super) fn covers(&self, middle: Vec2, width: f32) -> bool {
        2.0 * (middle - self.tile.as_vec2()).abs().max_element() < f32::from(self.range()) + width
    }

    /// Its present figures.
    pub const fn tier(&self) -> Tier {
        self.kind.tiers()[self.upgrades]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ginkgo::LeafKind;

    #[test]
    fn the_range_is_a_square_and_a_leaf_that_overlaps_it_is_within() {
        let tower = Tower::new(TowerKind::Sweeper, Tile::new(5, 5));
        let reaches = |x, y| tower.reaches(&Leaf::new(LeafKind::Plain, 1.0, Vec2::new(x, y)));
        let edge = 6.5 + LeafKind::Plain.width() / 2.0;
        assert!(reaches(edge - 0.01, edge - 0.01) && reaches(10.01 - edge, 5.0));
        assert!(!reaches(edge + 0.01, 5.0) && !reaches(5.0, edge + 0.01));
    }
}
