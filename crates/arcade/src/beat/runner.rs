//! How the player's character runs and jumps.

use glam::Vec2;

use super::{Event, FIELD};
use crate::{Button, Pad, TICK_SECONDS, Ticks};

/// In units of the field, and seconds.
const TOP_SPEED: f32 = 430.0;
const ACCELERATION: f32 = 6500.0;
const JUMP: f32 = 930.0;
const AIR_JUMP: f32 = 820.0;
const SPRING: f32 = 1300.0;
const GRAVITY: f32 = 2600.0;
const FASTEST_FALL: f32 = 1150.0;

/// Letting go of a jump, or holding Down, multiplies gravity by this.
const FAST_FALL_FACTOR: f32 = 2.6;

/// A jump still works this long after a ledge, and this long before landing.
const GRACE: Ticks = 6;

/// The top of something to stand on, in this tick and the last.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ledge {
    /// The middle of its top edge.
    pub top: Vec2,
    pub displacement: Vec2,
    pub width: f32,
    /// Down does not drop through it.
    pub is_solid: bool,
}

/// The player's character.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Runner {
    /// The middle of its box.
    pub at: Vec2,
    /// Where that was a tick ago.
    pub before: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    /// It faces left.
    pub is_mirrored: bool,
    /// Ticks since it stood on something.
    pub airborne: Ticks,
    has_air_jump: bool,
    /// It is rising from a jump, which letting go cuts short.
    is_jumping: bool,
    /// Ticks for which a press still asks for a jump.
    wish: Ticks,
}

impl Runner {
    /// Its box.
    pub const SIZE: Vec2 = Vec2::new(24.0, 46.0);

    pub(super) fn new(at: Vec2) -> Self {
        Self {
            at,
            before: at,
            airborne: GRACE,
            has_air_jump: true,
            ..Self::default()
        }
    }

    /// One tick, in which motion goes at `speed`. It tells of a jump or a landing.
    pub(super) fn step(
        &mut self,
        pad: Pad,
        speed: f32,
        ledges: impl Iterator<Item = Ledge>,
    ) -> Option<Event> {
        let (seconds, way) = (TICK_SECONDS * speed, pad.held.arrows());
        let was_airborne = self.airborne > 1;
        let jump = self.take_off(pad);
        let change = ACCELERATION * seconds;
        self.velocity.x += (way.x * TOP_SPEED - self.velocity.x).clamp(-change, change);
        if way.x != 0.0 {
            self.is_mirrored = way.x < 0.0;
        }
        self.is_jumping &= self.velocity.y < 0.0;
        let is_hasty = way.y > 0.0 || (self.is_jumping && !pad.held.has(Button::Lift));
        let pull = GRAVITY * seconds * if is_hasty { FAST_FALL_FACTOR } else { 1.0 };
        self.velocity.y = (self.velocity.y + pull).min(FASTEST_FALL);

        self.before = self.at;
        self.at += self.velocity * seconds;
        self.airborne = self.airborne.saturating_add(1);
        let bottom = Ledge {
            top: FIELD * Vec2::new(0.5, 1.0),
            displacement: Vec2::ZERO,
            width: 2.0 * FIELD.x,
            is_solid: true,
        };
        let firm = ledges
            .chain([bottom])
            .filter(|ledge| (ledge.is_solid || way.y <= 0.0) && self.lands_on(ledge));
        if let Some(ledge) = firm.min_by(|one, other| one.top.y.total_cmp(&other.top.y)) {
            self.at.x += ledge.displacement.x;
            self.at.y = ledge.top.y - Self::SIZE.y / 2.0;
            (self.velocity.y, self.airborne, self.has_air_jump) = (0.0, 0, true);
        }
        self.at = self.at.clamp(Self::SIZE / 2.0, FIELD - Self::SIZE / 2.0);
        jump.or((was_airborne && self.airborne == 0).then_some(Event::Landed))
    }

    fn take_off(&mut self, pad: Pad) -> Option<Event> {
        self.wish = self.wish.saturating_sub(1);
        if pad.pressed.has(Button::Lift) {
            self.wish = GRACE;
        }
        let (jump, speed) = match self.wish {
            0 => return None,
            _ if self.airborne < GRACE => (Event::Jumped, JUMP),
            _ if std::mem::take(&mut self.has_air_jump) => (Event::JumpedAgain, AIR_JUMP),
            _ => return None,
        };
        (self.velocity.y, self.wish, self.airborne, self.is_jumping) = (-speed, 0, GRACE, true);
        Some(jump)
    }

    /// Its feet crossed the top from above. One that it stood on holds it even while sinking.
    fn lands_on(&self, ledge: &Ledge) -> bool {
        let [was, is] = [self.before, self.at].map(|middle| middle.y + Self::SIZE.y / 2.0);
        let top_was = ledge.top.y - ledge.displacement.y;
        let stood = self.airborne == 1 && (was - top_was).abs() < 0.5;
        let is_above = 2.0 * (self.at.x - ledge.top.x).abs() < ledge.width + Self::SIZE.x;
        is_above && self.velocity.y >= 0.0 && (stood || (was < top_was + 0.5 && is >= ledge.top.y))
    }

    pub(super) const fn bounce(&mut self) {
        (self.velocity.y, self.airborne) = (-SPRING, GRACE);
        (self.has_air_jump, self.is_jumping) = (true, false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Buttons, Tape};

    const FLOOR: f32 = FIELD.y - Runner::SIZE.y / 2.0;
    const SHELF: Ledge = Ledge {
        top: Vec2::new(600.0, 600.0),
        displacement: Vec2::ZERO,
        width: 100.0,
        is_solid: false,
    };

    /// Where it is in each tick, after settling on the bottom of the field.
    fn path(tape: &str, ledges: &[Ledge]) -> Vec<Vec2> {
        let (mut runner, mut before) = (Runner::new(Vec2::new(600.0, FLOOR)), Buttons::NONE);
        let step = |held| {
            runner.step(
                Pad::after(std::mem::replace(&mut before, held), held),
                1.0,
                ledges.iter().copied(),
            );
            runner.at
        };
        format!("1 {tape}")
            .parse::<Tape>()
            .unwrap()
            .0
            .into_iter()
            .map(step)
            .collect()
    }

    fn height(tape: &str, ledges: &[Ledge]) -> f32 {
        path(tape, ledges)
            .iter()
            .map(|at| FLOOR - at.y)
            .fold(0.0, f32::max)
            .round()
    }

    #[test]
    fn a_held_jump_is_higher_and_there_is_one_more_in_the_air() {
        let heights =
            ["3J 60", "60J", "20J 1 40J", "20J 1 18J 1 20J"].map(|tape| height(tape, &[]));
        assert!(
            heights[0] < 0.6 * heights[1] && heights[2] > 1.6 * heights[1],
            "{heights:?}"
        );
        assert_eq!(heights[3], heights[2]);
    }

    #[test]
    fn it_is_at_full_speed_and_at_rest_within_five_ticks() {
        let path = path("6R 6", &[]);
        assert!((path[6].x - path[5].x - TOP_SPEED * TICK_SECONDS).abs() < 0.01);
        assert_eq!(path[11], path[12]);
    }

    #[test]
    fn it_jumps_up_through_a_platform_lands_on_it_and_drops_through() {
        assert_eq!(path("60J", &[SHELF])[60].y, 600.0 - Runner::SIZE.y / 2.0);
        assert_eq!(path("60J 30D", &[SHELF])[90].y, FLOOR);
        assert_eq!(
            path(
                "60J 30D",
                &[Ledge {
                    is_solid: true,
                    ..SHELF
                }]
            )[90],
            path("60J", &[SHELF])[60]
        );
    }

    #[test]
    fn a_jump_just_after_a_ledge_or_just_before_landing_counts() {
        let leaves = path("60J 30R", &[SHELF])
            .iter()
            .rposition(|at| at.y == 577.0)
            .unwrap()
            - 60;
        assert!(height(&format!("60J {}R 20J 1 30J", leaves + 3), &[SHELF]) > 380.0);
        let active_from = path("3J 1 3J 90", &[])
            .iter()
            .skip(2)
            .position(|at| at.y == FLOOR)
            .unwrap()
            + 2;
        assert_eq!(
            height(&format!("3J 1 3J {} 40J", active_from - 11), &[]),
            height("60J", &[])
        );
    }
}
