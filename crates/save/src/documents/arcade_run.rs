//! The run in progress in an arcade game.

use serde::{Deserialize, Serialize};

use crate::store::Document;
use crate::transfer::Exported;
use crate::{Part, SaveStore};

/// A run that an arcade game can take up again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArcadeRun {
    /// The recording, which only the game understands.
    pub tape: String,
    /// How far it has come, in a unit of the game's choice. Of two copies, the higher is kept.
    #[serde(default)]
    pub progress: u32,
}

impl Document for ArcadeRun {
    const PREFIX: &str = "teratrias.lab-run.";

    fn merge(self, other: Self) -> Self {
        std::cmp::max_by_key(other, self, |run| run.progress)
    }
}

impl Exported for ArcadeRun {
    const SECTION: &str = "lab_runs";
    const PART: Part = Part::ArcadeRuns;
}

impl SaveStore {
    /// The run in progress in the arcade game with this name.
    pub fn arcade_run(&mut self, game: &str) -> Option<ArcadeRun> {
        self.document(game)
    }

    /// Stores it, in place of any other.
    pub fn keep_arcade_run(&mut self, game: &str, run: &ArcadeRun) {
        self.sync();
        self.replace_document(game, Some(run.clone()));
    }

    /// Forgets it.
    pub fn end_arcade_run(&mut self, game: &str) {
        self.sync();
        self.replace_document::<ArcadeRun>(game, None);
    }
}
