//! The best that a player has done on one stage.

use teratrias_puzzle::{Clear, Fingerprint, Medal, Run, StageResult};

use crate::ReadError;
use crate::document::{Fields, Object, fingerprint, named, number, parsed};

const MEDALS: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];

fn medal_name(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "bronze",
        Medal::Silver => "silver",
        Medal::Gold => "gold",
    }
}

/// A stage's result, and how it was reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// What counts for the total. It stays when a later release changes the board.
    pub result: StageResult,
    /// The winning run; empty for a stage given up.
    pub solution: Run,
    /// The board that `solution` wins.
    pub board: Fingerprint,
}

impl Record {
    pub(crate) fn read(mut fields: Fields) -> Result<Self, ReadError> {
        let clear = match fields.optional("moves", number)? {
            Some(moves) => Some(Clear {
                moves,
                medal: fields.required("medal", named(&MEDALS, medal_name))?,
                assisted: fields.flag("assisted")?,
            }),
            None => None,
        };
        Ok(Self {
            result: StageResult {
                points: fields.required("points", number)?,
                clear,
            },
            solution: fields.optional("solution", parsed)?.unwrap_or_default(),
            board: fields.required("board", fingerprint)?,
        })
    }

    pub(crate) fn write(&self) -> Object {
        let clear = self.result.clear;
        Object::default()
            .with("points", self.result.points)
            .with("moves", clear.map(|clear| clear.moves))
            .with("medal", clear.map(|clear| medal_name(clear.medal)))
            .with("assisted", clear.map(|clear| clear.assisted))
            .with("solution", self.solution.to_string())
            .with("board", self.board.to_string())
    }
}
