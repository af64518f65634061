//! Oscillators, and a filter.

use std::f32::consts::TAU;

use crate::synth::SAMPLE_RATE;

/// The shape of a tone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    /// Pure.
    Sine,
    /// Soft.
    Triangle,
    /// Hollow.
    Square,
    /// Bright.
    Saw,
    /// A hiss, which is duller at a lower pitch.
    Noise,
}

#[derive(Clone, Copy)]
pub(crate) struct Oscillator {
    wave: Wave,
    /// From 0 to 1.
    phase: f32,
    noise: u32,
    filter: LowPass,
}

impl Oscillator {
    pub const fn new(wave: Wave) -> Self {
        Self {
            wave,
            phase: 0.0,
            noise: 0x2545_f491,
            filter: LowPass(0.0),
        }
    }

    pub fn next(&mut self, hertz: f32) -> f32 {
        let phase_step = (hertz / SAMPLE_RATE).min(0.45);
        self.phase = (self.phase + phase_step).fract();
        let saw = |phase: f32| 2.0 * phase - 1.0 - soften_step(phase, phase_step);
        match self.wave {
            Wave::Sine => sine(self.phase),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Square => 0.7 * (saw(self.phase) - saw((self.phase + 0.5).fract())),
            Wave::Saw => saw(self.phase),
            Wave::Noise => {
                self.noise ^= self.noise << 13;
                self.noise ^= self.noise >> 17;
                self.noise ^= self.noise << 5;
                self.filter
                    .next(self.noise as i32 as f32 / i32::MAX as f32, hertz)
            }
        }
    }
}

/// Two parabolas, within 0.1% of a sine and several times as fast in wasm.
fn sine(phase: f32) -> f32 {
    let across = 1.0 - 2.0 * phase;
    let rough = 4.0 * across * (1.0 - across.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// PolyBLEP: a sharp step would alias into a whistle that is out of tune.
fn soften_step(phase: f32, phase_step: f32) -> f32 {
    if phase < phase_step {
        let after = phase / phase_step;
        2.0 * after - after * after - 1.0
    } else if phase > 1.0 - phase_step {
        let before = (phase - 1.0) / phase_step;
        before * before + 2.0 * before + 1.0
    } else {
        0.0
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct LowPass(f32);

impl LowPass {
    pub fn next(&mut self, sample: f32, hertz: f32) -> f32 {
        let turn = TAU * hertz / SAMPLE_RATE;
        self.0 += (sample - self.0) * turn / (1.0 + turn);
        self.0
    }
}

/// What a level is multiplied by at each sample, to halve in `seconds`.
pub(crate) fn halving(seconds: f32) -> f32 {
    0.5_f32.powf(1.0 / (seconds * SAMPLE_RATE))
}
