//! Time that was played, as opposed to time that passed.

use crate::modes::Millis;

/// A longer gap between two readings means that the page was frozen or the device asleep.
const LONGEST_LAP: Millis = 1000;

/// Measures laps from the readings of a clock, however often those are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    /// The last reading, while it runs.
    mark: Option<u64>,
}

impl Stopwatch {
    /// A stopwatch that runs from `now`, in milliseconds. The default one is stopped.
    pub fn started(now: u64) -> Self {
        Self { mark: Some(now) }
    }

    /// The time played since the last reading. It never leaps and never runs backwards.
    pub fn lap(&mut self, now: u64) -> Millis {
        let Some(mark) = &mut self.mark else { return 0 };
        let gap = now.saturating_sub(std::mem::replace(mark, now));
        gap.min(LONGEST_LAP.into()) as Millis
    }
}
