//! The rules of the additional experiments, with no browser, clock or I/O.
//!
//! Each game is a [`Run`] that advances one tick at a time. Its chance comes from seeded [`Rng`] and its
//! trigonometry from `libm`, so the same inputs give the same run on every machine, and a [`Tape`] is a test.

pub mod beat;
pub mod dolphin;
pub mod flappy;
pub mod ginkgo;
mod pad;
mod rng;
mod run;
pub mod synth;
mod tape;
mod tick_clock;

pub use pad::{Button, Buttons, Pad, PadQueue};
pub use rng::Rng;
pub use run::{ButtonRun, Digest, Run, Score, TICK_SECONDS, TICKS_A_SECOND, Ticks, ticks};
pub use tape::{Tape, TapeError};
pub use tick_clock::{Millis, TickClock};
