//! What each instrument makes of one note.

use serde::{Deserialize, Serialize};

use crate::synth::wave::{LowPass, Oscillator, halving};
use crate::synth::{Blip, SAMPLE_RATE, Wave, render_effect, samples};

/// A voice. The last four are drums, which have no pitch or length.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Instrument {
    /// A square wave, as in an old arcade.
    Chip,
    /// Two bright saws.
    Lead,
    /// Soft, with vibrato.
    Flute,
    /// A string that dies away.
    Pluck,
    /// It rings on after its note.
    Bell,
    /// Slow and warm, for chords.
    Pad,
    /// A soft electric piano, which dies away slowly.
    Keys,
    /// Nearly pure, and slower still than the pad.
    Glass,
    /// Round and low.
    Bass,
    /// The bass drum.
    Kick,
    /// A sharp crack.
    Snare,
    /// A short hiss.
    Hat,
    /// A hand drum.
    Tom,
}

/// Two oscillators through a filter that closes as the note dies away.
struct Patch {
    waves: [Wave; 2],
    /// The second oscillator's pitch and level, against the first.
    second: [f32; 2],
    /// The filter's corner in harmonics: at the start, and in the end.
    brightness: [f32; 2],
    attack: f32,
    half_life: f32,
    sustain: f32,
    release: f32,
    vibrato: f32,
    gain: f32,
}

impl Instrument {
    pub(crate) fn is_drum(self) -> bool {
        matches!(self, Self::Kick | Self::Snare | Self::Hat | Self::Tom)
    }

    /// An echo would blur the rhythm section.
    pub(crate) fn echoes(self) -> bool {
        !self.is_drum() && self != Self::Bass
    }

    /// One note, and its tail.
    pub(crate) fn render(self, hertz: f32, seconds: f32) -> Vec<f32> {
        use Wave::{Noise, Saw, Sine, Square, Triangle};
        #[rustfmt::skip]
        let patch = match self {
            Self::Chip => Patch { waves: [Square, Square], second: [2.0, 0.15], brightness: [12.0, 6.0], attack: 0.004, half_life: 0.12, sustain: 0.55, release: 0.03, vibrato: 0.003, gain: 0.2 },
            Self::Lead => Patch { waves: [Saw, Saw], second: [1.006, 0.8], brightness: [12.0, 4.0], attack: 0.008, half_life: 0.15, sustain: 0.6, release: 0.07, vibrato: 0.003, gain: 0.19 },
            Self::Flute => Patch { waves: [Sine, Triangle], second: [2.0, 0.2], brightness: [8.0, 6.0], attack: 0.04, half_life: 0.3, sustain: 0.75, release: 0.1, vibrato: 0.007, gain: 0.24 },
            Self::Pluck => Patch { waves: [Saw, Triangle], second: [1.002, 0.9], brightness: [9.0, 1.0], attack: 0.002, half_life: 0.11, sustain: 0.0, release: 0.2, vibrato: 0.0, gain: 0.26 },
            Self::Bell => Patch { waves: [Sine, Sine], second: [4.0, 0.3], brightness: [10.0, 1.5], attack: 0.002, half_life: 0.2, sustain: 0.0, release: 0.6, vibrato: 0.0, gain: 0.28 },
            Self::Pad => Patch { waves: [Saw, Saw], second: [0.994, 1.0], brightness: [1.2, 2.0], attack: 0.2, half_life: 0.5, sustain: 0.9, release: 0.35, vibrato: 0.001, gain: 0.085 },
            Self::Keys => Patch { waves: [Sine, Triangle], second: [2.0, 0.3], brightness: [5.0, 1.0], attack: 0.012, half_life: 0.55, sustain: 0.0, release: 0.7, vibrato: 0.0, gain: 0.2 },
            Self::Glass => Patch { waves: [Triangle, Triangle], second: [1.002, 0.35], brightness: [2.0, 3.0], attack: 1.0, half_life: 1.5, sustain: 0.7, release: 0.7, vibrato: 0.0, gain: 0.045 },
            // The saw lets a phone's small speaker suggest a note that it cannot play.
            Self::Bass => Patch { waves: [Triangle, Saw], second: [1.0, 0.6], brightness: [10.0, 4.0], attack: 0.005, half_life: 0.12, sustain: 0.6, release: 0.04, vibrato: 0.0, gain: 0.36 },
            Self::Kick => return render_effect(&[Blip::glide(Sine, 130.0, 36.0, 0.22).gain(0.7), Blip::glide(Triangle, 420.0, 90.0, 0.03)]),
            Self::Snare => return render_effect(&[Blip::glide(Noise, 7000.0, 2500.0, 0.17).gain(0.5), Blip::glide(Triangle, 230.0, 160.0, 0.08).gain(0.25)]),
            Self::Hat => return high_passed(render_effect(&[Blip::tone(Noise, 14000.0, 0.05).gain(0.14)])),
            Self::Tom => return render_effect(&[Blip::glide(Sine, 240.0, 120.0, 0.2).gain(0.45), Blip::tone(Noise, 1800.0, 0.03).gain(0.2)]),
        };
        patch.render(hertz, seconds)
    }
}

impl Patch {
    fn render(&self, hertz: f32, seconds: f32) -> Vec<f32> {
        const VIBRATO_HERTZ: f32 = 5.5;
        let [mut first, mut second] = self.waves.map(Oscillator::new);
        let (mut wobble, mut filter) = (Oscillator::new(Wave::Sine), LowPass::default());
        let (decay, mut fresh) = (halving(self.half_life), 1.0_f32);
        let sample = |index: usize| {
            let time = index as f32 / SAMPLE_RATE;
            let pitch = hertz * (1.0 + self.vibrato * (1.0 - fresh) * wobble.next(VIBRATO_HERTZ));
            let tone = first.next(pitch) + self.second[1] * second.next(pitch * self.second[0]);
            let harmonics = self.brightness[1] + (self.brightness[0] - self.brightness[1]) * fresh;
            let edges = (time / self.attack).min((seconds + self.release - time) / self.release);
            let level = edges.clamp(0.0, 1.0) * (self.sustain + (1.0 - self.sustain) * fresh);
            // The floor keeps a long note out of subnormal numbers, which are slow.
            fresh = (fresh * decay).max(1e-6);
            filter.next(tone, hertz * harmonics) * level * self.gain
        };
        (0..samples(seconds + self.release)).map(sample).collect()
    }
}

fn high_passed(sound: Vec<f32>) -> Vec<f32> {
    sound.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
