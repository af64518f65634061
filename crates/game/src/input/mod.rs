//! Keys, swipes and gamepad buttons, all turned into one [`Intent`], and the gestures that zoom.

pub mod gamepad;
mod intent;
mod keys;
mod layout;
mod pinch;
pub mod spatial;
mod swipe;
mod zoom;

pub use intent::Intent;
pub use keys::KeyPress;
pub use layout::{Layout, MOVING_PLACES};
pub use pinch::{Fingers, Pinch, wheel_pixels};
pub use swipe::{Swipe, TAP_SLIP};
pub use zoom::{Zoom, ZoomLimits};
