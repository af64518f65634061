//! The keyboard.

use teratrias_arcade::{Buttons, Millis};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::closest;
use crate::shell::dialogs::Overlay;
use crate::shell::hands::Holder;
use crate::shell::machine::Machine;
use crate::shell::{Binding, Cabinet, Command};

impl<C: Cabinet> Machine<C> {
    fn binding(&self, code: &str) -> Option<Binding<C::Action>> {
        match (self.overlays.last(), code) {
            (Some(_), "Escape") | (Some(Overlay::Pause), "KeyP") => {
                let quits = matches!(self.game.key(code), Some(Binding::Press(Command::Abandon)));
                let is_paused = self.overlays == [Overlay::Pause];
                Some(Binding::Press(if quits && is_paused {
                    Command::Abandon
                } else {
                    Command::Back
                }))
            }
            (Some(_), _) => None,
            (None, _) => self.game.key(code),
        }
    }

    pub(super) fn key_down(&mut self, event: &Event) {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        self.desk.speaker.wake();
        if key.ctrl_key() || key.meta_key() || key.alt_key() {
            return;
        }
        let code = key.code();
        let presses_control = matches!(&*code, "Enter" | "NumpadEnter" | "Space")
            && closest(event, "a, button, input").is_some();
        self.hands.keys_down.insert(code.clone());
        match self.binding(&code) {
            _ if self.is_deaf() && code != "Tab" && !code.starts_with('F') => {}
            Some(Binding::Hold(_)) => self.hold_key(event.time_stamp(), code),
            Some(Binding::Press(_)) if presses_control => return,
            Some(Binding::Press(_)) if key.repeat() && !code.starts_with("Arrow") => {}
            Some(Binding::Press(command)) => {
                self.obey(command);
                // Enter is next for what this key chose, and not for a button that Tab once reached.
                self.focus_lead();
            }
            None => return,
        }
        event.prevent_default();
    }

    pub fn hold_key(&mut self, moment: Millis, code: String) {
        if let Some(Binding::Hold(button)) = self.binding(&code) {
            self.hands
                .hold(moment, Holder::Key(code), Buttons::NONE.with(button, true));
        }
    }

    pub(super) fn key_up(&mut self, event: &Event) {
        let Some(code) = event.dyn_ref().map(KeyboardEvent::code) else {
            return;
        };
        self.hands.keys_down.remove(&code);
        if self.hands.release(event.time_stamp(), &Holder::Key(code)) {
            event.prevent_default();
        }
    }
}
