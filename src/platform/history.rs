//! The browser's history.
//!
//! While a dialog is open, the history has one extra entry with the same address, so that Back
//! closes the dialog. Removing an entry takes time and would race with the next change of screen.
//! So the entry stays when its dialog closes: the next screen replaces it, or Back passes over it.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

thread_local! {
    /// A `popstate` event does not say which entry was left.
    static WAS_ON_DIALOG_ENTRY: Cell<bool> = const { Cell::new(false) };
}

/// The address from the `#` on.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Notes which kind of entry the history is on, and says whether it has just left a dialog's.
pub fn note_entry() -> bool {
    let is_on_it = is_on_dialog_entry();
    WAS_ON_DIALOG_ENTRY.replace(is_on_it) && !is_on_it
}

fn is_on_dialog_entry() -> bool {
    let state = window().history().and_then(|history| history.state());
    state.is_ok_and(|state| state.is_truthy())
}

pub fn add_dialog_entry() {
    if !is_on_dialog_entry() {
        _ = window()
            .history()
            .and_then(|history| history.push_state(&JsValue::TRUE, ""));
        note_entry();
    }
}

pub fn push(hash: &str) {
    if is_on_dialog_entry() {
        replace(hash);
    } else {
        _ = window().location().set_hash(hash);
    }
}

pub fn replace(hash: &str) {
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(hash)));
    note_entry();
}

pub fn back() {
    _ = window().history().and_then(|history| history.back());
}
