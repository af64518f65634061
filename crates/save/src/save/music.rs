//! The player's preferences for the puzzle's music.

use serde::{Deserialize, Serialize};

use super::{Settings, Volume, changed};

/// These stand apart from [`Settings`], which the first download holds and would grow by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MusicSettings {
    /// How loud it is beside the other sounds.
    pub volume: Volume,
    /// No music, whatever its volume.
    pub muted: bool,
}

impl Default for MusicSettings {
    fn default() -> Self {
        Self {
            volume: Volume::HALF,
            muted: false,
        }
    }
}

impl MusicSettings {
    /// Whether it is heard whenever sound is.
    pub const fn is_on(self) -> bool {
        !self.muted && self.volume.percent() > 0
    }

    /// Turning it on also lifts a volume of 0.
    pub fn set_on(&mut self, is_on: bool) {
        self.muted = !is_on;
        if is_on && !self.is_on() {
            *self = Self::default();
        }
    }

    /// What its samples are multiplied by. The volume of all sound applies on top of its own.
    pub fn gain(self, settings: Settings) -> f32 {
        match self.muted || settings.muted {
            true => 0.0,
            false => self.volume.gain() * settings.volume.gain(),
        }
    }

    /// Takes each setting in which `own` differs from `before`.
    pub(crate) fn take_changes(&mut self, before: Self, own: Self) {
        self.volume = changed(before.volume, own.volume).unwrap_or(self.volume);
        self.muted = changed(before.muted, own.muted).unwrap_or(self.muted);
    }
}
