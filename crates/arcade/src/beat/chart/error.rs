//! Why a file is not a chart.

use std::ops::RangeInclusive;

use teratrias_puzzle::file::FileError;

use crate::beat::{FormulaError, LONGEST_PICTURE_NAME};
use crate::synth::ScoreError;

/// Something that a chart may have only so much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    /// In the file.
    #[error("bytes")]
    Bytes,
    /// Entity types.
    #[error("types")]
    Types,
    /// Timed events.
    #[error("events")]
    Events,
    /// Over the whole song.
    #[error("entities in all")]
    Entities,
    /// At one time, counting each from its warning to the end of its life.
    #[error("entities at once")]
    LiveEntities,
    /// Files of pictures. Several types may share one.
    #[error("pictures")]
    Pictures,
}

impl Limit {
    /// How much.
    pub const fn most(self) -> usize {
        [512 * 1024, 200, 500, 20_000, 600, 20][self as usize]
    }
}

/// The part of a chart that is at fault. Lists are counted from 1.
#[expect(missing_docs, reason = "each says what it is")]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChartPart {
    #[error("the chart")]
    Chart,
    #[error("type {0:?}")]
    Type(String),
    #[error("spawn {0} ({1:?})")]
    Spawn(usize, String),
    #[error("event {0}")]
    Event(usize),
}

/// Why a file is not a chart.
#[expect(missing_docs, reason = "each says what it is")]
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ChartError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("it has format {0}, from a newer release")]
    Newer(u32),
    #[error("music: {0}")]
    Music(#[from] ScoreError),
    #[error("{0}, {1}, {2}")]
    Formula(ChartPart, &'static str, FormulaError),
    #[error("{0}: {1} must be from {least} to {most}", least = .2.start(), most = .2.end())]
    Range(ChartPart, &'static str, RangeInclusive<i32>),
    #[error("{0}: {1} must be a whole number")]
    Fraction(ChartPart, &'static str),
    #[error("{0}: there is no such type")]
    NoSuchType(ChartPart),
    #[error(
        "{0}: picture must be the name of a file, with no folder or address, in at most {LONGEST_PICTURE_NAME} characters"
    )]
    PictureName(ChartPart),
    #[error("{0}: the limit is {most} {1}", most = .1.most())]
    TooMany(ChartPart, Limit),
}
