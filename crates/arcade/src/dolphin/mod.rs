//! Dolphin Shooter: a dolphin shoots its way through shoals of fish.

mod bot;
mod fish;
mod player;
mod run;
mod waves;

pub use bot::dolphin_bot;
pub use fish::{Fish, Species};
use glam::Vec2;
pub use player::Dolphin;
pub use run::{DolphinRun, Event, HEARTS, OPENING};

/// The size of the sea. Its y points down.
pub const FIELD: Vec2 = Vec2::new(1600.0, 900.0);

/// Something that moves, with where it was a tick ago, so that it can be drawn between the two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Track {
    /// Its middle.
    pub at: Vec2,
    before: Vec2,
}

impl Track {
    pub(crate) const fn new(at: Vec2) -> Self {
        Self { at, before: at }
    }

    pub(crate) const fn move_to(&mut self, at: Vec2) {
        (self.before, self.at) = (self.at, at);
    }

    /// How far it went in the latest tick.
    pub fn displacement(self) -> Vec2 {
        self.at - self.before
    }

    /// Where it is at a moment `between` the last two ticks.
    pub fn shown(self, between: f32) -> Vec2 {
        self.before.lerp(self.at, between)
    }
}
