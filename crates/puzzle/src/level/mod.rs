//! The level file: a board and what is said about it.

mod error;
mod field;
mod layers;
mod members;
mod read;
mod set_file;
mod text;
mod write;

use std::str::FromStr;

pub use error::{Layer, LevelError, Place, Warning};
pub use field::Field;
pub use set_file::SetReading;
pub use text::{Language, Text};

use crate::{Board, Cell, Ideas, Moves, Run, Target};

/// The largest level file.
pub const MAX_FILE_BYTES: usize = 64 * 1024;

/// The longest title, in each language.
pub const MAX_TITLE_CHARS: usize = 80;

/// The version of the format that this release writes, and the newest that it reads.
const FORMAT: u32 = 1;

/// The contents of a level file.
///
/// `par`, `solution` and `ideas` are claims: reading does not check them against the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The starting position.
    pub board: Board,
    /// The name.
    pub title: Option<Text>,
    /// The fewest moves that win.
    pub par: Option<Moves>,
    /// The score that the stage starts with.
    pub budget: Option<Moves>,
    /// A run that wins.
    pub solution: Option<Run>,
    /// For maintainers: what the player must discover.
    pub idea: Option<String>,
    /// The named tricks that the stage needs.
    pub ideas: Ideas,
    /// The note that is shown before the stage, as the administrator's line.
    pub briefing: Option<Text>,
    /// The note that a clear reveals.
    pub debriefing: Option<Text>,
    /// The cell of a tool that is there only to mislead.
    pub decoy: Option<Cell>,
}

/// A level, and what was odd about its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The level.
    pub level: Level,
    /// What was passed over.
    pub warnings: Vec<Warning>,
}

impl Level {
    /// A level that says nothing about its board.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            title: None,
            par: None,
            budget: None,
            solution: None,
            idea: None,
            ideas: Ideas::NONE,
            briefing: None,
            debriefing: None,
            decoy: None,
        }
    }

    /// Reads a file in UTF-8 or UTF-16, as people save and type it. UTF-16 needs a byte-order mark.
    pub fn read(bytes: &[u8]) -> Result<Reading, LevelError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(LevelError::TooLarge);
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        match first_undecoded_line(&text).filter(|_| is_malformed) {
            Some(line) => Err(LevelError::Encoding { line }),
            None => read::read(&text),
        }
    }

    /// Reads a file that something else has decoded, such as a browser.
    ///
    /// It refuses U+FFFD, which a decoder writes for bytes that are not text. Use [`str::parse`] for text that never was a file.
    pub fn read_decoded(text: &str) -> Result<Reading, LevelError> {
        match first_undecoded_line(text) {
            Some(line) => Err(LevelError::Encoding { line }),
            None => Self::read_text(text),
        }
    }

    /// Reads text that never was a file, with its warnings.
    pub fn read_text(text: &str) -> Result<Reading, LevelError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(LevelError::TooLarge);
        }
        read::read(text)
    }

    /// Par and budget, if the level has both and the budget covers the par.
    pub fn target(&self) -> Option<Target> {
        let (par, budget) = (self.par?, self.budget?);
        (par <= budget).then_some(Target { par, budget })
    }
}

/// Reads a level and drops the warnings.
impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::read_text(text).map(|reading| reading.level)
    }
}

/// The first line, counted from 1, in which a decoder has put U+FFFD for bytes that were not text.
pub fn first_undecoded_line(text: &str) -> Option<usize> {
    let (before, _) = text.split_once(char::REPLACEMENT_CHARACTER)?;
    Some(before.split('\n').count())
}
