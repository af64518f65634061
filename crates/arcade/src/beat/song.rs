//! The bundled songs.

use super::{Chart, ChartError};

/// A bundled chart.
#[expect(missing_docs, reason = "they are in order of difficulty")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Song {
    FirstLight,
    EmberEngine,
    ZeroHour,
}

impl Song {
    /// Every song.
    pub const ALL: [Self; 3] = [Self::FirstLight, Self::EmberEngine, Self::ZeroHour];

    /// It is read as a player's chart is.
    pub fn chart(self) -> Result<Chart, ChartError> {
        Chart::read(match self {
            Self::FirstLight => include_str!("../../charts/first-light.json"),
            Self::EmberEngine => include_str!("../../charts/ember-engine.json"),
            Self::ZeroHour => include_str!("../../charts/zero-hour.json"),
        })
    }
}
