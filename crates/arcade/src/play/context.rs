//! What a game needs from the app: sound, records, options and chance.

use super::{Effect, Sound, Track, Tune};
use crate::{Millis, Score, Ticks};

/// The name in the save of a game's only high score.
pub const HIGH_SCORE: &str = "score";

/// Begins the name of a record of how far a player came, in something that they have not cleared.
pub const REACH: &str = "reach-";

pub trait GameContext {
    /// The game's name, in the player's language.
    fn title(&self) -> &str;

    fn reduces_motion(&self) -> bool;

    fn seed(&self) -> u32;

    fn sound(&self, sound: Sound);

    /// The seconds into the music that are heard at `moment`. `None` while no audio clock runs.
    fn heard_at(&self, moment: Millis) -> Option<f64>;

    /// Whether the whole site is muted, or its volume is zero.
    fn is_silent(&self) -> bool;

    /// Zero where there is no record.
    fn best(&self, name: &str) -> Score;

    /// Keeps `score` if it is the best so far.
    fn record(&self, name: &str, score: Score);

    fn option(&self, setting: Setting) -> i32;

    fn set_option(&self, setting: Setting, value: i32);

    /// Stores an unfinished run, with the ticks that it has lasted. `None` forgets it.
    fn keep_run(&self, run: Option<(String, Ticks)>);

    fn play(&self, effect: Effect) {
        self.sound(Sound::Effect(effect));
    }

    fn repeat(&self, tune: Tune) {
        self.sound(Sound::Music(Track::Loop(tune), 0.0));
    }
}

/// An option that is a number in a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Music,
    Effects,
    Resolution,
    /// How strongly a chart may shake, zoom, turn and fade the screen.
    ScreenEffects,
    /// How many milliseconds later the music is heard than the browser says.
    Offset,
}

impl Setting {
    /// In the save, and in `data-action`.
    pub const fn name(self) -> &'static str {
        ["music", "effects", "resolution", "screen-effects", "offset"][self as usize]
    }

    /// The least value, and the greatest.
    pub const fn range(self) -> (i32, i32) {
        match self {
            Self::Resolution => (40, 100),
            Self::Offset => (-250, 450),
            _ => (0, 100),
        }
    }

    /// The stored value within its range, or else the default.
    pub fn value(self, stored: Option<i32>) -> i32 {
        let (least, most) = self.range();
        let default = [70, 80, 100, 100, 0][self as usize];
        stored.unwrap_or(default).clamp(least, most)
    }
}
