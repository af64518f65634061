//! What a player sends to others: a name, and clears.

use std::fmt;
use std::str::FromStr;

use crate::file::{compose_hangul, plain_line};
use crate::{Board, Challenge, Clear, Moves, Run};

/// The longest name of a player.
pub const MAX_NAME_CHARS: usize = 40;

/// One line of plain text, with single spaces. It is only a claim.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerName(String);

/// Why a text is no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("the name is longer than {MAX_NAME_CHARS} characters")]
    TooLong,
}

/// Reads a name as people type it, so that one player's replies come under one name.
impl FromStr for PlayerName {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let line = compose_hangul(&plain_line(text));
        let name = Vec::from_iter(line.split_whitespace()).join(" ");
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=MAX_NAME_CHARS => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }
}

impl PlayerName {
    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A winning run, with the mark that says whether it had help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedRun {
    /// The run, which has been replayed.
    pub run: Challenge,
    /// Whether a hint or another run was seen first.
    pub assisted: bool,
}

impl MarkedRun {
    /// The run of a stored clear, if it still wins `board` in that many moves.
    pub fn replay(board: &Board, run: &Run, clear: Clear) -> Option<Self> {
        let (run, assisted) = (Challenge::new(board, run.clone()).ok()?, clear.assisted);
        (run.moves() == clear.moves).then_some(Self { run, assisted })
    }

    /// Whether it has fewer moves than `other`, or as many and no help where that had some.
    pub fn beats(&self, other: &Self) -> bool {
        let rank = |it: &Self| -> (Moves, bool) { (it.run.moves(), it.assisted) };
        rank(self) < rank(other)
    }
}

/// One player's results on a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetResult {
    /// Whose they are.
    pub name: PlayerName,
    /// One for each stage, in order. `None` is a stage that was not cleared.
    pub runs: Vec<Option<MarkedRun>>,
}

/// What a challenge says of its sender. All of it is only a claim.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sender {
    /// Who it is from.
    pub name: Option<PlayerName>,
    /// Whether the run was handed in before par was seen.
    pub is_blind: bool,
    /// The day whose daily stage it is.
    pub daily: Option<Day>,
}

/// A date as a link holds it. Whether the calendar has it is for the reader to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are named for what they hold")]
pub struct Day {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}
