//! A stage that came by link.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use teratrias_game::modes::{challenge_link, has_help_mark};
use teratrias_puzzle::{Challenge, Fingerprint, Level, Link, MarkedRun, Moves, Run, Sender};

use crate::json::{Json, Path, text};
use crate::store::Document;
use crate::transfer::Exported;
use crate::{Part, SaveStore};

/// A stage that was opened by link. Links to one board share an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Received {
    /// As the latest link gave it. A link with no notes leaves those of an earlier one.
    pub level: Level,
    /// The best clear that any link to it held.
    pub challenge: Option<Challenge>,
    /// Whether that clear was made with help.
    pub is_challenge_assisted: bool,
    /// What that clear's link said of its sender.
    pub sender: Sender,
    /// The player's own.
    pub best: Option<MarkedRun>,
    /// When it was last opened, in seconds since 1970. It only orders the list.
    pub opened: u64,
}

impl Received {
    fn new(level: Level, challenge: Option<Challenge>, is_assisted: bool, opened: u64) -> Self {
        Self {
            level,
            is_challenge_assisted: is_assisted && challenge.is_some(),
            challenge,
            sender: Sender::default(),
            best: None,
            opened,
        }
    }

    /// The link that opens it, from the `#` on.
    pub fn link(&self) -> String {
        match &self.challenge {
            Some(challenge) => {
                challenge_link(&self.level, challenge, self.is_challenge_assisted)
                    + &self.sender.to_parameter()
            }
            None => self.level.to_link_with_notes(),
        }
    }

    /// What names it.
    pub fn board(&self) -> Fingerprint {
        self.level.board.fingerprint()
    }

    fn challenge_rank(&self) -> (Moves, bool) {
        let moves = self.challenge.as_ref().map_or(Moves::MAX, Challenge::moves);
        (moves, self.is_challenge_assisted)
    }
}

#[derive(Serialize, Deserialize)]
struct ReceivedFields {
    link: String,
    #[serde(default, with = "text")]
    solution: Option<Run>,
    assisted: Option<bool>,
    opened: Option<u64>,
}

impl Json for Received {
    fn read(value: &Value) -> Result<Self, Path> {
        let fields = ReceivedFields::read(value)?;
        let link = Link::read(&fields.link).map_err(|_| Path::to(&["link"]))?;
        let run = (fields.solution).map(|run| Challenge::new(&link.level.board, run));
        let run = run.transpose().map_err(|_| Path::to(&["solution"]))?;
        let assisted = fields.assisted == Some(true);
        Ok(Self {
            level: link.level,
            // A damaged challenge must not cost the stage and its clear.
            challenge: link.challenge.and_then(Result::ok),
            is_challenge_assisted: has_help_mark(&fields.link),
            sender: link.sender.and_then(Result::ok).unwrap_or_default(),
            best: run.map(|run| MarkedRun { run, assisted }),
            opened: fields.opened.unwrap_or(0),
        })
    }

    fn write(&self) -> Value {
        let best = self.best.as_ref();
        let fields = ReceivedFields {
            link: self.link(),
            solution: best.map(|best| best.run.run().clone()),
            assisted: best.map(|best| best.assisted),
            opened: Some(self.opened),
        };
        fields.write()
    }
}

impl Document for Received {
    const PREFIX: &str = "teratrias.received.";

    fn merge(mut self, mut other: Self) -> Self {
        if other.challenge_rank() < self.challenge_rank() {
            self.challenge = other.challenge;
            self.is_challenge_assisted = other.is_challenge_assisted;
            self.sender = other.sender;
        }
        if other.opened > self.opened {
            std::mem::swap(&mut self.level, &mut other.level);
            self.opened = other.opened;
        }
        let (own, older) = (&mut self.level, other.level);
        if own.briefing.is_none() && own.debriefing.is_none() {
            (own.briefing, own.debriefing) = (older.briefing, older.debriefing);
        }
        own.solution = own.solution.take().or(older.solution);
        keep_better(&mut self.best, other.best);
        self
    }
}

fn keep_better(own: &mut Option<MarkedRun>, other: Option<MarkedRun>) {
    if let Some(other) = other.filter(|it| own.as_ref().is_none_or(|own| it.beats(own))) {
        *own = Some(other);
    }
}

impl Exported for Received {
    const SECTION: &str = "received";
    const PART: Part = Part::Received;

    fn name(&self, _given: String) -> Option<String> {
        Some(self.board().to_string())
    }
}

impl SaveStore {
    /// The received stage with this board.
    pub fn received(&mut self, board: Fingerprint) -> Option<Received> {
        self.document(&board.to_string())
    }

    /// Every received stage, the latest opened first.
    pub fn all_received(&mut self) -> Vec<Received> {
        let names = self.names(Received::PREFIX);
        let mut all: Vec<Received> = names.iter().filter_map(|it| self.document(it)).collect();
        all.sort_by_key(|stage| std::cmp::Reverse(stage.opened));
        all
    }

    /// Keeps a stage that was opened by link at `now`. Returns it as it is kept: with the player's
    /// best clear, and the best challenge that it ever came with.
    pub fn receive(&mut self, level: Level, challenge: Option<Challenge>, now: u64) -> Received {
        self.receive_marked(level, challenge, false, now)
    }

    /// The same, for a link that may say that its challenge was made with help.
    pub fn receive_marked(
        &mut self,
        level: Level,
        challenge: Option<Challenge>,
        is_assisted: bool,
        now: u64,
    ) -> Received {
        self.keep_received(Received::new(level, challenge, is_assisted, now))
    }

    /// The same, with what the link says of its sender.
    pub fn receive_link(&mut self, link: &Link, is_assisted: bool, now: u64) -> Received {
        let challenge = link.challenge.clone().and_then(Result::ok);
        let sender = link.sender.clone().and_then(Result::ok);
        self.keep_received(Received {
            sender: sender.filter(|_| challenge.is_some()).unwrap_or_default(),
            ..Received::new(link.level.clone(), challenge, is_assisted, now)
        })
    }

    fn keep_received(&mut self, mut stage: Received) -> Received {
        self.sync();
        let name = stage.board().to_string();
        let mut entry = self.load::<Received>(&name);
        if let Some(old) = entry.content.take() {
            stage = stage.merge(Received { opened: 0, ..old });
        }
        entry.content = Some(stage.clone());
        self.forget_deletion::<Received>(&name);
        self.put(&mut entry);
        stage
    }

    /// Records a clear of a received stage, unless the player has deleted it. Returns the best before it.
    pub fn clear_received(
        &mut self,
        level: &Level,
        clear: MarkedRun,
        now: u64,
    ) -> Option<MarkedRun> {
        self.sync();
        self.save.bookmark = None;
        self.store_save();
        let name = level.board.fingerprint().to_string();
        let mut entry = self.load::<Received>(&name);
        if entry.content.is_none() && self.was_deleted::<Received>(&name) {
            return None;
        }
        let stage = entry
            .content
            .get_or_insert_with(|| Received::new(level.clone(), None, false, now));
        let earlier = stage.best.clone();
        keep_better(&mut stage.best, Some(clear));
        self.put(&mut entry);
        earlier
    }

    /// Forgets a received stage, with its result and its attempt.
    pub fn delete_received(&mut self, board: Fingerprint) {
        self.end_attempt(&board.into());
        self.delete::<Received>(&board.to_string());
    }
}
