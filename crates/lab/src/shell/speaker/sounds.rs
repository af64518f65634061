//! What can be played.

use std::rc::Rc;

use teratrias_arcade::synth::{Blip, Ending, Music, Score, Wave};
use web_sys::AudioBuffer;

use super::rig::Rig;
use crate::shell::complain;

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

/// An audio file that the browser has decoded.
#[derive(Clone, PartialEq, Eq)]
pub struct Recording(pub(in crate::shell) AudioBuffer);

#[derive(Clone, PartialEq)]
pub enum Track {
    Loop(Tune),
    Song(Rc<Music>),
    Recording(Recording),
}

impl Track {
    pub(super) fn samples(&self, rig: &Rig) -> Option<AudioBuffer> {
        match self {
            Self::Loop(Tune(json)) => {
                let score = serde_json::from_str::<Score>(json).map_err(|error| error.to_string());
                let music =
                    score.and_then(|score| score.arrange().map_err(|error| error.to_string()));
                rig.buffer(
                    &music
                        .inspect_err(|fault| complain(fault))
                        .ok()?
                        .render(Ending::Loop),
                )
            }
            Self::Song(music) => rig.buffer(&music.render(Ending::Once)),
            Self::Recording(Recording(samples)) => Some(samples.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_tune_can_be_heard_and_none_is_crushed() {
        let files = Vec::from_iter(
            fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/music"))
                .unwrap()
                .flatten(),
        );
        assert!(!files.is_empty());
        for file in files {
            let score: Score = serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
            let samples = score.arrange().unwrap().render(Ending::Loop);
            let loudness = (samples.iter().map(|sample| sample * sample).sum::<f32>()
                / samples.len() as f32)
                .sqrt();
            assert!((0.04..0.3).contains(&loudness), "{file:?} has {loudness}");
        }
    }
}
