//! Keys, swipes and gamepad buttons, all turned into one [`Intent`].

pub mod gamepad;
mod intent;
mod keys;
pub mod spatial;
mod swipe;

pub use intent::Intent;
pub use keys::KeyPress;
pub use swipe::Swipe;
