//! The kinds of leaf, and what each tower does to them.

use glam::Vec2;

use super::{Coins, Map, TowerKind};
use crate::{TICK_SECONDS, Ticks, ticks};

/// Leaves start this far before the path, out of sight.
const START_OFFSET: f32 = 1.0;

const CHILL: Ticks = ticks(2.2);

/// A kind of leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeafKind {
    /// Has no special defence, so the cheapest tower is best against it: Myeongnyun-i.
    Plain,
    /// Takes a quarter of the damage from all but Yuljeon-i.
    Tough,
    /// Has little health and comes in large groups, so the Sweeper is best against it.
    Flurry,
    /// Fast, and takes a third of the damage unless Coffee has chilled it.
    Gust,
    /// One large and slow one, now and then.
    Nut,
}

impl LeafKind {
    /// Every kind.
    pub const ALL: [Self; 5] = [
        Self::Plain,
        Self::Tough,
        Self::Flurry,
        Self::Gust,
        Self::Nut,
    ];

    /// The side of its box, in tiles.
    pub const fn width(self) -> f32 {
        [0.7, 0.8, 0.5, 0.7, 1.0][self as usize]
    }

    /// For destroying one.
    pub const fn bounty(self) -> Coins {
        [5, 10, 2, 7, 45][self as usize]
    }

    const fn health(self) -> f32 {
        [26.0, 44.0, 14.0, 24.0, 320.0][self as usize]
    }

    /// In tiles a second.
    const fn speed(self) -> f32 {
        [1.2, 0.85, 1.4, 2.1, 0.6][self as usize]
    }
}

/// A leaf on its way.
#[derive(Clone, Debug, PartialEq)]
pub struct Leaf {
    /// Its kind.
    pub kind: LeafKind,
    /// Its middle.
    pub at: Vec2,
    /// Along the path, in tiles.
    pub distance: f32,
    /// What is left.
    pub health: f32,
    /// What it began with.
    pub full_health: f32,
    /// Ticks for which it goes at half speed.
    pub chill: Ticks,
}

impl Leaf {
    pub(super) const fn new(kind: LeafKind, health_factor: f32, at: Vec2) -> Self {
        let health = kind.health() * health_factor;
        Self {
            kind,
            at,
            distance: -START_OFFSET,
            health,
            full_health: health,
            chill: 0,
        }
    }

    /// How far it goes in a tick.
    pub fn step_length(&self) -> f32 {
        self.kind.speed() * TICK_SECONDS * if self.chill > 0 { 0.5 } else { 1.0 }
    }

    pub(super) fn drift(&mut self, map: &Map) {
        self.distance += self.step_length();
        self.at = map.along(self.distance);
        self.chill = self.chill.saturating_sub(1);
    }

    /// It is on the map, and not destroyed yet.
    pub(super) fn is_target(&self) -> bool {
        self.distance > -0.5 && self.health > 0.0
    }

    pub(super) fn take_damage(&mut self, attacker: TowerKind, damage: f32) {
        if attacker == TowerKind::Coffee {
            self.chill = CHILL;
        }
        self.health -= match self.kind {
            LeafKind::Tough if attacker != TowerKind::Yuljeon => damage / 4.0,
            LeafKind::Gust if self.chill == 0 => damage / 3.0,
            _ => damage,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn armour_gives_only_to_yuljeon_and_a_gust_only_once_chilled() {
        let harm = |kind, kinds: &[TowerKind]| {
            let mut leaf = Leaf::new(kind, 10.0, Vec2::ZERO);
            kinds.iter().for_each(|&kind| leaf.take_damage(kind, 12.0));
            leaf.full_health - leaf.health
        };
        assert_eq!(
            TowerKind::ALL.map(|kind| harm(LeafKind::Tough, &[kind])),
            [3.0, 12.0, 3.0, 3.0]
        );
        assert_eq!(harm(LeafKind::Gust, &[TowerKind::Sweeper]), 4.0);
        assert_eq!(
            harm(LeafKind::Gust, &[TowerKind::Coffee, TowerKind::Sweeper]),
            24.0
        );
    }
}
