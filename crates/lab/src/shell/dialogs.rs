//! The pause and the settings, which lie over any game.

use super::widgets::{button, dialog, leading_button, slider, sound_switch};
use super::{Command, Desk, Dial, Node, tag, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Pause,
    Settings,
}

impl Overlay {
    pub fn node<A>(self, desk: &Desk, dials: &[Dial]) -> Node<A> {
        match self {
            Self::Pause => {
                let buttons = [
                    leading_button(desk, "resume", words::RESUME, Command::Back),
                    button(desk, "settings", words::SETTINGS, Command::Settings),
                    button(desk, "menu", words::MENU, Command::Abandon),
                ];
                dialog(
                    desk,
                    "pause",
                    words::PAUSED,
                    [tag("div", "stack").children(buttons)],
                )
            }
            Self::Settings => {
                let sliders =
                    tag("div", "dials").children(dials.iter().map(|&dial| slider(desk, dial)));
                let buttons = tag("div", "buttons")
                    .child(sound_switch(desk))
                    .child(leading_button(desk, "back", words::BACK, Command::Back));
                dialog(desk, "settings", words::SETTINGS, [sliders, buttons])
            }
        }
    }
}
