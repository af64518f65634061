//! Keyboard, pointer and gamepad, all turned into one [`Intent`].

mod gamepad;
mod keyboard;
mod keys;
mod listeners;
mod swipe;

pub use teratrias_game::input::Intent;

pub use gamepad::listen_to_gamepads;
pub use keyboard::{ignore_held_keys_on_controls, press_of};
pub use keys::KeyPress;
pub use listeners::listen;
pub use swipe::Swipe;
