//! Music and effects. With no sound device, or before the first gesture, it is silent and nothing else changes.

use std::collections::BTreeMap;

use teratrias_arcade::Millis;
use teratrias_arcade::play::{Effect, Sound, Track};
use teratrias_arcade::synth::{Ending, MixOrder, Music, render_effect};
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioScheduledSourceNode};

use super::audio_graph::{AudioGraph, Channel};
use crate::platform::audio::Mix;
use crate::platform::clock;

/// The same effect does not start again within this many seconds: copies would add up to a roar.
const LEAST_GAP: f64 = 0.045;

/// Music is started this many seconds ahead, so that it starts exactly then.
const LEAD_TIME: f64 = 0.03;

/// After this many seconds of silence the sound device is let go.
const LINGER: f64 = 1.0;

#[derive(Default)]
pub struct AudioPlayer {
    /// What [`Track::Recording`] plays.
    pub recording: Option<AudioBuffer>,
    playing: Option<Playing>,
    graph: Option<AudioGraph>,
    levels: [f32; 2],
    /// The samples of each effect, and when it last started.
    effects: BTreeMap<&'static str, (Option<AudioBuffer>, f64)>,
    /// The graph's time at which the last of them ends.
    effects_end: f64,
    track: Option<Track>,
    /// The track that was last mixed, since that takes a moment. It has no mix if none could be started.
    mixed: Option<(Track, Option<Mix>)>,
    /// When the music would have started, by the page's clock, if it is waiting for its mix.
    late_since: Option<u64>,
    /// Seconds into the track, at its last start or change of pitch.
    place: f64,
    pitch: f32,
    is_paused: bool,
}

struct Playing {
    source: AudioBufferSourceNode,
    /// The graph's time at [`AudioPlayer::place`].
    since: f64,
}

impl Drop for Playing {
    fn drop(&mut self) {
        _ = AudioScheduledSourceNode::stop_with_when(&self.source, 0.0);
    }
}

impl AudioPlayer {
    /// Every gesture calls this, since a browser starts sound only in one.
    pub fn wake(&mut self) {
        if self.graph.is_none() && self.levels != [0.0; 2] {
            self.graph = AudioGraph::new();
        }
        if let Some(graph) = &mut self.graph {
            graph.set_levels(self.levels);
            graph.resume();
        }
        self.start();
        self.rest_if_silent();
    }

    pub fn set_levels(&mut self, music: f32, effects: f32) {
        self.levels = [music, effects];
        self.wake();
    }

    pub fn play(&mut self, sound: Sound) {
        match sound {
            Sound::Effect(effect) => _ = self.start_effect(effect),
            Sound::Music(track, seconds) => {
                self.forget_failed_mix();
                (self.track, self.pitch) = (Some(track), 1.0);
                self.play(Sound::Seek(seconds));
            }
            Sound::Seek(seconds) => {
                (self.playing, self.late_since, self.place) = (None, None, seconds);
                self.start();
            }
            Sound::Pitch(pitch) if pitch == self.pitch => {}
            Sound::Pitch(pitch) => {
                self.mark_place();
                self.pitch = pitch;
                if let Some(playing) = &self.playing {
                    playing.source.playback_rate().set_value(pitch);
                }
            }
            Sound::StopMusic => (self.playing, self.late_since, self.track) = (None, None, None),
        }
        self.rest_if_silent();
    }

    /// Stops the music where it is, or lets it go on from there.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        if is_paused {
            self.forget_failed_mix();
            self.mark_place();
            (self.playing, self.late_since) = (None, None);
        }
        self.start();
        self.rest_if_silent();
    }

    /// Starts music whose mix has arrived, at the place that the game has come to. Each frame calls this.
    pub fn catch_up(&mut self) {
        if self.late_since.is_some() {
            self.start();
        }
    }

    /// The seconds into the track that are heard at `moment`. `None` while no audio clock runs.
    pub fn heard_at(&mut self, moment: Millis) -> Option<f64> {
        let played = self.graph.as_mut()?.heard_at(moment)? - self.playing.as_ref()?.since;
        Some(self.place + played * f64::from(self.pitch))
    }

    /// The game goes on in silence after a failure. The next piece, or the end of a pause, tries again.
    fn forget_failed_mix(&mut self) {
        (self.mixed).take_if(|(_, mix)| mix.as_ref().is_none_or(Mix::has_failed));
    }

    fn rest_if_silent(&mut self) {
        if let Some(graph) = self.graph.as_mut().filter(|_| self.playing.is_none()) {
            graph.suspend_in((self.effects_end - graph.time()).max(0.0) + LINGER);
        }
    }

    fn mark_place(&mut self) {
        if let Some(since) = &mut self.late_since {
            let before = std::mem::replace(since, clock::now());
            self.place += since.saturating_sub(before) as f64 / 1000.0 * f64::from(self.pitch);
        }
        if let Some((graph, playing)) = self.graph.as_ref().zip(self.playing.as_mut()) {
            let now = graph.time().max(playing.since);
            self.place += (now - playing.since) * f64::from(self.pitch);
            playing.since = now;
        }
    }

    fn start_effect(&mut self, Effect(name, blips): Effect) -> Option<()> {
        let graph = self.graph.as_mut()?;
        graph.resume();
        let render = || (graph.buffer(&render_effect(blips)), f64::MIN);
        let (samples, last) = self.effects.entry(name).or_insert_with(render);
        *last = Some(graph.time()).filter(|now| now - *last >= LEAST_GAP)?;
        let samples = samples.as_ref()?;
        self.effects_end = self.effects_end.max(*last + samples.duration());
        let source = graph.source(samples, Channel::Effects)?;
        source.start_with_when(0.0).ok()
    }

    /// The samples of `track`. The first call starts to mix them, and gives none.
    fn samples(&mut self, track: &Track) -> Option<AudioBuffer> {
        let graph = self.graph.as_ref()?;
        let (music, ending) = match (track, &mut self.mixed) {
            (Track::Recording, _) => return self.recording.clone(),
            (_, Some((mixed, mix))) if mixed == track => return mix.as_mut()?.finished(),
            (Track::Loop(tune), _) => (tune.music(), Ending::Loop),
            (Track::Song(music), _) => (Some(Music::clone(music)), Ending::Once),
        };
        let mix = music.and_then(|music| graph.mix(&MixOrder { music, ending }));
        self.mixed = Some((track.clone(), mix));
        None
    }

    fn start(&mut self) -> Option<()> {
        let track = self.track.clone()?;
        if self.is_paused || self.playing.is_some() {
            return None;
        }
        let Some(samples) = self.samples(&track) else {
            if self
                .mixed
                .as_ref()
                .is_some_and(|(mixed, _)| *mixed == track)
            {
                self.late_since.get_or_insert_with(clock::now);
            }
            return None;
        };
        self.mark_place();
        self.late_since = None;
        let graph = self.graph.as_mut()?;
        graph.resume();
        let source = graph.source(&samples, Channel::Music)?;
        let (since, mut place) = (graph.time() + LEAD_TIME, self.place);
        if matches!(track, Track::Loop(_)) {
            source.set_loop(true);
            place %= samples.duration();
        }
        source.playback_rate().set_value(self.pitch);
        // A place before the start is a wait.
        let (when, offset) = (since - place.min(0.0), place.max(0.0));
        source.start_with_when_and_grain_offset(when, offset).ok()?;
        self.playing = Some(Playing { source, since });
        Some(())
    }
}
