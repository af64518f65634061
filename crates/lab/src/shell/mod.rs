//! What all the experiments share: the loop, input, drawing, sound, menus, pause and records.

mod cabinet;
mod canvas;
mod desk;
mod dialogs;
mod events;
mod hands;
pub mod intercom;
mod machine;
mod node;
mod paint;
mod patch;
mod sheet;
mod sparks;
mod speaker;
mod upload;
pub mod widgets;
pub mod words;

pub use cabinet::{Binding, Cabinet, Command, Pointer};
pub use canvas::Layers;
pub use desk::{Desk, Dial};
pub use events::{Running, launch};
pub use node::{Node, tag};
pub use paint::{Area, Colour, Painter, Pose};
pub use sparks::Sparks;
pub(crate) use speaker::effects;
pub use speaker::{Effect, Recording, Track, Tune};
pub use upload::{AudioFault, Decoding, LONGEST_AUDIO_MINUTES, Upload};

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}

/// Tells the console of a mistake in the program's own art or music. A browser test fails on it.
fn complain(fault: &str) {
    web_sys::console::error_1(&fault.into());
}
