//! Finding the audio offset, by tapping along.

use super::sounds;
use crate::play::{GameContext, Setting, Sound};
use crate::{Button, Millis, Pad, TICK_SECONDS, Ticks, ticks};

pub const TAPS: usize = 10;

/// The milliseconds between two of [`sounds::CLICKS`].
const BEAT: i32 = 600;

/// A tap that comes earlier than this many milliseconds before a beat is late for the one before.
/// Wireless speakers can lag by far more than half a beat, and nobody taps so early.
const EARLIEST: i32 = 150;

/// All but three taps must lie within this many milliseconds of the median.
const SPREAD: i32 = 70;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CalibrationStatus {
    Counting(usize),
    /// A tap came while nothing could be heard.
    Silent,
    Uneven,
    Found(i32),
}

#[derive(Default)]
pub struct Calibration {
    /// When each tap came, in milliseconds of the clicks.
    taps: Vec<i32>,
    is_silent: bool,
    /// Ticks for which a tap is taken for one too many.
    rest: Ticks,
}

impl Calibration {
    pub(super) fn begin(context: &dyn GameContext) -> Self {
        context.repeat(sounds::CLICKS);
        Self::default()
    }

    pub fn status(&self) -> CalibrationStatus {
        match self.taps.len() {
            _ if self.is_silent => CalibrationStatus::Silent,
            TAPS => offset(&self.taps).map_or(CalibrationStatus::Uneven, CalibrationStatus::Found),
            count => CalibrationStatus::Counting(count),
        }
    }

    /// The drum stops at the last tap, and a tap after a rest starts again.
    pub(super) fn tick(&mut self, pad: Pad, moment: Millis, context: &dyn GameContext) {
        self.rest = self.rest.saturating_sub(1);
        if !pad.pressed.has(Button::Lift) || self.rest > 0 {
            return;
        }
        if self.taps.len() == TAPS {
            *self = Self::begin(context);
            return;
        }
        let is_audible = !context.is_silent() && context.option(Setting::Music) > 0;
        let heard = context.heard_at(moment).filter(|_| is_audible);
        self.is_silent = heard.is_none();
        let middle_of_tick = |end| ((end - f64::from(TICK_SECONDS) / 2.0) * 1000.0) as i32;
        self.taps.extend(heard.map(middle_of_tick));
        if self.taps.len() == TAPS {
            if let Some(offset) = offset(&self.taps) {
                context.set_option(Setting::Offset, offset);
            }
            context.sound(Sound::StopMusic);
            self.rest = ticks(2.0);
        }
    }
}

/// The median time from a beat to its tap, to 5 ms. `None` if the taps keep no time.
fn offset(taps: &[i32]) -> Option<i32> {
    let after_beat = |tap: &i32| (tap + EARLIEST).rem_euclid(BEAT) - EARLIEST;
    let mut delays = Vec::from_iter(taps.iter().map(after_beat));
    delays.sort_unstable();
    let median = *delays.get(delays.len() / 2)?;
    delays.retain(|delay| (delay - median).abs() > SPREAD);
    (delays.len() <= 3).then(|| (median + 2).div_euclid(5) * 5)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn early_and_very_late_taps_give_their_offset_despite_a_slip() {
        for delay in [-100, -40, 80, 430] {
            let errors = [0, 1, -20, 250, 0, 15, -1, 0, 30, 0];
            let taps = (1..)
                .zip(errors)
                .map(|(beat, error)| beat * BEAT + delay + error);
            assert_eq!(offset(&Vec::from_iter(taps)), Some(delay));
        }
        let beat_seconds = sounds::CLICKS.music().unwrap().beat_seconds;
        assert_eq!(beat_seconds * 1000.0, f64::from(BEAT));
    }

    #[test]
    fn random_taps_are_hardly_ever_accepted() {
        let mut rng = Rng::new(1);
        let tries = (0..200).map(|_| [(); TAPS].map(|()| rng.int_in(0..=6000)));
        assert!(tries.filter_map(|taps| offset(&taps)).count() <= 8);
    }
}
