//! How the dolphin moves.

use glam::Vec2;

use super::{FIELD, Track};
use crate::TICK_SECONDS;

/// Of full speed, each second.
const ACCELERATION: f32 = 5.0;
const DRAG: f32 = 1.0;

/// Full speed, in units of the field a second.
const TOP_SPEED: f32 = 560.0;

/// How near its middle comes to an edge.
const MARGIN: Vec2 = Vec2::new(90.0, 45.0);

/// The dolphin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dolphin {
    /// Where it is.
    pub track: Track,
    /// On each axis, from −1 to 1.
    pub velocity: Vec2,
}

impl Dolphin {
    /// From its middle to the tip of its beak.
    pub const NOSE: Vec2 = Vec2::new(96.0, 3.0);

    pub(super) const fn resting(at: Vec2) -> Self {
        Self {
            track: Track::new(at),
            velocity: Vec2::ZERO,
        }
    }

    /// One tick, with each axis of `arrows` at −1, 0 or 1.
    pub(super) fn swim(&mut self, arrows: Vec2) {
        let axis = |speed: f32, arrow: f32| {
            if arrow == 0.0 {
                speed - speed.clamp(-DRAG * TICK_SECONDS, DRAG * TICK_SECONDS)
            } else {
                (speed + arrow * ACCELERATION * TICK_SECONDS).clamp(-1.0, 1.0)
            }
        };
        let Vec2 { x, y } = self.velocity;
        let velocity = Vec2::new(axis(x, arrows.x), axis(y, arrows.y));
        let free = self.track.at + velocity.clamp_length_max(1.0) * TOP_SPEED * TICK_SECONDS;
        self.track.move_to(free.clamp(MARGIN, FIELD - MARGIN));
        self.velocity = Vec2::select(free.cmpeq(self.track.at), velocity, Vec2::ZERO);
    }

    /// The arrows that bring it to rest at `goal`, for a mouse or a finger.
    pub fn way_to(&self, goal: Vec2) -> crate::Buttons {
        let braking = self.velocity * self.velocity.abs() * TOP_SPEED / (2.0 * ACCELERATION);
        crate::Buttons::toward(goal - self.track.at - braking * 1.5, 14.0)
    }

    /// The gap between its body and a circle. The body is a capsule, a little smaller than it is drawn.
    pub(super) fn gap_to(&self, middle: Vec2, radius: f32) -> f32 {
        let offset = middle - self.track.at;
        (offset - Vec2::X * offset.x.clamp(-40.0, 50.0)).length() - radius - 24.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(mut dolphin: Dolphin, ticks: u32, arrows: Vec2) -> Dolphin {
        (0..ticks).for_each(|_| dolphin.swim(arrows));
        dolphin
    }

    const START: Dolphin = Dolphin::resting(Vec2::new(300.0, 300.0));

    #[test]
    fn an_arrow_adds_five_a_second_up_to_one_and_without_it_one_a_second_goes() {
        let speed = |dolphin: Dolphin| (dolphin.velocity.x * 1000.0).round() / 1000.0;
        let full = after(START, 30, Vec2::X);
        assert_eq!([speed(after(START, 6, Vec2::X)), speed(full)], [0.5, 1.0]);
        assert_eq!(
            [30, 60, 90].map(|ticks| speed(after(full, ticks, Vec2::ZERO))),
            [0.5, 0.0, 0.0]
        );
    }

    #[test]
    fn a_diagonal_is_no_faster() {
        for ticks in 1..30 {
            assert!(
                after(START, ticks, Vec2::ONE).track.displacement().length()
                    <= TOP_SPEED * TICK_SECONDS + 0.001
            );
        }
    }

    #[test]
    fn an_edge_stops_only_its_own_axis() {
        let dolphin = after(START, 70, Vec2::new(1.0, -1.0));
        assert_eq!((dolphin.track.at.y, dolphin.velocity), (MARGIN.y, Vec2::X));
    }

    #[test]
    fn it_comes_to_a_pointer_and_stays_near() {
        let (mut dolphin, goal) = (START, Vec2::new(900.0, 700.0));
        for tick in 0..300 {
            dolphin.swim(dolphin.way_to(goal).arrows());
            assert!(tick < 150 || dolphin.track.at.distance(goal) < 30.0);
        }
    }
}
