//! The dolphin of the menu, which comes when it is called.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, vec2};

use super::scene::dolphin_sprite;
use crate::dolphin::{FIELD, Track};
use crate::play::{Painter, Pose};

/// In a tick.
const TOP_SPEED: f32 = 11.0;
const SHARPEST_TURN: f32 = 0.16;

pub struct Mascot {
    track: Track,
    pub goal: Vec2,
    /// Clockwise from facing right, from −π to π.
    heading: f32,
}

impl Default for Mascot {
    fn default() -> Self {
        let at = FIELD * vec2(0.5, 0.76);
        Self {
            track: Track::new(at),
            goal: at,
            heading: 0.0,
        }
    }
}

impl Mascot {
    pub fn tick(&mut self) {
        let (way, mut at) = (self.goal - self.track.at, self.track.at);
        if way.length() > 2.0 {
            let turn = Vec2::from_angle(self.heading).angle_to(way);
            let heading = self.heading + turn.clamp(-SHARPEST_TURN, SHARPEST_TURN);
            self.heading = (heading + PI).rem_euclid(TAU) - PI;
            // It sets off only as it comes to face the goal.
            at += (way * 0.07).clamp_length_max(TOP_SPEED) * turn.cos().max(0.0);
        }
        self.track.move_to(at);
    }

    pub fn draw(&self, paint: &mut dyn Painter, time: f32, between: f32) {
        let at = self.track.shown(between) + Vec2::Y * 7.0 * (time * 0.05).sin();
        let faces_left = self.heading.abs() > FRAC_PI_2;
        let is_swimming = self.track.displacement().length() > 2.0;
        let sprite = dolphin_sprite(time * if is_swimming { 2.0 } else { 0.6 });
        let pose = Pose::at(at, 260.0).stretched(1.0, if faces_left { -1.0 } else { 1.0 });
        paint.sprite(sprite, pose.turned(self.heading));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_swims_to_where_it_is_called_and_faces_that_way() {
        let mut mascot = Mascot::default();
        let (from, goal) = (mascot.track.at, vec2(200.0, 150.0));
        mascot.goal = goal;
        (0..240).for_each(|_| mascot.tick());
        assert!(mascot.track.at.distance(goal) < 3.0);
        assert!(Vec2::from_angle(mascot.heading).angle_to(goal - from).abs() < 0.01);
    }
}
