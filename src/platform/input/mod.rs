//! The keyboard and the gamepad, whose presses reach a screen as [`teratrias_game::input::Intent`]s.

mod gamepad;
mod handlers;
mod keyboard;

pub use gamepad::listen_to_gamepads;
pub use handlers::{offer, on_intent};
pub use keyboard::{is_pressing_control, key_press, listen_to_keys, on_confirm_key};
