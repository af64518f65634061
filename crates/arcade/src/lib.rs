//! The rules of the additional experiments, with no browser, clock or I/O.
//!
//! Each game is a [`Run`] that advances one tick at a time. Its chance comes from seeded [`Dice`] and its
//! trigonometry from `libm`, so the same inputs give the same run on every machine, and a [`Tape`] is a test.

pub mod beat;
mod dice;
pub mod dolphin;
pub mod flappy;
pub mod ginkgo;
mod metronome;
mod pad;
mod run;
pub mod synth;
mod tape;

pub use dice::Dice;
pub use metronome::{Metronome, Millis};
pub use pad::{Button, Buttons, Pad, PadQueue};
pub use run::{Digest, Run, Score, Steered, TICK_SECONDS, TICKS_A_SECOND, Ticks, ticks};
pub use tape::{Tape, TapeError};
