//! The dolphin of the menu, which comes when it is called.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, vec2};

use super::scene::dolphin_sprite;
use crate::dolphin::FIELD;
use crate::play::{Painter, Pose};

/// In a tick.
const TOP_SPEED: f32 = 11.0;
const SHARPEST_TURN: f32 = 0.16;

pub struct Mascot {
    at: Vec2,
    before: Vec2,
    goal: Vec2,
    /// Clockwise from facing right, from −π to π.
    heading: f32,
}

impl Default for Mascot {
    fn default() -> Self {
        let at = FIELD * vec2(0.5, 0.76);
        Self {
            at,
            before: at,
            goal: at,
            heading: 0.0,
        }
    }
}

impl Mascot {
    pub const fn call(&mut self, goal: Vec2) {
        self.goal = goal;
    }

    pub fn tick(&mut self) {
        let way = self.goal - self.at;
        self.before = self.at;
        if way.length() > 2.0 {
            let turn = Vec2::from_angle(self.heading).angle_to(way);
            self.heading = (self.heading + turn.clamp(-SHARPEST_TURN, SHARPEST_TURN) + PI)
                .rem_euclid(TAU)
                - PI;
            // It sets off only as it comes to face the goal.
            self.at += (way * 0.07).clamp_length_max(TOP_SPEED) * turn.cos().max(0.0);
        }
    }

    pub fn draw(&self, paint: &mut dyn Painter, time: f32, between: f32) {
        let at = self.before.lerp(self.at, between) + Vec2::Y * 7.0 * (time * 0.05).sin();
        let belly = if self.heading.abs() > FRAC_PI_2 {
            -1.0
        } else {
            1.0
        };
        let pace = if self.at.distance(self.before) > 2.0 {
            2.0
        } else {
            0.6
        };
        paint.sprite(
            dolphin_sprite(time * pace),
            Pose::at(at, 260.0)
                .turned(self.heading)
                .stretched(1.0, belly),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_swims_to_where_it_is_called_and_faces_that_way() {
        let mut mascot = Mascot::default();
        let (from, goal) = (mascot.at, vec2(200.0, 150.0));
        mascot.call(goal);
        (0..240).for_each(|_| mascot.tick());
        assert!(mascot.at.distance(goal) < 3.0);
        assert!(Vec2::from_angle(mascot.heading).angle_to(goal - from).abs() < 0.01);
    }
}
