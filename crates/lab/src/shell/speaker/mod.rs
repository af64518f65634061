//! Music and effects. With no sound device, or before the first gesture, it is silent and nothing else changes.

mod rig;
mod sounds;

use std::collections::BTreeMap;

use teratrias_arcade::Millis;
use teratrias_arcade::synth::render_effect;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioScheduledSourceNode};

use self::rig::{Channel, Rig};
pub(crate) use self::sounds::effects;
pub use self::sounds::{Effect, Recording, Track, Tune};

/// The same effect does not start again within this many seconds: copies would add up to a roar.
const LEAST_GAP: f64 = 0.045;

/// Music is started this many seconds ahead, so that it starts exactly then.
const NOTICE: f64 = 0.03;

#[derive(Default)]
pub struct Speaker {
    playing: Option<Playing>,
    rig: Option<Rig>,
    levels: [f32; 2],
    /// The samples of each effect, and when it last started.
    effects: BTreeMap<&'static str, (Option<AudioBuffer>, f64)>,
    track: Option<Track>,
    /// The track that was last mixed, since that takes a moment.
    mixed: Option<(Track, AudioBuffer)>,
    /// Seconds into the track, at its last start or change of pitch.
    place: f64,
    pitch: f32,
    is_held: bool,
}

struct Playing {
    source: AudioBufferSourceNode,
    /// The rig's time at [`Speaker::place`].
    since: f64,
}

impl Drop for Playing {
    fn drop(&mut self) {
        _ = AudioScheduledSourceNode::stop(&self.source);
    }
}

impl Speaker {
    /// Every gesture calls this, since a browser starts sound only in one.
    pub(super) fn wake(&mut self) {
        if self.rig.is_none() && self.levels != [0.0; 2] {
            self.rig = Rig::new();
        }
        self.rig.iter().for_each(|rig| rig.wake(self.levels));
        self.start();
    }

    pub(super) fn set_levels(&mut self, music: f32, effects: f32) {
        self.levels = [music, effects];
        self.wake();
    }

    pub fn play(&mut self, Effect(name, blips): Effect) {
        let Some(rig) = &self.rig else { return };
        let (samples, last) = self
            .effects
            .entry(name)
            .or_insert_with(|| (rig.buffer(&render_effect(blips)), f64::MIN));
        let now = rig.time();
        if now - *last >= LEAST_GAP
            && let Some(source) = samples
                .as_ref()
                .and_then(|samples| rig.source(samples, Channel::Effects))
        {
            *last = now;
            _ = source.start();
        }
    }

    pub fn repeat(&mut self, tune: Tune) {
        self.cue(Track::Loop(tune), 0.0);
    }

    /// Plays a track from `seconds` in, at its own pitch.
    pub fn cue(&mut self, track: Track, seconds: f64) {
        (self.track, self.pitch) = (Some(track), 1.0);
        self.seek(seconds);
    }

    pub(super) fn seek(&mut self, seconds: f64) {
        (self.playing, self.place) = (None, seconds);
        self.start();
    }

    pub fn stop_music(&mut self) {
        (self.playing, self.track) = (None, None);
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

    /// The seconds into the track that are heard at `moment`. `None` while no audio clock runs.
    pub(super) fn heard_at(&self, moment: Millis) -> Option<f64> {
        let played = self.rig.as_ref()?.heard_at(moment)? - self.playing.as_ref()?.since;
        Some(self.place + played * f64::from(self.pitch))
    }

    fn mark_place(&mut self) {
        if let Some((rig, playing)) = self.rig.as_ref().zip(self.playing.as_mut()) {
            let now = rig.time().max(playing.since);
            self.place += (now - playing.since) * f64::from(self.pitch);
            playing.since = now;
        }
    }

    fn start(&mut self) -> Option<()> {
        let (rig, track) = self.rig.as_ref().zip(self.track.as_ref())?;
        if self.is_held || self.playing.is_some() {
            return None;
        }
        if self.mixed.as_ref().is_none_or(|(mixed, _)| mixed != track) {
            self.mixed = Some((track.clone(), track.samples(rig)?));
        }
        let (samples, is_loop) = (&self.mixed.as_ref()?.1, matches!(track, Track::Loop(_)));
        let source = rig.source(samples, Channel::Music)?;
        source.set_loop(is_loop);
        source.playback_rate().set_value(self.pitch);
        // A place before the start is a wait.
        let (since, place) = (
            rig.time() + NOTICE,
            if is_loop {
                self.place % samples.duration()
            } else {
                self.place
            },
        );
        source
            .start_with_when_and_grain_offset(since - place.min(0.0), place.max(0.0))
            .ok()?;
        self.playing = Some(Playing { source, since });
        Some(())
    }
}
