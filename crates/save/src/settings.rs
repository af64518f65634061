//! The player's preferences.

use teratrias_puzzle::Language;

use crate::ReadError;
use crate::document::{Fields, Object, named, number};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(u8);

impl Volume {
    /// The volume, unless `percent` is above 100.
    pub fn new(percent: u8) -> Option<Self> {
        (percent <= 100).then_some(Self(percent))
    }

    /// From 0 to 100.
    pub const fn percent(self) -> u8 {
        self.0
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self(70)
    }
}

/// What the player chose on the settings screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// Light or dark.
    pub theme: Theme,
    /// How much the picture moves.
    pub motion: Motion,
    /// How loud sounds are, when not muted.
    pub volume: Volume,
    /// No sound at all.
    pub muted: bool,
    /// The game does not say unasked that a position can no longer be won.
    pub hides_dead_ends: bool,
    /// A stage has buttons for the four directions.
    pub shows_pad: bool,
    /// The action buttons are under the left thumb.
    pub left_handed: bool,
}

impl Settings {
    pub(crate) fn read(mut fields: Fields) -> Result<Self, ReadError> {
        let theme = fields.optional("theme", named(&Theme::ALL, Theme::name))?;
        let motion = fields.optional("motion", named(&Motion::ALL, Motion::name))?;
        let volume = fields.optional("volume", |value| Volume::new(number(value)?))?;
        Ok(Self {
            language: fields.optional("language", named(&Language::ALL, Language::code))?,
            theme: theme.unwrap_or_default(),
            motion: motion.unwrap_or_default(),
            volume: volume.unwrap_or_default(),
            muted: fields.flag("muted")?,
            hides_dead_ends: fields.flag("hides_dead_ends")?,
            shows_pad: fields.flag("shows_pad")?,
            left_handed: fields.flag("left_handed")?,
        })
    }

    pub(crate) fn write(self) -> Object {
        Object::default()
            .with("language", self.language.map(Language::code))
            .with("theme", self.theme.name())
            .with("motion", self.motion.name())
            .with("volume", self.volume.percent())
            .with("muted", self.muted)
            .with("hides_dead_ends", self.hides_dead_ends)
            .with("shows_pad", self.shows_pad.then_some(true))
            .with("left_handed", self.left_handed.then_some(true))
    }
}
