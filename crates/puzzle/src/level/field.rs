//! The names of a level file's fields.

use std::fmt;

/// A field of the level format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is the name of its field")]
pub enum Field {
    Format,
    Title,
    Idea,
    Briefing,
    Terrain,
    Items,
    Abilities,
    Decoy,
    Par,
    Budget,
    Solution,
}

impl Field {
    /// Every field, in the order of writing.
    pub(super) const ALL: [Self; 11] = [
        Self::Format,
        Self::Title,
        Self::Idea,
        Self::Briefing,
        Self::Terrain,
        Self::Items,
        Self::Abilities,
        Self::Decoy,
        Self::Par,
        Self::Budget,
        Self::Solution,
    ];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Format => "format",
            Self::Title => "title",
            Self::Idea => "idea",
            Self::Briefing => "briefing",
            Self::Terrain => "terrain",
            Self::Items => "items",
            Self::Abilities => "abilities",
            Self::Decoy => "decoy",
            Self::Par => "par",
            Self::Budget => "budget",
            Self::Solution => "solution",
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
