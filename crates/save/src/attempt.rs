//! Play in progress.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use teratrias_game::modes::{Date, Mode};
use teratrias_game::play::{Game, Notes, Walks};
use teratrias_puzzle::{Attempt, Board, Fingerprint, History, StageId, Status};

use crate::ReadError;
use crate::document::{Fields, Object, fingerprint, parsed};
use crate::shelf::Shelved;

/// Names a place where one attempt can be in progress, such as `stage-7`.
///
/// Any name is valid, so that the attempts of modes unknown to this release are carried along.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub(crate) String);

impl Slot {
    /// The one slot for trying out drafts. It is never the bookmark.
    pub fn test_play() -> Self {
        Self("test-play".to_owned())
    }

    /// The stage that this is the slot of, if any.
    pub fn stage(&self) -> Option<StageId> {
        self.0.strip_prefix("stage-")?.parse().ok()
    }

    /// The mode that this is the slot of, if any.
    pub fn mode(&self) -> Option<Mode> {
        Mode::ALL.into_iter().find(|mode| self.0 == mode.name())
    }

    /// The day whose stage this is the slot of, if any.
    pub fn date(&self) -> Option<Date> {
        self.0.strip_prefix("daily-")?.parse().ok()
    }

    /// The board of the received stage that this is the slot of, if any.
    pub fn board(&self) -> Option<Fingerprint> {
        fingerprint(self.0.strip_prefix("level-")?.into())
    }
}

impl From<Fingerprint> for Slot {
    fn from(board: Fingerprint) -> Self {
        Self(format!("level-{board}"))
    }
}

impl From<Mode> for Slot {
    fn from(mode: Mode) -> Self {
        Self(mode.name().to_owned())
    }
}

impl From<Date> for Slot {
    fn from(date: Date) -> Self {
        Self(format!("daily-{date}"))
    }
}

impl From<StageId> for Slot {
    fn from(stage: StageId) -> Self {
        Self(format!("stage-{stage}"))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Slot {
    type Err = Infallible;

    fn from_str(name: &str) -> Result<Self, Infallible> {
        Ok(Self(name.to_owned()))
    }
}

/// An attempt that has not reached its clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedAttempt {
    board: Fingerprint,
    history: History,
    /// What happened along the way.
    pub notes: Notes,
    /// Which of its steps were taken together.
    pub walks: Walks,
}

impl SavedAttempt {
    /// What there is to keep of `attempt`.
    pub fn new(attempt: &Attempt, notes: Notes) -> Self {
        Self {
            board: attempt.board().fingerprint(),
            history: attempt.history().clone(),
            notes,
            walks: Walks::default(),
        }
    }

    /// What there is to keep of `game`.
    pub fn of(game: &Game) -> Self {
        Self {
            walks: game.walks().clone(),
            ..Self::new(game.attempt(), game.notes())
        }
    }

    /// Takes up `saved` if it was made on this board, and otherwise begins afresh.
    pub fn game(board: &Board, saved: Option<Self>) -> Game {
        saved
            .and_then(|saved| Some(Game::resume(saved.resume(board)?, saved.notes, saved.walks)))
            .filter(|game| game.state().status() != Status::Won)
            .unwrap_or_else(|| Game::new(board))
    }

    /// Takes the attempt up again, unless it was made on another board.
    pub fn resume(&self, board: &Board) -> Option<Attempt> {
        if self.board != board.fingerprint() {
            return None;
        }
        Attempt::resume(board.clone(), &self.history).ok()
    }

    /// Help received on a board is not forgotten by playing it somewhere else.
    pub(crate) fn inherit_help(&mut self, other: &Self) {
        self.notes.assisted |= self.board == other.board && other.notes.assisted;
    }
}

impl Shelved for SavedAttempt {
    const PREFIX: &str = "teratrias.attempt.";
    const SECTION: &str = "attempts";

    fn read(mut fields: Fields) -> Result<Self, ReadError> {
        let board = fields.required("board", fingerprint)?;
        let history: History = fields.required("history", parsed)?;
        let steps = history.done().len() + history.undone().len();
        let walks = fields.optional("walks", |value| Walks::read(value.as_str()?, steps))?;
        Ok(Self {
            board,
            history,
            walks: walks.unwrap_or_default(),
            notes: Notes {
                assisted: fields.flag("assisted")?,
                undos: fields.count("undos")?,
                ruined: fields.flag("ruined")?,
            },
        })
    }

    fn write(&self) -> Object {
        Object::default()
            .with("board", self.board.to_string())
            .with("history", self.history.to_string())
            .with("walks", self.walks.write())
            .with("assisted", self.notes.assisted)
            .with("undos", self.notes.undos)
            .with("ruined", self.notes.ruined)
    }
}
