//! What an import did.

use litemap::LiteMap;

/// A kind of thing that an export holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The results of the campaigns' stages.
    Results,
    /// The daily results.
    Days,
    /// The records of Endless and Time Attack.
    Records,
    /// Their runs in progress.
    Runs,
    /// The stages played in Practice.
    Practice,
    /// Half-played stages.
    Attempts,
    /// Stages that came by link.
    Received,
    /// Sets that were opened, with their results.
    Sets,
    /// The player's own stages.
    Drafts,
    /// The sets that the player is making.
    SetDrafts,
    /// The tables of everyone's results.
    Tables,
    /// Each arcade game's high scores and options.
    ArcadeRecords,
    /// Each arcade game's run in progress.
    ArcadeRuns,
    /// The map or chart that was loaded into each arcade game.
    ArcadeFiles,
    /// The player's name, and only if there is none here.
    Name,
    /// The settings, counted as one, and only if they differ from those here.
    Settings,
}

/// What an import took, and what it left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub(crate) taken: LiteMap<Part, usize>,
    pub(crate) left: LiteMap<Part, usize>,
    /// The paths to the fields that could not be read.
    pub unreadable: Vec<String>,
    /// Whether a run or an attempt here gave way to one that was further on.
    pub has_replaced_play: bool,
    /// Whether some of it came from a newer release, and was left.
    pub has_newer_parts: bool,
    /// Whether a pasted text held U+FFFD, as it does if another program garbled it.
    pub has_lost_letters: bool,
}

impl ImportReport {
    /// How many were new here, or better.
    pub fn taken(&self, part: Part) -> usize {
        self.taken.get(&part).copied().unwrap_or(0)
    }

    /// How many were left, because what is here is the same, better or further on.
    pub fn left(&self, part: Part) -> usize {
        self.left.get(&part).copied().unwrap_or(0)
    }

    pub(crate) fn count(&mut self, part: Part, is_taken: bool) {
        match is_taken {
            true => self.taken.insert(part, self.taken(part) + 1),
            false => self.left.insert(part, self.left(part) + 1),
        };
    }
}
