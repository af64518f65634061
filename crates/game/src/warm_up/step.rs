//! One press or swipe of a warm-up, in the words of the buttons and of the player's device.

use teratrias_puzzle::{Action, Direction, Language, Scene, State};

use crate::input::{Intent, Layout};
use crate::play::{Aim, ButtonFace, natural_action};
use crate::text::{Phrase, things, warm_up as words};

/// What the player is playing with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Touch,
    Keyboard(Layout),
    Gamepad,
}

/// A button under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Primary,
    Use,
    Throw,
}

impl Control {
    /// Its `data-action`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Primary => "primary",
            Self::Use => "use",
            Self::Throw => "throw",
        }
    }

    fn of(aim: Aim) -> Self {
        match aim {
            Aim::Tool => Self::Use,
            Aim::Throw => Self::Throw,
        }
    }

    /// What it says just now.
    pub fn label(self, state: &State, aim: Option<Aim>) -> Phrase {
        let face = match self {
            Self::Primary => ButtonFace::natural(state),
            Self::Use => ButtonFace::use_item(state, aim),
            Self::Throw => ButtonFace::throw(state.held(), aim),
        };
        face.label
    }

    /// Its key on a US keyboard, and its button on a gamepad.
    fn key_and_button(self) -> (&'static str, &'static str) {
        match self {
            Self::Primary => ("Space", "A"),
            Self::Use => ("E", "X"),
            Self::Throw => ("T", "Y"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Go(Direction),
    Press(Control),
}

impl Step {
    /// The next step towards `action`. An aim that is not wanted is dropped first, by its own button.
    pub fn toward(action: Action, state: &State, aim: Option<Aim>) -> Self {
        match (action, aim) {
            (Action::Move(way), None)
            | (Action::UseToward(way), Some(Aim::Tool))
            | (Action::Throw(way), Some(Aim::Throw)) => Self::Go(way),
            (_, Some(unwanted)) => Self::Press(Control::of(unwanted)),
            (Action::Throw(_), None) => Self::Press(Control::Throw),
            _ if action == natural_action(state) => Self::Press(Control::Primary),
            _ => Self::Press(Control::Use),
        }
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Go(way) => Intent::Go(way),
            Self::Press(Control::Primary) => Intent::Natural,
            Self::Press(Control::Use) => Intent::Use,
            Self::Press(Control::Throw) => Intent::Throw,
        }
    }

    pub fn words(
        self,
        state: &State,
        aim: Option<Aim>,
        controller: Controller,
        language: Language,
    ) -> String {
        let control = match self {
            Self::Press(control) => control,
            Self::Go(way) => {
                let line = match controller {
                    Controller::Touch => words::SWIPE,
                    Controller::Keyboard(_) => words::PRESS_ARROW,
                    Controller::Gamepad => words::PUSH,
                };
                let line = line.fill(language, &[&things::direction(way).get(language)]);
                return match aim {
                    Some(_) => words::TO_AIM.fill(language, &[&line]),
                    None => line,
                };
            }
        };
        let label = control.label(state, aim).get(language);
        let (key, button) = control.key_and_button();
        match controller {
            Controller::Keyboard(layout) if let Some(key) = layout.name(key) => {
                words::PRESS_KEY.fill(language, &[&key, &label])
            }
            Controller::Gamepad => words::PRESS_BUTTON.fill(language, &[&button, &label]),
            _ => words::TAP.fill(language, &[&label]),
        }
    }
}
