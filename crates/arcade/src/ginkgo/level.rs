//! The three levels, and how hard each is.

use super::{Coins, Map, MapError};

/// What a map file does not say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// At the start.
    pub coins: Coins,
    /// At the start.
    pub lives: u32,
    /// What each wave multiplies the health of leaves by, at first.
    pub growth: f32,
    /// The leaves in a wave, against the usual. They come in the same time.
    pub crowd: f32,
}

impl Rules {
    /// For a player's own map.
    pub const CUSTOM: Self = Level::Second.rules();
}

/// A bundled level.
#[expect(missing_docs, reason = "they are in order of difficulty")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    First,
    Second,
    Third,
}

impl Level {
    /// Every level.
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    /// Its map file.
    pub const fn text(self) -> &'static str {
        match self {
            Self::First => include_str!("../../maps/level-1.txt"),
            Self::Second => include_str!("../../maps/level-2.txt"),
            Self::Third => include_str!("../../maps/level-3.txt"),
        }
    }

    /// It is read as a player's map is.
    pub fn map(self) -> Result<Map, MapError> {
        Map::read(self.text())
    }

    /// How hard it is.
    pub const fn rules(self) -> Rules {
        let (coins, lives, growth, crowd) = match self {
            Self::First => (320, 20, 1.06, 0.9),
            Self::Second => (240, 15, 1.13, 1.0),
            Self::Third => (220, 10, 1.16, 1.1),
        };
        Rules {
            coins,
            lives,
            growth,
            crowd,
        }
    }
}
