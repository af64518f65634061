//! A stage that came by link.

use serde_json::Value;
use teratrias_puzzle::{Challenge, Fingerprint, Level, Link};

use crate::ReadError;
use crate::document::{Fields, Object, number, parsed};
use crate::shelf::Shelved;

/// The most that are kept. Past that the oldest go, those never cleared first.
pub const MAX_RECEIVED: usize = 200;

/// The player's best clear of a received stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    /// The run, replayed whenever it is read.
    pub run: Challenge,
    /// Whether a hint or another run was seen first.
    pub assisted: bool,
}

impl Best {
    fn rank(&self) -> (u32, bool) {
        (self.run.moves(), self.assisted)
    }
}

/// A stage that was opened by link. Links to one board share an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Received {
    /// As the latest link gave it.
    pub level: Level,
    /// The sender's clear, if that link had one.
    pub challenge: Option<Challenge>,
    /// The player's own.
    pub best: Option<Best>,
    /// When it was last opened, in seconds since 1970. It only orders the list.
    pub opened: u64,
}

impl Received {
    /// The link that opens it, from the `#` on.
    pub fn link(&self) -> String {
        match &self.challenge {
            Some(challenge) => self.level.to_challenge_link(challenge),
            None => self.level.to_link(),
        }
    }

    /// What names it.
    pub fn board(&self) -> Fingerprint {
        self.level.board.fingerprint()
    }

    /// Keeps `best` if it is better, and says whether it was.
    pub(crate) fn submit(&mut self, best: Best) -> bool {
        let is_better = self
            .best
            .as_ref()
            .is_none_or(|old| best.rank() < old.rank());
        if is_better {
            self.best = Some(best);
        }
        is_better
    }
}

impl Shelved for Received {
    const PREFIX: &str = "teratrias.received.";
    const SECTION: &str = "received";

    fn read(mut fields: Fields) -> Result<Self, ReadError> {
        let Link {
            level, challenge, ..
        } = fields.required("link", |link: Value| Link::read(link.as_str()?).ok())?;
        let run = fields.optional("solution", |run| {
            Challenge::new(&level.board, parsed(run)?).ok()
        })?;
        let assisted = fields.flag("assisted")?;
        Ok(Self {
            level,
            challenge: challenge.transpose().map_err(|_| fields.fault("link"))?,
            best: run.map(|run| Best { run, assisted }),
            opened: fields.optional("opened", number)?.unwrap_or(0),
        })
    }

    fn write(&self) -> Object {
        let best = self.best.as_ref();
        Object::default()
            .with("link", self.link())
            .with("solution", best.map(|best| best.run.run().to_string()))
            .with("assisted", best.map(|best| best.assisted))
            .with("opened", self.opened)
    }
}
