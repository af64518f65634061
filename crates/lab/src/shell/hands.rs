//! Which keys and fingers hold which buttons.

use std::collections::BTreeSet;

use teratrias_arcade::{Buttons, Millis, Pad, PadQueue};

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
pub struct Hands {
    holds: Vec<(Holder, Buttons)>,
    queue: PadQueue,
    /// Every key that is down, whether or not it holds anything just now.
    pub keys_down: BTreeSet<String>,
    /// The pointer that is pressing the field.
    pub on_field: Option<i32>,
}

impl Hands {
    pub fn hold(&mut self, moment: Millis, holder: Holder, buttons: Buttons) {
        self.holds.retain(|(known, _)| *known != holder);
        self.holds.push((holder, buttons));
        self.queue.note(moment, self.down());
    }

    /// Says whether it held anything.
    pub fn release(&mut self, moment: Millis, holder: &Holder) -> bool {
        let was_holding = self.has(holder);
        if was_holding {
            self.holds.retain(|(known, _)| known != holder);
            self.queue.note(moment, self.down());
        }
        was_holding
    }

    /// No button is held any more, though its key may still be down.
    pub fn let_go(&mut self) {
        (self.holds, self.queue) = Default::default();
    }

    pub fn has(&self, holder: &Holder) -> bool {
        self.holds.iter().any(|(known, _)| known == holder)
    }

    pub fn down(&self) -> Buttons {
        (self.holds.iter()).fold(Buttons::NONE, |all, &(_, buttons)| all.and(buttons))
    }

    pub fn take(&mut self, moment: Millis) -> Pad {
        self.queue.take(moment)
    }
}
