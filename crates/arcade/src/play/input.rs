//! Which keys and fingers hold which buttons.

use glam::Vec2;

use crate::{Button, Buttons, Millis, Pad, PadQueue};

/// What the mouse or a finger did, at a place in the game's world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Down(Vec2),
    Moved(Vec2),
    Up,
    /// It was let go off the field, or the browser took it away.
    Lost,
}

impl Pointer {
    /// Where the field is being pressed after this, if it was being pressed at `before`.
    pub fn follow(self, before: Option<Vec2>) -> Option<Vec2> {
        match self {
            Self::Down(place) => Some(place),
            Self::Moved(place) => before.and(Some(place)),
            Self::Up | Self::Lost => None,
        }
    }
}

/// A touch control for the arrows, by how many directions it has.
#[derive(Clone, Copy)]
pub enum Stick {
    Four,
    Eight,
}

impl Stick {
    /// The arrows that a finger holds, `way` from the middle of a stick of this `width`.
    pub fn arrows(self, way: Vec2, width: f32) -> Buttons {
        // An axis counts within 45° of it, or for eight directions within 67.5°. The middle holds none.
        let cosine = [0.707, 0.38][self as usize];
        Buttons::toward(way, (way.length() * cosine).max(width * 0.09))
    }
}

/// The arrow keys, and W, A, S and D.
pub(super) fn arrow(code: &str) -> Option<Button> {
    match code {
        "ArrowLeft" | "KeyA" => Some(Button::Left),
        "ArrowRight" | "KeyD" => Some(Button::Right),
        "ArrowUp" | "KeyW" => Some(Button::Up),
        "ArrowDown" | "KeyS" => Some(Button::Down),
        _ => None,
    }
}

/// What can hold a button down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    /// By its `code`.
    Key(String),
    /// By its `pointerId`.
    Pointer(i32),
}

/// A button is down while anything holds it, so two keys for one button do not release each other.
#[derive(Default)]
pub struct Input {
    /// Every key that is down is here, whether or not it holds a button just now.
    holds: Vec<(Holder, Buttons)>,
    queue: PadQueue,
}

impl Input {
    pub fn hold(&mut self, moment: Millis, holder: Holder, buttons: Buttons) {
        self.holds.retain(|(known, _)| *known != holder);
        self.holds.push((holder, buttons));
        self.queue.note(moment, self.down());
    }

    /// Says whether any of those that are let go held a button.
    pub fn release(&mut self, moment: Millis, is_let_go: impl Fn(&Holder) -> bool) -> bool {
        let released = self.holds.extract_if(.., |(holder, _)| is_let_go(holder));
        let held = released.filter(|(_, buttons)| *buttons != Buttons::NONE);
        let was_holding = held.count() > 0;
        self.queue.note(moment, self.down());
        was_holding
    }

    /// Lets go of every finger, and has each key that is down hold what `button` gives it.
    pub(super) fn restart(&mut self, button: impl Fn(&str) -> Option<Button>) {
        for (holder, _) in std::mem::take(self).holds {
            if let Holder::Key(code) = &holder {
                let buttons = Buttons::from_iter(button(code));
                self.hold(Millis::MIN, holder, buttons);
            }
        }
    }

    pub fn has(&self, holder: &Holder) -> bool {
        self.holds.iter().any(|(known, _)| known == holder)
    }

    pub fn down(&self) -> Buttons {
        (self.holds.iter()).fold(Buttons::NONE, |all, &(_, buttons)| all.and(buttons))
    }

    pub(super) fn take(&mut self, moment: Millis) -> Pad {
        self.queue.take(moment)
    }
}
