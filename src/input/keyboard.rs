//! Listens to the keyboard.

use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::keys::KeyPress;
use super::listeners::Taker;
use crate::browser::{happened_in, on_window};

const CONTROLS: &str = "button, a";

/// `key` and `code` are the event's own. The caller keeps them.
pub fn press_of<'a>(event: &KeyboardEvent, key: &'a str, code: &'a str) -> KeyPress<'a> {
    KeyPress {
        key,
        code,
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
    }
}

/// Offers each key's intent to `take`, which says whether the game took it.
pub fn listen_to_keys(take: Rc<Taker>) {
    // Only a key that went down here may repeat, so one still held from another screen does nothing.
    let held = StoredValue::new(None::<String>);
    on_window(ev::blur, move |_| held.set_value(None));
    on_window(ev::keydown, move |event: KeyboardEvent| {
        let (key, code) = (event.key(), event.code());
        let press = press_of(&event, &key, &code);
        // The pointer never leaves focus on a control in a stage, so this one was reached by Tab.
        if press.activates() && happened_in(&event, CONTROLS) {
            held.set_value(None);
            return;
        }
        let Some(intent) = press.intent() else { return };
        if event.repeat() && !(intent.repeats() && held.read_value().as_ref() == Some(&code)) {
            return;
        }
        let is_taken = take(intent);
        if is_taken {
            event.prevent_default();
        }
        held.try_set_value(is_taken.then_some(code));
    });
}

/// A key held through a change of screen must not press whatever comes into focus there.
pub fn ignore_held_keys_on_controls() {
    on_window(ev::keydown, |event: KeyboardEvent| {
        let (key, code) = (event.key(), event.code());
        let press = press_of(&event, &key, &code);
        let presses = press.activates() && happened_in(&event, CONTROLS);
        if event.repeat() && (presses || key == "Escape") {
            event.prevent_default();
        }
    });
}
