//! What a game can ask to be played.

use std::rc::Rc;

use crate::synth::{Blip, Music, Score, Wave};

pub enum Sound {
    Effect(Effect),
    /// Plays a track at its own pitch, from so many seconds in.
    Music(Track, f64),
    /// Moves the music to so many seconds in.
    Seek(f64),
    /// Makes the music faster and higher: 2 is an octave up.
    Pitch(f32),
    StopMusic,
}

/// A sound effect, under a name of its own.
#[derive(Clone, Copy)]
pub struct Effect(pub &'static str, pub &'static [Blip]);

impl Effect {
    pub const CLICK: Self = Self("click", &[Blip::glide(Wave::Triangle, 700.0, 1100.0, 0.06)]);
}

/// Declares effects: `NAME: blip, blip;`.
macro_rules! effects {
    ($($visibility:vis $name:ident: $($blip:expr),+;)*) => {
        $($visibility const $name: Effect = Effect(stringify!($name), &[$($blip),+]);)*
    };
}
pub(super) use effects;

/// Music that repeats: a [`Score`] in JSON.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tune(pub &'static str);

impl Tune {
    pub fn music(self) -> Option<Music> {
        serde_json::from_str::<Score>(self.0).ok()?.arrange().ok()
    }
}

#[derive(Clone, PartialEq)]
pub enum Track {
    Loop(Tune),
    Song(Rc<Music>),
    /// The audio file that the player loaded last. The app holds its samples.
    Recording,
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::synth::Ending;

    #[test]
    fn every_tune_can_be_heard_and_none_is_too_loud() {
        let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/music")).unwrap();
        let files = Vec::from_iter(files.flatten());
        assert!(!files.is_empty());
        for file in files {
            let tune = Tune(fs::read_to_string(file.path()).unwrap().leak());
            let samples = tune.music().unwrap().render(Ending::Loop);
            let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
            let loudness = (energy / samples.len() as f32).sqrt();
            assert!((0.04..0.3).contains(&loudness), "{file:?} has {loudness}");
        }
    }
}
