//! Held and just-pressed input.

use glam::Vec2;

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
        Button::ALL.into_iter().filter(move |&it| self.has(it))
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
        let across = axis(Button::Left, Button::Right);
        Vec2::new(across, axis(Button::Up, Button::Down))
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        let add = |all: Self, button| all.with(button, true);
        buttons.into_iter().fold(Self::NONE, add)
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
