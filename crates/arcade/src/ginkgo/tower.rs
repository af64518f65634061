//! The four towers.

use glam::Vec2;

use super::{Coins, Leaf, Tile};
use crate::Ticks;

/// The share of its cost that selling a tower returns, in percent.
const REFUND: Coins = 70;

/// A kind of tower. Its place here is its number in a map file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TowerKind {
    /// Quick and cheap.
    Myeongnyun,
    /// Slow and far. Armour does not stop it.
    Yuljeon,
    /// Hits all the leaves around its target.
    Sweeper,
    /// Chills all the leaves around its target.
    Coffee,
}

#[derive(Clone, Copy)]
struct Tier {
    price: Coins,
    damage: f32,
    reload: Ticks,
    /// In tiles, on each side of its own.
    reach: u8,
}

const fn tier(price: Coins, damage: f32, reload: Ticks, reach: u8) -> Tier {
    Tier {
        price,
        damage,
        reload,
        reach,
    }
}

impl TowerKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Myeongnyun, Self::Yuljeon, Self::Sweeper, Self::Coffee];

    /// Its name in a build order and on the page.
    pub const fn name(self) -> &'static str {
        ["myeongnyun", "yuljeon", "sweeper", "coffee"][self as usize]
    }

    /// To build one.
    pub const fn price(self) -> Coins {
        self.tiers()[0].price
    }

    /// How far from its target its attack spreads, in tiles.
    pub const fn splash(self) -> f32 {
        match self {
            Self::Myeongnyun | Self::Yuljeon => 0.0,
            Self::Sweeper | Self::Coffee => 1.0,
        }
    }

    #[rustfmt::skip]
    const fn tiers(self) -> [Tier; 3] {
        match self {
            Self::Myeongnyun => [tier(50, 6.0, 26, 2), tier(50, 11.0, 22, 2), tier(100, 20.0, 18, 2)],
            Self::Yuljeon => [tier(90, 30.0, 110, 2), tier(80, 60.0, 105, 3), tier(160, 130.0, 100, 3)],
            Self::Sweeper => [tier(80, 9.0, 55, 1), tier(70, 17.0, 50, 1), tier(140, 28.0, 45, 2)],
            Self::Coffee => [tier(60, 1.0, 60, 1), tier(50, 2.0, 45, 2), tier(90, 6.0, 30, 2)],
        }
    }
}

/// A tower on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tower {
    /// Its kind.
    pub kind: TowerKind,
    /// Where it stands.
    pub tile: Tile,
    upgrades: u8,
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

    /// From 0 to 2.
    pub const fn upgrades(&self) -> usize {
        self.upgrades as usize
    }

    /// What it would become, unless it is at its best.
    pub fn upgraded(&self) -> Option<Self> {
        (self.upgrades() + 1 < self.kind.tiers().len()).then_some(Self {
            upgrades: self.upgrades + 1,
            ..*self
        })
    }

    /// What its present tier cost.
    pub const fn price(&self) -> Coins {
        self.tier().price
    }

    /// What selling it returns.
    pub fn refund(&self) -> Coins {
        let spent: Coins = self.kind.tiers()[..=self.upgrades()]
            .iter()
            .map(|tier| tier.price)
            .sum();
        spent * REFUND / 100
    }

    /// Of one attack.
    pub const fn damage(&self) -> f32 {
        self.tier().damage
    }

    /// The ticks from one attack to the next.
    pub const fn reload(&self) -> Ticks {
        self.tier().reload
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

    pub(super) const fn is_ready(&self) -> bool {
        self.rested >= self.reload()
    }

    const fn tier(&self) -> Tier {
        self.kind.tiers()[self.upgrades()]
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
