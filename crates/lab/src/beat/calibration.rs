//! Finding the audio offset, by tapping along.

use teratrias_arcade::{Button, Pad, TICK_SECONDS, Ticks, ticks};

use super::{OFFSET, sounds};
use crate::shell::{Desk, Dial};

pub const TAPS: usize = 10;

/// Of [`sounds::CLICKS`].
const BEAT_SECONDS: f64 = 0.6;

pub struct Calibration {
    /// When each tap came, in seconds of the clicks.
    pub taps: Vec<f64>,
    /// A tap came while there was no audio clock.
    pub is_silent: bool,
    /// Ticks for which a tap is taken for one too many.
    rest: Ticks,
}

impl Calibration {
    pub fn begin(desk: &mut Desk) -> Self {
        desk.speaker.repeat(sounds::CLICKS);
        Self {
            taps: Vec::new(),
            is_silent: false,
            rest: 0,
        }
    }

    /// The drum stops at the last tap, and a tap after a rest starts again.
    pub fn tick(&mut self, pad: Pad, desk: &mut Desk) {
        self.rest = self.rest.saturating_sub(1);
        if !pad.pressed.has(Button::Lift) || self.rest > 0 {
            return;
        }
        if self.taps.len() == TAPS {
            *self = Self::begin(desk);
            return;
        }
        let heard = desk
            .heard()
            .filter(|_| !desk.is_muted() && desk.option(Dial::MUSIC) > 0);
        self.is_silent = heard.is_none();
        self.taps
            .extend(heard.map(|end_of_tick| end_of_tick - f64::from(TICK_SECONDS) / 2.0));
        if self.taps.len() == TAPS {
            desk.set_option(OFFSET, lateness(&self.taps));
            desk.speaker.stop_music();
            self.rest = ticks(2.0);
        }
    }
}

/// The median distance from a tap to its nearest beat, to 5 ms. One slip does not move it.
fn lateness(taps: &[f64]) -> i32 {
    let after_beat = |tap: &f64| tap - (tap / BEAT_SECONDS).round() * BEAT_SECONDS;
    let mut fifths: Vec<_> = taps
        .iter()
        .map(|tap| (after_beat(tap) * 200.0).round() as i32)
        .collect();
    fifths.sort_unstable();
    fifths
        .get(fifths.len() / 2)
        .map_or(0, |fifths| (5 * fifths).clamp(OFFSET.least, OFFSET.most))
}

#[cfg(test)]
mod tests {
    use teratrias_arcade::synth::Score;

    use super::*;

    #[test]
    fn late_taps_give_a_positive_offset_and_early_ones_a_negative_despite_a_slip() {
        assert_eq!(lateness(&[0.68, 1.281, 1.6, 2.479, 3.08]), 80);
        assert_eq!(lateness(&[0.56, 1.161, 2.0, 2.359, 2.96]), -40);
        let clicks: Score = serde_json::from_str(sounds::CLICKS.0).unwrap();
        assert_eq!(clicks.arrange().unwrap().beat_seconds(), BEAT_SECONDS);
    }
}
