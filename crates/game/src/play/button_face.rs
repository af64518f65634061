//! What each button under the board shows, which is what it would do now.

use teratrias_puzzle::{Action, Item, Scene, State, Status};

use super::{Aim, natural_action};
use crate::text::{Phrase, things, ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonFace {
    pub label: Phrase,
    pub icon: &'static str,
    /// Shown in place of the icon.
    pub item: Option<Item>,
    pub class: &'static str,
}

impl ButtonFace {
    const AIMING: Self = Self {
        label: ui::CANCEL,
        icon: "close",
        item: None,
        class: "aiming",
    };

    /// A button whose action would be refused can still be pressed, and then says why.
    fn new(label: Phrase, icon: &'static str, is_possible: bool) -> Self {
        Self {
            label,
            icon,
            item: None,
            class: if is_possible { "ready" } else { "idle" },
        }
    }

    /// Marks what the player most likely wants now.
    fn strong_if(self, is_strong: bool) -> Self {
        Self {
            class: if is_strong { "strong" } else { self.class },
            ..self
        }
    }

    pub fn undo(is_possible: bool, status: Status) -> Self {
        Self::new(ui::UNDO, "undo", is_possible).strong_if(status == Status::Lost)
    }

    pub fn redo(is_possible: bool) -> Self {
        Self::new(ui::REDO, "redo", is_possible)
    }

    pub fn throw(held: Option<Item>, aim: Option<Aim>) -> Self {
        match aim {
            Some(Aim::Throw) => Self::AIMING,
            _ => Self::new(ui::THROW, "throw", held.is_some()),
        }
    }

    pub fn use_item(state: &State, aim: Option<Aim>) -> Self {
        let item = state.held();
        let is_possible = matches!(item, Some(Item::Tool(_))) || state.preview(Action::Use).is_ok();
        match (aim, item) {
            (Some(Aim::Tool), _) => Self::AIMING,
            (_, Some(Item::Key(_))) => Self {
                item,
                ..Self::new(ui::USE, "use", is_possible)
            },
            _ => Self {
                item,
                ..Self::new(things::use_verb(item), "use", is_possible)
            },
        }
    }

    pub fn natural(state: &State) -> Self {
        let action = natural_action(state);
        let (label, icon, item) = match action {
            Action::Get => (ui::GET, "get", state.item(state.player())),
            Action::Use => (things::use_verb(state.held()), "use", state.held()),
            _ => (ui::PUT, "put", None),
        };
        let face = Self {
            item,
            ..Self::new(label, icon, state.preview(action).is_ok())
        };
        face.strong_if(item.is_some() && state.status() == Status::Playing)
    }
}
