//! The four kinds of tower, and the figures of each tier.

use super::Coins;
use crate::Ticks;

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

/// The figures of a tower at one tier.
#[derive(Clone, Copy)]
pub struct Tier {
    /// Of reaching this tier from the one before.
    pub price: Coins,
    /// Of one attack.
    pub damage: f32,
    /// The ticks from one attack to the next.
    pub reload: Ticks,
    /// In tiles, on each side of its own.
    pub reach: u8,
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
    pub(super) const fn tiers(self) -> [Tier; 3] {
        match self {
            Self::Myeongnyun => [tier(50, 6.0, 26, 2), tier(50, 11.0, 22, 2), tier(100, 20.0, 18, 2)],
            Self::Yuljeon => [tier(90, 30.0, 110, 2), tier(80, 60.0, 105, 3), tier(160, 130.0, 100, 3)],
            Self::Sweeper => [tier(80, 9.0, 55, 1), tier(70, 17.0, 50, 1), tier(140, 28.0, 45, 2)],
            Self::Coffee => [tier(60, 1.0, 60, 1), tier(50, 2.0, 45, 2), tier(90, 6.0, 30, 2)],
        }
    }
}
