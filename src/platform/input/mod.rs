//! The keyboard and the gamepad, whose presses reach a screen as [`teratrias_game::input::Intent`]s.

mod frame;
mod gamepad;
mod handlers;
mod keyboard;
mod layout;

pub use frame::keep_keys_in_frame;
pub use gamepad::{is_gamepad_in_use, listen_to_gamepads};
pub use handlers::{offer, on_intent};
pub use keyboard::{is_pressing_control, key_press, listen_to_keys, on_confirm_key};
pub use layout::{follow_keyboard_layout, use_layout};
