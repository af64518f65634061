//! The player's preferences.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use teratrias_puzzle::Language;

use super::changed;
use crate::json::text;

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// As the device is set.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// The name in the save and on the page.
    pub const fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// How much the picture moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    /// As the device is set.
    #[default]
    System,
    /// Every animation.
    Full,
    /// No animation.
    Reduced,
}

impl Motion {
    /// Every choice.
    pub const ALL: [Self; 3] = [Self::System, Self::Full, Self::Reduced];

    /// The name in the save and on the page.
    pub const fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Full => "full",
            Self::Reduced => "reduced",
        }
    }
}

/// Loudness, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Volume(u8);

impl Volume {
    pub(super) const HALF: Self = Self(50);

    /// The volume, unless `percent` is above 100.
    pub fn new(percent: u8) -> Option<Self> {
        (percent <= 100).then_some(Self(percent))
    }

    /// From 0 to 100.
    pub const fn percent(self) -> u8 {
        self.0
    }

    /// What a sound is multiplied by. It is squared, so that a slider feels even to the ear.
    pub fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl TryFrom<u32> for Volume {
    type Error = &'static str;

    fn try_from(percent: u32) -> Result<Self, Self::Error> {
        let volume = u8::try_from(percent).ok().and_then(Self::new);
        volume.ok_or("above 100")
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self(70)
    }
}

/// What the player chose on the settings screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// `None` follows the browser.
    #[serde(with = "text")]
    pub language: Option<Language>,
    /// Light or dark.
    #[serde(with = "text")]
    pub theme: Theme,
    /// How much the picture moves.
    #[serde(with = "text")]
    pub motion: Motion,
    /// How loud sounds are, when not muted.
    pub volume: Volume,
    /// No sound at all.
    pub muted: bool,
    /// The game does not say unasked that a position can no longer be won.
    pub hides_dead_ends: bool,
    /// A stage has buttons for the four directions.
    #[serde(skip_serializing_if = "Not::not")]
    pub shows_pad: bool,
    /// The action buttons are under the left thumb.
    #[serde(skip_serializing_if = "Not::not")]
    pub left_handed: bool,
}

impl Settings {
    /// Takes each setting in which `own` differs from `before`.
    pub(crate) fn take_changes(&mut self, before: Self, own: Self) {
        *self = Self {
            language: changed(before.language, own.language).unwrap_or(self.language),
            theme: changed(before.theme, own.theme).unwrap_or(self.theme),
            motion: changed(before.motion, own.motion).unwrap_or(self.motion),
            volume: changed(before.volume, own.volume).unwrap_or(self.volume),
            muted: changed(before.muted, own.muted).unwrap_or(self.muted),
            hides_dead_ends: changed(before.hides_dead_ends, own.hides_dead_ends)
                .unwrap_or(self.hides_dead_ends),
            shows_pad: changed(before.shows_pad, own.shows_pad).unwrap_or(self.shows_pad),
            left_handed: changed(before.left_handed, own.left_handed).unwrap_or(self.left_handed),
        };
    }
}
