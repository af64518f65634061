//! From notes to the samples of a whole piece.

use serde::{Deserialize, Serialize};

use crate::synth::score::Note;
use crate::synth::{Music, SAMPLE_RATE, samples};

/// Room for the last note to ring, and to echo.
const TAIL_SECONDS: f32 = 2.0;

/// A slow piece's echo must have died away, or its end would click in each round of a loop.
const LOOP_TAIL_SECONDS: f32 = 8.0;

/// A dotted quaver later, a quarter as loud.
const ECHO_BEATS: f64 = 0.75;
const ECHO_GAIN: f32 = 0.24;

/// What becomes of the sound that outlasts the last beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It rings out.
    Once,
    /// It sounds over the start, so that the piece repeats with no seam.
    Loop,
}

/// Asks a worker for the samples of a piece.
#[derive(Serialize, Deserialize)]
pub struct MixOrder {
    /// The piece.
    pub music: Music,
    /// How it ends.
    pub ending: Ending,
}

impl MixOrder {
    /// How many samples [`Music::render`] will give.
    pub fn length(&self) -> usize {
        place(self.music.seconds())
            + match self.ending {
                Ending::Once => samples(TAIL_SECONDS),
                Ending::Loop => 0,
            }
    }
}

impl Music {
    /// The samples of the whole piece.
    pub fn render(&self, ending: Ending) -> Vec<f32> {
        let length = place(self.seconds());
        let tail_seconds = match ending {
            Ending::Once => TAIL_SECONDS,
            Ending::Loop => LOOP_TAIL_SECONDS,
        };
        let mut mix = vec![0.0; length + samples(tail_seconds)];
        let (mut wet, mut dry): (Vec<_>, Vec<_>) =
            self.notes.iter().partition(|note| note.instrument.echoes());
        add_notes(&mut mix, &mut wet);
        let delay = place(self.beat_seconds * ECHO_BEATS);
        for index in delay..mix.len() {
            mix[index] += mix[index - delay] * ECHO_GAIN;
        }
        add_notes(&mut mix, &mut dry);

        if ending == Ending::Loop {
            for round in mix.split_off(length).chunks(length.max(1)) {
                add(&mut mix, round, 1.0);
            }
        }
        // A soft ceiling, so that a loud chord is rounded and not cut.
        for sample in &mut mix {
            *sample /= (1.0 + *sample * *sample).sqrt();
        }
        mix
    }
}

/// Notes that sound alike are made once.
fn add_notes(mix: &mut [f32], notes: &mut [&Note]) {
    let likeness = |note: &Note| {
        let tone = (note.pitch, samples(note.length));
        let is_pitched = !note.instrument.is_drum();
        (note.instrument, is_pitched.then_some(tone))
    };
    notes.sort_unstable_by_key(|note| likeness(note));
    for alike in notes.chunk_by(|one, other| likeness(one) == likeness(other)) {
        let first = alike[0];
        let sound = first.instrument.render(first.pitch.hertz(), first.length);
        for note in alike {
            let from_start = mix.get_mut(place(note.start)..).unwrap_or_default();
            add(from_start, &sound, note.gain);
        }
    }
}

fn add(mix: &mut [f32], sound: &[f32], gain: f32) {
    for (sum, sample) in mix.iter_mut().zip(sound) {
        *sum += sample * gain;
    }
}

fn place(seconds: f64) -> usize {
    (seconds * f64::from(SAMPLE_RATE)).round() as usize
}
