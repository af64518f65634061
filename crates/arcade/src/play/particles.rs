//! What a hit looks like: specks, a ring, a rising number and a shake. None of it bears on a run.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2};

use super::{Colour, GameContext, Painter};
use crate::{Rng, Ticks, ticks};

/// Beyond this many, new ones are not made.
const MOST: usize = 160;

const SHAKE_TICKS: f32 = 18.0;

enum Look {
    Speck,
    Ring,
    Label(String),
}

struct Particle {
    look: Look,
    from: Vec2,
    /// How far it goes in its life.
    way: Vec2,
    size: f32,
    colour: Colour,
    age: Ticks,
    life: Ticks,
}

#[derive(Default)]
pub struct Particles {
    particles: Vec<Particle>,
    rng: Rng,
    shake: f32,
    shake_left: f32,
}

impl Particles {
    /// Specks that fly as far as `reach`.
    pub fn burst(&mut self, from: Vec2, count: usize, reach: f32, colour: Colour) {
        for _ in 0..count {
            let way =
                Vec2::from_angle(self.rng.float_in(0.0..TAU)) * reach * self.rng.float_in(0.4..1.0);
            let size = reach * self.rng.float_in(0.06..0.14);
            let seconds = self.rng.float_in(0.3..0.6);
            self.add(Look::Speck, [from, way], size, colour, seconds);
        }
    }

    pub fn ring(&mut self, from: Vec2, size: f32, colour: Colour) {
        self.add(Look::Ring, [from, Vec2::ZERO], size, colour, 0.4);
    }

    pub fn label(&mut self, text: String, from: Vec2, size: f32, colour: Colour) {
        let way = Vec2::NEG_Y * size * 1.6;
        self.add(Look::Label(text), [from, way], size, colour, 0.7);
    }

    pub fn shake(&mut self, reach: f32) {
        (self.shake, self.shake_left) = (reach, SHAKE_TICKS);
    }

    fn add(&mut self, look: Look, [from, way]: [Vec2; 2], size: f32, colour: Colour, seconds: f32) {
        if self.particles.len() < MOST {
            self.particles.push(Particle {
                look,
                from,
                way,
                size,
                colour,
                age: 0,
                life: ticks(seconds),
            });
        }
    }

    pub fn tick(&mut self) {
        self.shake_left = (self.shake_left - 1.0).max(0.0);
        self.particles.retain_mut(|particle| {
            particle.age += 1;
            particle.age < particle.life
        });
    }

    /// How the picture is shaken just now: not at all, with reduced motion.
    pub fn camera(&self, context: &dyn GameContext) -> Affine2 {
        let shake = if context.reduces_motion() {
            0.0
        } else {
            self.shake
        };
        let reach = shake * self.shake_left / SHAKE_TICKS;
        Affine2::from_translation(Vec2::from_angle(self.shake_left * 2.4) * reach)
    }

    pub fn draw(&self, paint: &mut dyn Painter, between: f32) {
        for particle in &self.particles {
            let Particle { look, size, .. } = particle;
            let left = 1.0 - (particle.age as f32 + between) / particle.life as f32;
            let gone = 1.0 - left * left;
            let at = particle.from + particle.way * gone;
            let faded = particle.colour.faded((left * 2.0).min(1.0));
            match look {
                Look::Speck => paint.disc(at, size * (0.4 + 0.6 * left), faded),
                Look::Ring => paint.ring(at, size * (0.3 + 0.7 * gone), size * 0.14 * left, faded),
                Look::Label(text) => paint.label(text, at, *size, faded),
            }
        }
    }
}
