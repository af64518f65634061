//! Buttons, sliders, file pickers and dialogs.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, MouseEvent};

use super::closest;
use crate::shell::machine::Machine;
use crate::shell::node::Handler;
use crate::shell::{Binding, Cabinet, Command, Effect, Upload};

impl<C: Cabinet> Machine<C> {
    pub(super) fn click(&mut self, event: &Event) {
        self.desk.speaker.wake();
        let Some(target) = closest(event, ".cabinet *") else {
            return;
        };
        let clicks = event.unchecked_ref::<MouseEvent>().detail();
        // The second half of a double click is not for a button that the first has put there.
        let name = closest(event, "[data-action]")
            .and_then(|control| control.get_attribute("data-action"));
        let is_stray =
            std::mem::replace(&mut self.last_clicked, name) != self.last_clicked && clicks > 1;
        if let Some(Handler::Click(command)) = self.page.handler(&target).filter(|_| !is_stray) {
            let command = command.clone();
            self.desk.speaker.play(Effect::CLICK);
            self.obey(command);
        }
        // Space is for the game, and not for the button that the mouse last pressed.
        if self.is_running() && clicks > 0 {
            self.focus_lead();
        }
    }

    pub(super) fn input(&mut self, event: &Event) {
        let Some(input) = closest(event, ".cabinet input") else {
            return;
        };
        let input: HtmlInputElement = input.unchecked_into();
        match self.page.handler(&input) {
            Some(&Handler::Slide(dial)) => {
                self.obey(Command::Set(dial, input.value_as_number() as i32))
            }
            Some(&Handler::Pick(largest, action)) => {
                let inbox = Rc::clone(&self.inbox);
                Upload::take_all(&input, largest, move |files| {
                    inbox.borrow_mut().push(action(files))
                });
            }
            _ => {}
        }
    }

    /// Back on a phone, or B on a gamepad, asks a dialog to close.
    pub(super) fn cancel(&mut self, event: &Event) {
        if closest(event, ".cabinet dialog").is_none() || closest(event, "input").is_some() {
            return;
        }
        event.prevent_default();
        match self.game.key("Escape") {
            Some(Binding::Press(command)) if self.overlays.is_empty() => self.obey(command),
            _ => self.obey(Command::Back),
        }
    }
}
