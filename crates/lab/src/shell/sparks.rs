//! What a hit looks like: specks, a ring, a rising number and a shake. None of it bears on a run.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2};
use teratrias_arcade::{Rng, Ticks, ticks};

use super::{Colour, Desk, Painter};

/// Beyond this many, new ones are not made.
const MOST: usize = 160;

const SHAKE_TICKS: f32 = 18.0;

enum Look {
    Speck,
    Ring,
    Label(String),
}

struct Spark {
    look: Look,
    from: Vec2,
    /// How far it goes in its life.
    way: Vec2,
    size: f32,
    colour: Colour,
    age: Ticks,
    life: Ticks,
}

pub struct Sparks {
    sparks: Vec<Spark>,
    rng: Rng,
    shake: f32,
    shake_left: f32,
}

impl Default for Sparks {
    fn default() -> Self {
        Self {
            sparks: Vec::new(),
            rng: Rng::new(0),
            shake: 0.0,
            shake_left: 0.0,
        }
    }
}

impl Sparks {
    /// Specks that fly as far as `reach`.
    pub fn burst(&mut self, from: Vec2, count: usize, reach: f32, colour: Colour) {
        for _ in 0..count {
            let way =
                Vec2::from_angle(self.rng.float_in(0.0..TAU)) * reach * self.rng.float_in(0.4..1.0);
            let (size, life) = (
                reach * self.rng.float_in(0.06..0.14),
                ticks(self.rng.float_in(0.3..0.6)),
            );
            self.add(Spark {
                look: Look::Speck,
                from,
                way,
                size,
                colour,
                age: 0,
                life,
            });
        }
    }

    pub fn ring(&mut self, from: Vec2, size: f32, colour: Colour) {
        self.add(Spark {
            look: Look::Ring,
            from,
            way: Vec2::ZERO,
            size,
            colour,
            age: 0,
            life: ticks(0.4),
        });
    }

    pub fn label(&mut self, text: String, from: Vec2, size: f32, colour: Colour) {
        let way = Vec2::NEG_Y * size * 1.6;
        self.add(Spark {
            look: Look::Label(text),
            from,
            way,
            size,
            colour,
            age: 0,
            life: ticks(0.7),
        });
    }

    pub fn shake(&mut self, reach: f32) {
        (self.shake, self.shake_left) = (reach, SHAKE_TICKS);
    }

    fn add(&mut self, spark: Spark) {
        if self.sparks.len() < MOST {
            self.sparks.push(spark);
        }
    }

    pub fn tick(&mut self) {
        self.shake_left = (self.shake_left - 1.0).max(0.0);
        self.sparks.retain_mut(|spark| {
            spark.age += 1;
            spark.age < spark.life
        });
    }

    /// How the picture is shaken just now: not at all, with reduced motion.
    pub fn camera(&self, desk: &Desk) -> Affine2 {
        let reach = if desk.is_calm() {
            0.0
        } else {
            self.shake * self.shake_left / SHAKE_TICKS
        };
        Affine2::from_translation(Vec2::from_angle(self.shake_left * 2.4) * reach)
    }

    pub fn draw(&self, paint: &mut Painter, between: f32) {
        for Spark {
            look,
            from,
            way,
            size,
            colour,
            age,
            life,
        } in &self.sparks
        {
            let left = 1.0 - (*age as f32 + between) / *life as f32;
            let gone = 1.0 - left * left;
            let (at, faded) = (*from + *way * gone, colour.faded((left * 2.0).min(1.0)));
            match look {
                Look::Speck => paint.disc(at, size * (0.4 + 0.6 * left), faded),
                Look::Ring => paint.ring(at, size * (0.3 + 0.7 * gone), size * 0.14 * left, faded),
                Look::Label(text) => paint.label(text, at, *size, faded),
            }
        }
    }
}
