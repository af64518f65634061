//! The names of the attempts.

use serde::{Deserialize, Serialize};
use teratrias_game::editor::DraftId;
use teratrias_game::modes::{Date, Mode};
use teratrias_game::practice::Course;
use teratrias_puzzle::{Campaign, Fingerprint, StageId};

use crate::json::text::Textual;

/// How the slot of each test play begins. On its own it is the slot that all drafts once shared.
pub(crate) const TEST_PLAY: &str = "test-play";

/// Names a place where one attempt can be in progress, such as `stage-7`.
///
/// Any name is valid, so that the attempts of modes unknown to this release are carried along.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Slot(pub(crate) String);

impl Slot {
    /// The slot of a new mode that has one attempt at a time.
    pub fn named(name: &str) -> Self {
        Self(name.to_owned())
    }

    /// What the bookmark holds while the ending of `campaign` waits to be read. It has no attempt.
    pub fn of_ending(campaign: Campaign) -> Self {
        Self(format!("ending-{}", campaign.name()))
    }

    /// The slot of a set's stage, by its index.
    pub fn in_set(set: Fingerprint, index: usize) -> Self {
        Self(format!("set-{set}-{}", index + 1))
    }

    /// The set, and the index of the stage in it, that this is the slot of, if any.
    pub fn set_stage(&self) -> Option<(Fingerprint, usize)> {
        let (set, number) = self.0.strip_prefix("set-")?.split_once('-')?;
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        Some((Fingerprint::from_text(set)?, index))
    }

    /// The campaign whose ending this is the slot of, if any.
    pub fn ending(&self) -> Option<Campaign> {
        (Campaign::ALL.into_iter()).find(|&campaign| *self == Self::of_ending(campaign))
    }

    /// Whether the title's Continue button can lead here. Only such a slot becomes the bookmark.
    pub(crate) fn can_be_continued(&self) -> bool {
        self.stage().is_some()
            || self.mode().is_some()
            || self.course().is_some()
            || self.date().is_some()
            || self.board().is_some()
            || self.set_stage().is_some()
    }

    /// Whether this is where a draft is tried out.
    pub(crate) fn is_test_play(&self) -> bool {
        self.0.starts_with(TEST_PLAY)
    }

    /// The stage that this is the slot of, if any.
    pub fn stage(&self) -> Option<StageId> {
        self.0.strip_prefix("stage-")?.parse().ok()
    }

    /// The mode that this is the slot of, if any.
    pub fn mode(&self) -> Option<Mode> {
        Mode::ALL.into_iter().find(|mode| self.0 == mode.name())
    }

    /// The course of Practice that this is the slot of, if any.
    pub fn course(&self) -> Option<Course> {
        Course::named(self.0.strip_prefix("practice-")?)
    }

    /// The day whose stage this is the slot of, if any.
    pub fn date(&self) -> Option<Date> {
        self.0.strip_prefix("daily-")?.parse().ok()
    }

    /// The board of the received stage that this is the slot of, if any.
    pub fn board(&self) -> Option<Fingerprint> {
        Fingerprint::from_text(self.0.strip_prefix("level-")?)
    }
}

impl From<Fingerprint> for Slot {
    fn from(board: Fingerprint) -> Self {
        Self(format!("level-{board}"))
    }
}

impl From<DraftId> for Slot {
    fn from(draft: DraftId) -> Self {
        Self(format!("{TEST_PLAY}-{draft}"))
    }
}

impl From<Mode> for Slot {
    fn from(mode: Mode) -> Self {
        Self(mode.name().to_owned())
    }
}

impl From<Course> for Slot {
    fn from(course: Course) -> Self {
        Self(format!("practice-{}", course.name()))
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
