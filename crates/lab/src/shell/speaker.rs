//! Music and effects. With no sound device, or before the first gesture, it is silent and nothing else changes.

use std::collections::BTreeMap;

use teratrias_synth::{Blip, Ending, SAMPLE_RATE, Score, Wave, render_effect};
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, AudioNode,
    AudioScheduledSourceNode, GainNode, window,
};

use super::complain;

/// The same effect does not start again within this many seconds: copies would add up to a roar.
const LEAST_GAP: f64 = 0.045;

/// A sound effect, under a name of its own.
#[derive(Clone, Copy)]
pub struct Effect(pub &'static str, pub &'static [Blip]);

impl Effect {
    pub const CLICK: Self = Self("click", &[Blip::glide(Wave::Triangle, 700.0, 1100.0, 0.06)]);
}

/// Declares effects: `NAME: blip, blip;`.
macro_rules! effects {
    ($($visibility:vis $name:ident: $($blip:expr),+;)*) => {
        $($visibility const $name: $crate::shell::Effect = $crate::shell::Effect(stringify!($name), &[$($blip),+]);)*
    };
}
pub(crate) use effects;

/// Music that repeats: a [`Score`] in JSON.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tune(pub &'static str);

#[derive(Default)]
pub struct Speaker {
    rig: Option<Rig>,
    levels: [f32; 2],
    tune: Option<Tune>,
    /// The samples of the tune, once they are needed.
    samples: Option<AudioBuffer>,
    playing: Option<Playing>,
    /// Seconds into the tune, at its last start or change of pitch.
    place: f64,
    pitch: f32,
    is_held: bool,
}

struct Playing {
    source: AudioBufferSourceNode,
    /// The context's time at [`Speaker::place`].
    since: f64,
}

impl Drop for Playing {
    fn drop(&mut self) {
        _ = AudioScheduledSourceNode::stop(&self.source);
    }
}

struct Rig {
    context: AudioContext,
    /// For music, and for effects.
    faders: [GainNode; 2],
    effects: BTreeMap<&'static str, (Option<AudioBuffer>, f64)>,
}

impl Rig {
    fn new() -> Option<Self> {
        // Before a gesture the browser would refuse, with a warning. An old one cannot say, and is tried.
        let activation = window()?.navigator().user_activation();
        if activation.is_object() && !activation.has_been_active() {
            return None;
        }
        let context = AudioContext::new().ok()?;
        let fader = || {
            let fader = context.create_gain().ok()?;
            fader
                .connect_with_audio_node(&context.destination())
                .ok()
                .map(|_| fader)
        };
        Some(Self {
            faders: [fader()?, fader()?],
            context,
            effects: BTreeMap::new(),
        })
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        _ = self.context.close();
    }
}

fn buffer(context: &AudioContext, samples: &[f32]) -> Option<AudioBuffer> {
    let buffer = context
        .create_buffer(1, samples.len() as u32, SAMPLE_RATE)
        .ok()?;
    buffer.copy_to_channel(samples, 0).ok().map(|()| buffer)
}

fn source(
    context: &AudioContext,
    samples: &AudioBuffer,
    fader: &AudioNode,
) -> Option<AudioBufferSourceNode> {
    let source = context.create_buffer_source().ok()?;
    source.set_buffer(Some(samples));
    source.connect_with_audio_node(fader).ok().map(|_| source)
}

impl Tune {
    fn render(self) -> Option<Vec<f32>> {
        let score = serde_json::from_str::<Score>(self.0).map_err(|error| error.to_string());
        let music = score.and_then(|score| score.arrange().map_err(|error| error.to_string()));
        Some(
            music
                .inspect_err(|fault| complain(fault))
                .ok()?
                .render(Ending::Loop),
        )
    }
}

impl Speaker {
    /// Every gesture calls this, since a browser starts sound only in one.
    pub(super) fn wake(&mut self) {
        if self.rig.is_none() && self.levels != [0.0; 2] {
            self.rig = Rig::new();
        }
        let Some(rig) = &self.rig else { return };
        for (fader, level) in rig.faders.iter().zip(self.levels) {
            fader.gain().set_value(level);
        }
        if rig.context.state() != AudioContextState::Running {
            _ = rig.context.resume();
        }
        self.start();
    }

    pub(super) fn set_levels(&mut self, music: f32, effects: f32) {
        self.levels = [music, effects];
        self.wake();
    }

    pub fn play(&mut self, Effect(name, blips): Effect) {
        let Some(Rig {
            context,
            faders,
            effects,
        }) = &mut self.rig
        else {
            return;
        };
        let (samples, last) = effects
            .entry(name)
            .or_insert_with(|| (buffer(context, &render_effect(blips)), f64::MIN));
        let now = context.current_time();
        if now - *last >= LEAST_GAP
            && let Some(source) = samples
                .as_ref()
                .and_then(|samples| source(context, samples, &faders[1]))
        {
            *last = now;
            _ = source.start();
        }
    }

    /// Plays a tune from its start, at its own pitch.
    pub fn repeat(&mut self, tune: Tune) {
        if self.tune.replace(tune) != Some(tune) {
            self.samples = None;
        }
        (self.playing, self.place, self.pitch) = (None, 0.0, 1.0);
        self.start();
    }

    pub fn stop_music(&mut self) {
        (self.playing, self.tune) = (None, None);
    }

    /// Makes the music faster and higher: 2 is an octave up.
    pub fn set_pitch(&mut self, pitch: f32) {
        if pitch != self.pitch {
            self.mark_place();
            self.pitch = pitch;
            self.playing
                .iter()
                .for_each(|playing| playing.source.playback_rate().set_value(pitch));
        }
    }

    /// Stops the music where it is, or lets it go on from there.
    pub(super) fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
        if is_held {
            self.mark_place();
            self.playing = None;
        }
        self.start();
    }

    fn mark_place(&mut self) {
        if let Some((rig, playing)) = self.rig.as_ref().zip(self.playing.as_mut()) {
            let now = rig.context.current_time();
            self.place += (now - playing.since) * f64::from(self.pitch);
            playing.since = now;
        }
    }

    fn start(&mut self) -> Option<()> {
        let (
            Rig {
                context, faders, ..
            },
            tune,
        ) = self.rig.as_ref().zip(self.tune)?;
        if self.is_held || self.playing.is_some() {
            return None;
        }
        if self.samples.is_none() {
            self.samples = buffer(context, &tune.render()?);
        }
        let samples = self.samples.as_ref()?;
        let source = source(context, samples, &faders[0])?;
        source.set_loop(true);
        source.playback_rate().set_value(self.pitch);
        source
            .start_with_when_and_grain_offset(0.0, self.place % samples.duration())
            .ok()?;
        self.playing = Some(Playing {
            source,
            since: context.current_time(),
        });
        Some(())
    }
}
