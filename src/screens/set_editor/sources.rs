//! The stages that a set can be made of, each as the copy that the set would hold.

use teratrias_game::editor::Origin;
use teratrias_game::text::{level_files, practice, set_editor as words};
use teratrias_puzzle::{Campaign, Idea, Level};
use teratrias_save::{Draft, Received, SaveStore};

use crate::screens::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Drafts,
    Received,
    Bundled,
    Practice,
}

impl Source {
    /// Each with its name in `data-value`, and its label.
    pub const ALL: [(Self, &str, Phrase); 4] = [
        (Self::Drafts, "drafts", words::DRAFTS),
        (Self::Received, "received", words::RECEIVED),
        (Self::Bundled, "bundled", words::BUNDLED),
        (Self::Practice, "practice", words::PRACTICE),
    ];

    /// The player's own, if they have any.
    pub fn likeliest(store: Store) -> Self {
        match drafts(store).is_empty() {
            true => Self::Bundled,
            false => Self::Drafts,
        }
    }

    /// An error says why there is none. Only Practice looks at `idea`.
    pub async fn stages(self, store: Store, idea: Idea) -> Result<Vec<Level>, Phrase> {
        let (stages, if_none) = match self {
            Self::Drafts => (drafts(store), words::NO_FINISHED_DRAFTS),
            Self::Received => (received(store), level_files::NONE_RECEIVED),
            Self::Bundled => return Ok(bundled(store)),
            Self::Practice => (fetch_practice(idea).await?, practice::DAMAGED),
        };
        (!stages.is_empty()).then_some(stages).ok_or(if_none)
    }
}

/// A draft's par is only a claim, so the solver is left to find it.
fn drafts(store: Store) -> Vec<Level> {
    let finished = |(_, Draft { sketch, .. })| {
        let mut level = sketch.level()?;
        level.solution = sketch.claim.solution;
        Some(level)
    };
    let drafts = store.with_save_store(SaveStore::drafts);
    drafts.into_iter().filter_map(finished).collect()
}

fn received(store: Store) -> Vec<Level> {
    let copy = |Received { level, best, .. }| {
        let is_cleared = best.is_some();
        Origin::Sender { is_cleared }.copy_of(level)
    };
    let received = store.with_save_store(SaveStore::all_received);
    received.into_iter().map(copy).collect()
}

/// The campaigns that are open, and then the rooms of the bundled set.
fn bundled(store: Store) -> Vec<Level> {
    let is_open = |&campaign: &Campaign| store.results().read_untracked().is_unlocked(campaign);
    let stages = Campaign::ALL.into_iter().filter(is_open);
    let stages = stages.flat_map(Campaign::stages);
    let rooms = teratrias_stages::set().map(|set| set.stages().to_vec());
    let copy = |level| {
        let mut level = Origin::Game.copy_of(level);
        level.idea = None;
        level
    };
    let levels = stages.filter_map(teratrias_stages::level);
    levels
        .chain(rooms.into_iter().flatten())
        .map(copy)
        .collect()
}
