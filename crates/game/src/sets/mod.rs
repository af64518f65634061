//! Sets of stages: where they are found, and how far a player has come in one.

mod address;

pub use address::{BUNDLED_SET, set_link_in};
