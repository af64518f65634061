//! A song: its music, its kinds of entity, and when each thing happens. `docs/charts.md` has the format.

mod check;
mod error;
mod file;
mod json;
mod picture;

use crate::synth::Music;
use glam::Vec2;
use serde::Deserialize;
use teratrias_puzzle::Text;

pub use self::error::{ChartError, ChartPart, Limit};
pub use self::picture::{LONGEST_PICTURE_NAME, Picture, PictureName};
use super::{Beats, Formula};

/// In bytes.
pub const LARGEST_FILE: usize = Limit::Bytes.most();

/// A chart that has been checked against every limit.
#[derive(Debug)]
pub struct Chart {
    /// Its name.
    pub title: Text,
    /// From 1 to 5.
    pub difficulty: u8,
    /// Its backdrop.
    pub scenery: Scenery,
    /// Its notes, which may be none.
    pub music: Music,
    /// Its length.
    pub beats: Beats,
    /// Seconds into an audio file at which beat 0 falls.
    pub audio_start: f64,
    /// The player's hit points at the start, which are also the most.
    pub hit_points: u32,
    /// Its entity types.
    pub kinds: Vec<Kind>,
    pub(super) start: Vec2,
    pub(super) spawns: Vec<Spawn>,
    /// In the order that they appear.
    pub(super) schedule: Vec<ScheduledEntity>,
    pub(super) events: Vec<TimedEvent>,
}

impl Chart {
    /// Its length.
    pub fn seconds(&self) -> f64 {
        self.beats * self.music.beat_seconds
    }

    /// The picture of each type that has one.
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.kinds.iter().filter_map(|kind| kind.picture.as_ref())
    }

    /// The count of entities that it spawns.
    pub const fn entities(&self) -> usize {
        self.schedule.len()
    }
}

/// An entity type.
#[derive(Clone, Debug)]
pub struct Kind {
    /// How it is drawn.
    pub look: Look,
    /// Drawn in place of its look, once the player has loaded it.
    pub picture: Option<Picture>,
    /// For a look that has no picture.
    pub colour: Rgb,
    /// What is touched.
    pub shape: Shape,
    /// What touching it does.
    pub contact: Contact,
    /// Which of the three layers it is on.
    pub layer: Layer,
    /// Within its layer, higher is in front.
    pub z: i32,
    /// How long it shows before it moves and acts.
    pub warning: Beats,
    pub(super) vanishes: bool,
    pub(super) size: Vec2,
    pub(super) motion: Motion<Formula>,
}

/// A formula for each property that changes.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Motion<F> {
    pub angle: Option<F>,
    pub x: Option<F>,
    pub y: Option<F>,
    pub width: Option<F>,
    pub height: Option<F>,
    pub opacity: Option<F>,
}

/// Where the entities of one line of `spawns` start.
#[derive(Clone, Debug)]
pub(super) struct Spawn {
    pub kind: usize,
    pub x: Formula,
    pub y: Formula,
    pub argument: Formula,
}

/// One entity that will appear.
#[derive(Clone, Copy, Debug)]
pub(super) struct ScheduledEntity {
    pub spawn: usize,
    pub index: u32,
    pub appears: Beats,
    pub active_from: Beats,
    pub ends: Beats,
}

#[derive(Clone, Debug)]
pub(super) struct TimedEvent {
    pub drive: Drive,
    pub since: Beats,
    pub duration: Beats,
    pub formula: Formula,
}

/// Red, green and blue, as in `0xff3d81`.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(try_from = "String")]
pub struct Rgb(pub u32);

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_six_digits = |digits: &&str| digits.len() == 6 && !digits.starts_with('+');
        let digits = text.trim().strip_prefix('#').filter(is_six_digits);
        let colour = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        colour.map(Self).ok_or("expected a colour such as #ff3d81")
    }
}

/// Declares an enum that a chart spells by name, in any letter case. The first is the default.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $first:ident $(, $rest:ident)* })*) => {$(
        $(#[$doc])*
        #[allow(missing_docs, reason = "docs/charts.md has the meaning of each")]
        #[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
        #[serde(try_from = "String")]
        pub enum $name { #[default] $first, $($rest),* }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(word: String) -> Result<Self, String> {
                let all = [(stringify!($first), Self::$first), $((stringify!($rest), Self::$rest)),*];
                let found = all.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
                let fault = || format!("expected one of {}", all.map(|(name, _)| name).join(", ").to_lowercase());
                found.map(|&(_, choice)| choice).ok_or_else(fault)
            }
        }
    )*};
}

choices! {
    /// The backdrop of a song.
    Scenery { City, Forge, Void }
    /// How an entity is drawn.
    Look { Plain, Beam, Platform, Bullet, Fireball, Saw, Missile, Gem, Heart, Spring }
    /// The outline that is touched.
    Shape { Rectangle, Circle }
    /// What an entity does to the player.
    Contact { None, Hurt, Heal, Score, Bounce, Platform, Floor }
    /// One of the three layers of the picture.
    Layer { Play, Background, Front }
    /// What an event drives.
    Drive { Shake, Zoom, Turn, Fade, Speed }
}
