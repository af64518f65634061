//! The best that a player has done on each stage of the campaigns.

use litemap::LiteMap;
use serde::{Deserialize, Serialize};
use teratrias_game::picture::medal_name;
use teratrias_game::practice::ideas_found;
use teratrias_puzzle::{
    Board, Campaign, Clear, Ending, Fingerprint, Ideas, MarkedRun, Medal, Moves, Points, Progress,
    Run, StageId, StageResult,
};

use crate::json::text::{self, Textual};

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
    /// The clear, unless the stage was given up or its board has changed since.
    pub fn best(&self, board: &Board) -> Option<MarkedRun> {
        MarkedRun::replay(board, &self.solution, self.result.clear?)
    }
}

/// The results of both campaigns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub(crate) records: LiteMap<StageId, Record>,
    pub(crate) ex_unlocked: bool,
}

impl Results {
    /// The best result of a stage.
    pub fn record(&self, stage: StageId) -> Option<&Record> {
        self.records.get(&stage)
    }

    /// The par of the board on which a stage's result was earned, which may since have been replaced.
    pub fn par_played(&self, stage: StageId) -> Option<Moves> {
        teratrias_stages::level_with(stage, self.record(stage)?.board)?.par
    }

    /// The results of one campaign.
    pub fn progress(&self, campaign: Campaign) -> Progress {
        let mut progress = Progress::new(campaign);
        for (stage, record) in &self.records {
            progress.record(*stage, record.result);
        }
        progress
    }

    /// Whether a campaign may be played for its total.
    pub fn is_unlocked(&self, campaign: Campaign) -> bool {
        campaign == Campaign::Classic || self.ex_unlocked
    }

    /// The last campaign that is unlocked.
    pub fn latest_campaign(&self) -> Campaign {
        let unlocked = Campaign::ALL.into_iter().rfind(|&it| self.is_unlocked(it));
        unlocked.unwrap_or(Campaign::Classic)
    }

    /// Whether playing a stage counts. If not, it is a preview.
    pub fn is_open(&self, stage: StageId) -> bool {
        self.is_unlocked(stage.campaign()) && self.progress(stage.campaign()).is_open(stage)
    }

    /// The ideas that the best clears found without help.
    pub fn ideas_found(&self) -> Ideas {
        let found_in = |(&stage, record): (&StageId, &Record)| {
            let level = teratrias_stages::level_with(stage, record.board)?;
            let best = record.best(&level.board).filter(|best| !best.assisted)?;
            Some(ideas_found(&level, best.run.run()))
        };
        self.records.iter().filter_map(found_in).collect()
    }

    /// Keeps `record` if it is the stage's best, and says whether it was.
    pub fn submit(&mut self, stage: StageId, record: Record) -> bool {
        if (self.record(stage)).is_some_and(|best| !record.result.beats(best.result)) {
            return false;
        }
        self.records.insert(stage, record);
        self.ex_unlocked |= self.progress(Campaign::Classic).ending() == Some(Ending::Happy);
        true
    }

    /// Keeps the better result of each stage.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.ex_unlocked |= other.ex_unlocked;
        for (&stage, record) in &other.records {
            self.submit(stage, record.clone());
        }
    }

    pub(super) fn read(records: Vec<(StageId, RecordFields)>, ex_unlocked: bool) -> Self {
        let mut results = Self {
            records: LiteMap::new(),
            ex_unlocked,
        };
        for (stage, fields) in records {
            results.submit(stage, fields.read());
        }
        results
    }

    pub(super) fn write(&self) -> Vec<(StageId, RecordFields)> {
        let fields = |(&stage, record)| (stage, RecordFields::of(record));
        self.records.iter().map(fields).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct RecordFields {
    points: Points,
    moves: Option<Moves>,
    #[serde(default, with = "text")]
    medal: Option<Medal>,
    assisted: Option<bool>,
    #[serde(default, with = "text")]
    solution: Run,
    #[serde(default, with = "text")]
    board: Option<Fingerprint>,
}

impl RecordFields {
    fn of(record: &Record) -> Self {
        let clear = record.result.clear;
        Self {
            points: record.result.points,
            moves: clear.map(|clear| clear.moves),
            medal: clear.map(|clear| clear.medal),
            assisted: clear.map(|clear| clear.assisted),
            solution: record.solution.clone(),
            board: Some(record.board),
        }
    }

    /// The points stay, whatever else was lost.
    fn read(self) -> Record {
        let clear = self.moves.map(|moves| Clear {
            moves,
            medal: self.medal.unwrap_or(Medal::Bronze),
            assisted: self.assisted == Some(true),
        });
        Record {
            result: StageResult {
                points: self.points,
                clear,
            },
            solution: self.solution,
            board: self.board.unwrap_or(Fingerprint(0)),
        }
    }
}

pub(super) const MEDALS: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];

impl Textual for Medal {
    fn from_text(text: &str) -> Option<Self> {
        MEDALS.into_iter().find(|&medal| medal_name(medal) == text)
    }

    fn to_text(&self) -> Option<String> {
        Some(medal_name(*self).to_owned())
    }
}
