//! The names of a level file's fields.

use strum::{Display, EnumString};

/// A field of the level format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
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
    Ideas,
    Debriefing,
}
