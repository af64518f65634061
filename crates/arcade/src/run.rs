//! What every game has.

use std::fmt::{self, Debug, Write};

use crate::{Pad, Ticks};

/// Points, of whatever a game counts.
pub type Score = u32;

/// One game, from its start to its end.
pub trait Run: Debug {
    /// How many ticks it has lasted.
    fn ticks(&self) -> Ticks;

    /// The score so far.
    fn score(&self) -> Score;

    /// Whether the run has ended. After that, a step changes nothing.
    fn is_over(&self) -> bool;

    /// A hash of the whole state.
    fn digest(&self) -> Digest {
        // `Debug` prints every field, and floats exactly, whatever the size of a pointer.
        let mut digest = Digest(0xcbf2_9ce4_8422_2325);
        _ = write!(digest, "{self:?}");
        digest
    }
}

/// A run that is played with buttons alone.
pub trait ButtonRun: Run {
    /// Advances one tick.
    fn step(&mut self, pad: Pad);
}

/// The FNV-1a hash of a state, to compare runs across machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(u64);

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        Ok(())
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
