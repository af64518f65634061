//! The gamepad: intents for a stage, and the focus everywhere else.

mod focus;
mod read;
mod wake_lock;

use leptos::ev;
use leptos::prelude::*;
use teratrias_game::input::Intent;
use teratrias_game::input::gamepad::{Button, GamepadState, Pads, Presses};

use super::offer;
use crate::platform::clock;
use crate::platform::device::activity;
use crate::platform::dom::on_window;
use focus::Scope;
use wake_lock::WakeLock;

/// The milliseconds for which a press keeps the screen awake: time to think, but not all night.
const AWAKE_TIME: u64 = 10 * 60 * 1000;

/// The milliseconds for which a result takes no press, so that one meant for the stage cannot skip it.
const RESULT_DELAY: u64 = 600;

/// On `<html>` while the gamepad is in use. A browser shows the focus unasked only for a keyboard.
const IN_USE: &str = "data-gamepad";

/// What is remembered while a gamepad is connected and the page has the player's attention.
#[derive(Default)]
struct Play {
    presses: Presses,
    scope: Option<Scope>,
    ignore_until: u64,
    awake_until: u64,
    wake_lock: Option<WakeLock>,
}

#[derive(Default)]
struct Poller {
    pads: Pads,
    play: Play,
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
    let set_away = move |is_away| {
        poller.update_value(|poller| (poller.is_away, poller.play) = (is_away, Play::default()));
        start();
    };
    on_window(ev::gamepadconnected, move |_| start());
    on_window(ev::blur, move |_| set_away(true));
    on_window(ev::focus, move |_| set_away(false));
    on_window(ev::visibilitychange, move |_| {
        poller.write_value().play = Play::default();
        start();
    });
    on_window(ev::pointerdown, |_| mark_in_use(false));
    // One may have been connected before this part of the page loaded.
    set_away(document().has_focus() == Ok(false));
}

/// Runs once a frame, until no gamepad is left or the player is elsewhere.
fn poll(poller: Shared) {
    let pressed = poller.try_update_value(|state| {
        let is_attended = !state.is_away && !document().hidden();
        let reading = is_attended
            .then(read::gamepads)
            .and_then(|readings| state.pads.join(&readings));
        state.is_running = reading.is_some();
        let Some(reading) = reading else {
            state.play = Play::default();
            return None;
        };
        request_animation_frame(move || poll(poller));
        state.play.update(&reading)
    });
    let Some((scope, buttons)) = pressed.flatten() else {
        return;
    };
    for button in buttons {
        activity::note();
        mark_in_use(true);
        apply(&scope, button);
    }
}

impl Play {
    /// What was pressed, and where. `None` while presses do not count.
    fn update(&mut self, reading: &GamepadState) -> Option<(Scope, Vec<Button>)> {
        let now = clock::now();
        let buttons = self.presses.poll(reading, now);
        if !buttons.is_empty() {
            self.awake_until = now + AWAKE_TIME;
            self.wake_lock.get_or_insert_with(WakeLock::request);
        } else if now > self.awake_until {
            self.wake_lock = None;
        }
        let scope = Scope::current();
        let is_new = scope != self.scope;
        if is_new && scope.as_ref().is_some_and(Scope::is_result) {
            self.ignore_until = now + RESULT_DELAY;
        }
        // What is down on arriving was meant for another screen.
        self.scope.clone_from(&scope);
        if is_new || now < self.ignore_until {
            self.presses.release();
            return None;
        }
        Some((scope?, buttons))
    }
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

/// Whether a gamepad was pressed more lately than a pointer.
pub fn is_gamepad_in_use() -> bool {
    (document().document_element()).is_some_and(|root| root.has_attribute(IN_USE))
}

fn mark_in_use(is_in_use: bool) {
    if let Some(root) = document().document_element() {
        _ = root.toggle_attribute_with_force(IN_USE, is_in_use);
    }
}
