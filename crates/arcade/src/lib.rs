//! The four arcade games, with no browser, clock or I/O.
//!
//! Each game is a [`Run`] that advances one tick at a time. Its random numbers come from a seeded [`Rng`] and
//! its trigonometry from `libm`. The same inputs therefore give the same run on every machine, and a recorded
//! [`Tape`] can serve as a test.
//! [`play`] adds the screens, pictures and sounds around those rules.

pub mod beat;
pub mod dolphin;
pub mod flappy;
pub mod ginkgo;
mod pad;
pub mod play;
mod rng;
mod run;
pub mod synth;
mod tape;
mod tick_clock;
mod time;

pub use pad::{Button, Buttons, Pad};
pub use rng::Rng;
pub use run::{ButtonRun, Digest, Run, Score};
pub use tape::{Tape, TapeError};
pub use tick_clock::TickClock;
pub use time::{Millis, TICK_SECONDS, TICKS_A_SECOND, Ticks, ticks};
