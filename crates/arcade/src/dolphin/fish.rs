//! The kinds of fish, and the path of each.

use std::f32::consts::TAU;

use glam::Vec2;
use libm::sinf;

use super::{FIELD, Track};
use crate::{Score, TICK_SECONDS, Ticks, ticks};

/// A swordfish takes aim for this long, and then darts.
const AIMING: std::ops::Range<Ticks> = ticks(0.7)..ticks(1.7);

/// The angler's round: it hovers, gapes as a warning, crosses the sea, and swims back.
const ANGLER_ROUND: Ticks = ticks(11.0);
const ANGLER_GAPES: Ticks = ticks(6.0);
const ANGLER_CHARGES: Ticks = ticks(7.0);
const ANGLER_RETURNS: Ticks = ticks(8.6);

/// A kind of fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// Swims in a line that waves.
    Sardine,
    /// Zigzags.
    Angel,
    /// Drifts toward the dolphin's depth.
    Puffer,
    /// Rises from the bed in pulses.
    Jelly,
    /// Takes aim, and darts.
    Sword,
    /// The large one. It spits sardines, and charges.
    Angler,
}

impl Species {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::Sardine,
        Self::Angel,
        Self::Puffer,
        Self::Jelly,
        Self::Sword,
        Self::Angler,
    ];

    /// The hits that it takes, when it first appears.
    pub const fn health(self) -> u32 {
        [1, 3, 7, 2, 4, 60][self as usize]
    }

    /// What it is worth, before the multiplier.
    pub const fn points(self) -> Score {
        [10, 30, 60, 25, 80, 1000][self as usize]
    }

    /// Of the circle that touches and is hit.
    pub const fn radius(self) -> f32 {
        [26.0, 40.0, 54.0, 38.0, 36.0, 135.0][self as usize]
    }
}

/// By place and not by time, so that a shoal follows its leader.
fn sardine_sway(x: f32) -> f32 {
    90.0 * sinf((x - FIELD.x) / 130.0)
}

/// One fish.
#[derive(Clone, Debug, PartialEq)]
pub struct Fish {
    /// Its kind.
    pub species: Species,
    /// Where it is.
    pub track: Track,
    /// The hits that it can still take.
    pub health: u32,
    /// What that began at.
    pub full_health: u32,
    /// Ticks since it was made.
    pub age: Ticks,
    /// Ticks for which it is still red from a hit.
    pub hit_flash: Ticks,
    /// Which way a swordfish points.
    pub heading: Vec2,
    home: Vec2,
    /// Its speed, against that of its kind in the first wave.
    speed_factor: f32,
}

impl Fish {
    pub(super) const fn new(species: Species, at: Vec2, speed_factor: f32) -> Self {
        let health = species.health();
        Self {
            species,
            track: Track::new(at),
            health,
            full_health: health,
            age: 0,
            hit_flash: 0,
            heading: Vec2::NEG_X,
            home: at,
            speed_factor,
        }
    }

    /// Whether it is about to rush at the dolphin.
    pub fn is_warning(&self) -> bool {
        match self.species {
            Species::Sword => AIMING.contains(&self.age),
            Species::Angler => (ANGLER_GAPES..ANGLER_CHARGES).contains(&(self.age % ANGLER_ROUND)),
            _ => false,
        }
    }

    pub(super) fn swim(&mut self, dolphin: Vec2) {
        self.age += 1;
        self.hit_flash = self.hit_flash.saturating_sub(1);
        let (at, pace) = (self.track.at, self.speed_factor * TICK_SECONDS);
        let seconds = self.age as f32 * TICK_SECONDS;
        self.track.move_to(match self.species {
            Species::Sardine => Vec2::new(at.x - 330.0 * pace, self.home.y + sardine_sway(at.x)),
            Species::Angel => {
                let zigzag = (((seconds * 0.4 + 0.25) % 1.0 - 0.5).abs() - 0.25) * 4.0;
                Vec2::new(at.x - 230.0 * pace, self.home.y + 170.0 * zigzag)
            }
            Species::Puffer => {
                at + Vec2::new(-150.0, ((dolphin.y - at.y) * 2.0).clamp(-85.0, 85.0)) * pace
            }
            Species::Jelly => {
                at + Vec2::new(-110.0, -130.0 * (1.0 + sinf(seconds * TAU * 0.7))) * pace
            }
            Species::Sword if self.age < AIMING.start => at + Vec2::NEG_X * 380.0 * TICK_SECONDS,
            Species::Sword if self.age < AIMING.end => at,
            Species::Sword => at + self.heading * 1000.0 * pace,
            Species::Angler => self.angler_position(dolphin),
        });
        // Its aim is fixed a moment before it darts, so that it can be dodged.
        let is_aiming = (AIMING.start..AIMING.end - ticks(0.3)).contains(&self.age);
        if self.species == Species::Sword && is_aiming {
            self.heading = (dolphin - at).normalize_or(Vec2::NEG_X);
        }
    }

    fn angler_position(&self, dolphin: Vec2) -> Vec2 {
        let (at, rest_x) = (self.track.at, FIELD.x - 240.0);
        let (goal, speed) = match self.age % ANGLER_ROUND {
            ..ANGLER_GAPES => (
                Vec2::new(rest_x, dolphin.y.clamp(170.0, FIELD.y - 170.0)),
                if at.x > rest_x { 320.0 } else { 110.0 },
            ),
            ANGLER_GAPES..ANGLER_CHARGES => (at, 0.0),
            ANGLER_CHARGES..ANGLER_RETURNS => (at.with_x(120.0), 850.0),
            ANGLER_RETURNS.. => (at.with_x(rest_x), 560.0),
        };
        at.move_towards(goal, speed * TICK_SECONDS)
    }

    /// What it lets loose in this tick.
    pub(super) fn spit(&self) -> Option<Self> {
        let moment = self.age % ANGLER_ROUND;
        let spits = self.species == Species::Angler
            && (ticks(1.5)..ANGLER_GAPES).contains(&moment)
            && moment.is_multiple_of(ticks(0.6));
        let mouth = self.track.at + Vec2::new(-150.0, 30.0);
        spits.then(|| Self {
            home: mouth - Vec2::Y * sardine_sway(mouth.x),
            ..Self::new(Species::Sardine, mouth, self.speed_factor * 1.3)
        })
    }

    /// Shoals wait their turn beyond the right edge, and jellyfish below the bed.
    pub(super) fn has_left(&self) -> bool {
        let at = self.track.at;
        let has_darted_off = self.species == Species::Sword && self.age > AIMING.end + ticks(3.0);
        at.x < -150.0 || at.y < -150.0 || has_darted_off
    }
}
