//! Plays one tune in a loop, under the puzzle's other sounds.
//!
//! It uses only Web Audio, which an iPhone takes for ambient sound: that obeys the silent switch, and lets
//! the player's own music play on. An `<audio>` element would do neither.

use teratrias_arcade::play::Tune;
use teratrias_arcade::synth::{Ending, MixOrder};
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioScheduledSourceNode, GainNode,
};

use super::{Mix, hold, opened_context, release};
use crate::platform::dom::{arguments, call};

/// The seconds in which the loudness goes two thirds of the way to a new level.
const SLOW_FADE: f64 = 0.9;
const QUICK_FADE: f64 = 0.2;

/// By then a quick fade has fallen by 60 dB.
pub(super) const FADE_OUT_SECONDS: f64 = 7.0 * QUICK_FADE;

#[derive(Default)]
enum Samples {
    #[default]
    Missing,
    Mixing(Mix),
    Ready(AudioBuffer),
    /// The game goes on in silence. The next tune, or the end of a pause, tries again.
    Failed,
}

#[derive(Default)]
pub struct MusicPlayer {
    tune: Option<Tune>,
    samples: Samples,
    /// The seconds for which the tune had played at its last pause.
    place: f64,
    playing: Option<Playing>,
}

impl MusicPlayer {
    /// Another tune, or none, fades this one out and frees its samples.
    pub fn choose(&mut self, tune: Option<Tune>) {
        if self.tune != tune {
            *self = Self {
                tune,
                ..Self::default()
            };
        }
    }

    pub const fn needs_mix(&self) -> bool {
        self.tune.is_some() && matches!(self.samples, Samples::Missing)
    }

    /// Starts to mix the tune. `on_end` says when [`Self::play`] is worth calling again.
    pub fn mix(&mut self, on_end: impl Fn() + 'static) {
        let start = || {
            let (music, ending) = (self.tune?.music()?, Ending::Loop);
            Mix::start(&opened_context()?, &MixOrder { music, ending }, on_end)
        };
        self.samples = start().map_or(Samples::Failed, Samples::Mixing);
    }

    /// Fades to `gain`, if the samples are there.
    pub fn play(&mut self, gain: f32) {
        if let Samples::Mixing(mix) = &mut self.samples {
            match mix.finished() {
                Some(samples) => self.samples = Samples::Ready(samples),
                None if mix.has_failed() => self.samples = Samples::Failed,
                None => {}
            }
        }
        match (&self.playing, &self.samples) {
            (Some(playing), _) => playing.fade(gain, QUICK_FADE),
            (None, Samples::Ready(samples)) => {
                self.playing = Playing::start(samples, self.place, gain);
            }
            _ => {}
        }
    }

    /// Fades out, and keeps the place.
    pub fn pause(&mut self) {
        if let Some(playing) = self.playing.take() {
            self.place += playing.context.current_time() - playing.since;
        }
        if matches!(self.samples, Samples::Failed) {
            self.samples = Samples::Missing;
        }
    }
}

/// It fades in when it starts, and out when it is dropped.
struct Playing {
    context: AudioContext,
    source: AudioBufferSourceNode,
    level: GainNode,
    /// The context's time at its start.
    since: f64,
}

impl Playing {
    fn start(samples: &AudioBuffer, place: f64, gain: f32) -> Option<Self> {
        let context = opened_context()?;
        let (source, level) = (
            context.create_buffer_source().ok()?,
            context.create_gain().ok()?,
        );
        level.gain().set_value(0.0);
        level.connect_with_audio_node(&context.destination()).ok()?;
        source.connect_with_audio_node(&level).ok()?;
        source.set_buffer(Some(samples));
        source.set_loop(true);
        let offset = place % samples.duration();
        source.start_with_when_and_grain_offset(0.0, offset).ok()?;
        hold(&context);
        let playing = Self {
            since: context.current_time(),
            context,
            source,
            level,
        };
        playing.fade(gain, SLOW_FADE);
        Some(playing)
    }

    fn fade(&self, gain: f32, pace: f64) {
        let target = arguments(&[gain.into(), self.context.current_time(), pace]);
        // By name, since each method that is bound adds to the first download.
        call(&self.level.gain(), "setTargetAtTime", &target);
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        self.fade(0.0, QUICK_FADE);
        let end = self.context.current_time() + FADE_OUT_SECONDS;
        _ = AudioScheduledSourceNode::stop_with_when(&self.source, end);
        release();
    }
}
