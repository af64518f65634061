//! The gamepad: intents for a stage, and the focus everywhere else.

mod focus;

use js_sys::Array;
use leptos::ev;
use leptos::prelude::*;
use teratrias_game::input::Intent;
use teratrias_game::input::gamepad::{Button, GamepadState, Presses};
use wasm_bindgen::JsValue;

use super::offer;
use crate::platform::clock;
use crate::platform::dom::{call, on_window, property};
use focus::Scope;

/// The milliseconds for which a result takes no press, so that one meant for the stage cannot skip it.
const RESULT_DELAY: u64 = 600;

/// On `<html>` while the gamepad is in use. A browser shows the focus unasked only for a keyboard.
const IN_USE: &str = "data-gamepad";

#[derive(Default)]
struct Poller {
    presses: Presses,
    scope: Option<Scope>,
    ignore_until: u64,
    is_running: bool,
    is_away: bool,
}

type Shared = StoredValue<Poller, LocalStorage>;

/// Follows every gamepad, for as long as the calling component lives.
pub fn listen_to_gamepads() {
    let poller: Shared = StoredValue::new_local(Poller::default());
    let start = move || {
        if !std::mem::replace(&mut poller.write_value().is_running, true) {
            poll(poller);
        }
    };
    on_window(ev::gamepadconnected, move |_| start());
    on_window(ev::blur, move |_| {
        let mut poller = poller.write_value();
        (poller.is_away, poller.scope) = (true, None);
    });
    on_window(ev::focus, move |_| poller.write_value().is_away = false);
    on_window(ev::pointerdown, |_| mark_in_use(false));
    // One may have been connected before this part of the page loaded.
    start();
}

/// Runs once a frame, until no gamepad is left.
fn poll(poller: Shared) {
    let reading = read();
    let pressed = poller.try_update_value(|poller| {
        poller.is_running = reading.is_some();
        poller.update(reading)
    });
    let Some(pressed) = pressed else { return };
    if reading.is_some() {
        request_animation_frame(move || poll(poller));
    }
    let Some((scope, buttons)) = pressed else {
        return;
    };
    for button in buttons {
        mark_in_use(true);
        apply(&scope, button);
    }
}

impl Poller {
    /// What was pressed, and where. `None` while presses do not count.
    fn update(&mut self, reading: Option<GamepadState>) -> Option<(Scope, Vec<Button>)> {
        let now = clock::now();
        let buttons = self.presses.poll(&reading.unwrap_or_default(), now);
        let scope = Scope::current().filter(|_| reading.is_some() && !self.is_away);
        let is_new = scope != self.scope;
        if is_new && scope.as_ref().is_some_and(Scope::is_result) {
            self.ignore_until = now + RESULT_DELAY;
        }
        // What is down on arriving was meant for another screen or window, or woke the gamepad up.
        self.scope.clone_from(&scope);
        if is_new || now < self.ignore_until {
            self.presses.release();
            return None;
        }
        Some((scope?, buttons))
    }
}

/// All gamepads as one. `None` if there is none, or the browser forbids asking.
fn read() -> Option<GamepadState> {
    let mut pads = list(call(&window().navigator(), "getGamepads", &Array::new())?);
    pads.retain(JsValue::is_object);
    let mut reading = GamepadState::default();
    for pad in &pads {
        let (buttons, axes) = (list(property(pad, "buttons")), list(property(pad, "axes")));
        for (is_pressed, button) in reading.pressed.iter_mut().zip(buttons) {
            *is_pressed |= property(&button, "pressed").is_truthy();
        }
        for (lean, axis) in reading.stick.iter_mut().zip(axes) {
            let further = axis.as_f64().filter(|axis| axis.abs() > lean.abs());
            *lean = further.unwrap_or(*lean);
        }
    }
    (!pads.is_empty()).then_some(reading)
}

fn list(value: JsValue) -> Vec<JsValue> {
    let entries = value.is_object().then(|| Array::from(&value).to_vec());
    entries.unwrap_or_default()
}

fn apply(scope: &Scope, button: Button) {
    match (button, scope.focused()) {
        (Button::Does(intent), _) => _ = offer(intent),
        (Button::Previous | Button::Next, _) => scope.cycle(button == Button::Next),
        (Button::Toward(way), Some(control)) => scope.steer(&control, way),
        (Button::Accept, Some(control)) => {
            scope.focus_board();
            control.click();
        }
        (Button::Back, Some(_)) if scope.focus_board() => {}
        (Button::Toward(way), None) if offer(Intent::Go(way)) => {}
        (Button::Accept, None) if offer(Intent::Natural) => {}
        (Button::Back, None) if offer(Intent::Cancel) => {}
        // A stage that takes nothing is over, and about to give way.
        (_, None) if scope.focus_board() => {}
        (Button::Back, _) => scope.leave(),
        (Button::Toward(_) | Button::Accept, None) => scope.enter(),
    }
}

fn mark_in_use(is_in_use: bool) {
    if let Some(root) = document().document_element() {
        _ = root.toggle_attribute_with_force(IN_USE, is_in_use);
    }
}
