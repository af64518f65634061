//! Keys, swipes and gamepad buttons, all turned into one [`Intent`].

mod intent;

pub use intent::Intent;
