//! Sound effects.

use crate::synth::wave::Oscillator;
use crate::synth::{SAMPLE_RATE, Wave, samples};

/// A sudden start would click.
const ATTACK_SECONDS: f32 = 0.003;

/// A tone that glides and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blip {
    wave: Wave,
    from: f32,
    to: f32,
    seconds: f32,
    gain: f32,
    delay: f32,
}

impl Blip {
    /// From one pitch to another, in hertz.
    pub const fn glide(wave: Wave, from: f32, to: f32, seconds: f32) -> Self {
        Self {
            wave,
            from,
            to,
            seconds,
            gain: 0.3,
            delay: 0.0,
        }
    }

    /// At one pitch.
    pub const fn tone(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self::glide(wave, hertz, hertz, seconds)
    }

    /// Its loudness, from 0 to 1.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// It starts this many seconds into its effect.
    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }
}

/// The samples of all the blips together.
pub fn render_effect(blips: &[Blip]) -> Vec<f32> {
    let mut mix = Vec::new();
    for blip in blips {
        let (start, length) = (samples(blip.delay), samples(blip.seconds));
        mix.resize(mix.len().max(start + length), 0.0);
        let (mut oscillator, mut hertz) = (Oscillator::new(blip.wave), blip.from);
        let glide = (blip.to / blip.from).powf(1.0 / length as f32);
        for (index, sample) in mix[start..start + length].iter_mut().enumerate() {
            let left = 1.0 - index as f32 / length as f32;
            let attack = (index as f32 / (ATTACK_SECONDS * SAMPLE_RATE)).min(1.0);
            let tone = oscillator.next(hertz) * blip.gain * attack * left * left;
            *sample = (*sample + tone).clamp(-1.0, 1.0);
            hertz *= glide;
        }
    }
    mix
}
