//! Held and just-pressed input.

use std::collections::VecDeque;

use glam::Vec2;

use crate::Millis;

/// A button, whether a key or a finger holds it.
#[expect(missing_docs, reason = "a direction is its own name")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    /// Flies or jumps.
    Lift,
    /// Shoots.
    Fire,
}

impl Button {
    /// Every button.
    pub const ALL: [Self; 6] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Lift,
        Self::Fire,
    ];

    /// Its letter on a [`Tape`](crate::Tape).
    pub const fn letter(self) -> char {
        ['L', 'R', 'U', 'D', 'J', 'F'][self as usize]
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u8);

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);

    /// Whether `button` is among them.
    pub const fn has(self, button: Button) -> bool {
        self.0 & 1 << button as u8 != 0
    }

    /// These, and `button` if it `is_down`.
    pub const fn with(self, button: Button, is_down: bool) -> Self {
        Self(self.0 | (is_down as u8) << button as u8)
    }

    /// These and `others`.
    pub const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Each of them.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL
            .into_iter()
            .filter(move |&button| self.has(button))
    }

    /// The arrows that point along `way`, on each axis where it is longer than `slack`.
    pub fn toward(way: Vec2, slack: f32) -> Self {
        Self::NONE
            .with(Button::Left, way.x < -slack)
            .with(Button::Right, way.x > slack)
            .with(Button::Up, way.y < -slack)
            .with(Button::Down, way.y > slack)
    }

    /// Where the arrows point: −1, 0 or 1 on each axis, with y downwards.
    pub fn arrows(self) -> Vec2 {
        let axis = |less, more| f32::from(i8::from(self.has(more)) - i8::from(self.has(less)));
        Vec2::new(
            axis(Button::Left, Button::Right),
            axis(Button::Up, Button::Down),
        )
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons
            .into_iter()
            .fold(Self::NONE, |all, button| all.with(button, true))
    }
}

/// The input of one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    /// Down in this tick, however briefly.
    pub held: Buttons,
    /// Went down in this tick.
    pub pressed: Buttons,
}

impl Pad {
    /// The tick in which `held` are down, after one in which `before` were.
    pub const fn after(before: Buttons, held: Buttons) -> Self {
        Self {
            held,
            pressed: Buttons(held.0 & !before.0),
        }
    }
}

/// Gives each change of the buttons to the tick in which it happened, however late the frame comes.
#[derive(Debug, Default)]
pub struct PadQueue {
    down: Buttons,
    changes: VecDeque<(Millis, Buttons)>,
}

impl PadQueue {
    /// From `moment` on, exactly `down` are down.
    pub fn note(&mut self, moment: Millis, down: Buttons) {
        self.changes.push_back((moment, down));
    }

    /// The input of the tick that ends at `moment`.
    pub fn take(&mut self, moment: Millis) -> Pad {
        let mut pressed = Buttons::NONE;
        while let Some((_, down)) = self.changes.pop_front_if(|(at, _)| *at <= moment) {
            pressed = pressed.and(Pad::after(self.down, down).pressed);
            self.down = down;
        }
        Pad {
            held: self.down.and(pressed),
            pressed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_shorter_than_a_tick_counts_once_and_in_its_own_tick() {
        let (mut queue, lift) = (PadQueue::default(), Buttons::from_iter([Button::Lift]));
        queue.note(20.0, lift);
        queue.note(22.0, Buttons::NONE);
        queue.note(55.0, lift);
        let pads = [16.0, 33.0, 50.0, 66.0, 83.0].map(|moment| queue.take(moment));
        assert_eq!(
            pads.map(|pad| pad.held == lift),
            [false, true, false, true, true]
        );
        assert_eq!(
            pads.map(|pad| pad.pressed == lift),
            [false, true, false, true, false]
        );
    }
}
