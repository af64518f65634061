//! What comes, and when.

use glam::Vec2;

use super::{FIELD, Fish, Species};
use crate::{Rng, Ticks, ticks};

/// Every wave of this many ends with an angler.
const ANGLER_INTERVAL: u32 = 4;

const BREAK: Ticks = ticks(3.5);

/// The kinds in the order that waves bring them in.
const SPECIES_ORDER: [Species; 5] = [
    Species::Sardine,
    Species::Angel,
    Species::Puffer,
    Species::Sword,
    Species::Jelly,
];

#[derive(Clone, Debug, Default)]
pub(super) struct Waves {
    /// Counted from 1. It is 0 before the first.
    pub number: u32,
    shoals_left: u32,
    wait: Ticks,
    rng: Rng,
}

impl Waves {
    pub fn new(seed: u32) -> Self {
        Self {
            rng: Rng::new(seed),
            ..Self::default()
        }
    }

    /// The fish that enter in this tick. No wave begins while an angler lives.
    pub fn tick(&mut self, has_angler: bool) -> Vec<Fish> {
        if self.wait > 0 || has_angler {
            self.wait = self.wait.saturating_sub(u32::from(!has_angler));
            return Vec::new();
        }
        if self.shoals_left == 0 {
            self.number += 1;
            self.shoals_left = 4 + 2 * self.number.min(12);
        }
        self.shoals_left -= 1;
        if self.shoals_left > 0 {
            self.wait = ticks((2.0 - 0.14 * self.number as f32).max(0.55));
            return self.shoal();
        }
        self.wait = BREAK;
        if self.number.is_multiple_of(ANGLER_INTERVAL) {
            let entrance = Vec2::new(FIELD.x + 220.0, FIELD.y / 2.0);
            let mut angler = Fish::new(Species::Angler, entrance, self.speed_factor());
            angler.health *= self.number / ANGLER_INTERVAL;
            angler.full_health = angler.health;
            return vec![angler];
        }
        self.shoal()
    }

    fn speed_factor(&self) -> f32 {
        (0.95 + 0.05 * self.number as f32).min(2.0)
    }

    fn shoal(&mut self) -> Vec<Fish> {
        // The draw starts below 0, which makes sardines twice as likely as the rest.
        let species =
            SPECIES_ORDER[self.rng.int_in(-1..=self.number.min(4) as i32).max(0) as usize];
        let growth = self.number.min(12) / 3;
        let (count, spacing) = match species {
            Species::Sardine => (5 + growth, Vec2::new(85.0, 0.0)),
            Species::Angel => (2 + growth, Vec2::new(150.0, 0.0)),
            Species::Jelly => (2 + growth, Vec2::new(210.0, 70.0)),
            _ => (1 + growth / 2, Vec2::new(40.0, 230.0)),
        };
        let lowest = FIELD.y - 110.0 - spacing.y * (count - 1) as f32;
        let first = match species {
            Species::Jelly => Vec2::new(self.rng.float_in(700.0..1300.0), FIELD.y + 80.0),
            Species::Angel => Vec2::new(FIELD.x + 120.0, self.rng.float_in(200.0..FIELD.y - 200.0)),
            _ => Vec2::new(FIELD.x + 120.0, self.rng.float_in(110.0..lowest)),
        };
        (0..count)
            .map(|index| Fish::new(species, first + spacing * index as f32, self.speed_factor()))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waves_grow_and_every_fourth_brings_the_large_one() {
        let (mut waves, mut seen) = (Waves::new(1), vec![Vec::new(); 14]);
        while waves.number < 13 {
            let fish = waves.tick(false);
            seen[waves.number as usize].extend(fish.iter().map(|fish| fish.species));
        }
        let with_angler = (1..13).filter(|&wave| seen[wave].contains(&Species::Angler));
        assert_eq!(Vec::from_iter(with_angler), [4, 8, 12]);
        assert!(
            [1, 4, 8, 12]
                .map(|wave| seen[wave].len())
                .is_sorted_by(|less, more| less < more)
        );
        assert!(Species::ALL.iter().all(|species| seen[8].contains(species)));
    }
}
