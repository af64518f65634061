//! Several stages in order, to be played and compared as one.

use crate::file::JsonError;
use crate::{Fingerprint, Language, Level, LevelError, MAX_TITLE_CHARS, Text};

/// The most stages in a set.
pub const MAX_SET_STAGES: usize = 30;

/// The longest link to a set, without a result. Only very long notes come near it.
pub const MAX_SET_LINK_BYTES: usize = 64 * 1024;

/// From 1 to [`MAX_SET_STAGES`] stages in order, with a title and rules. It always fits in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageSet {
    title: Option<Text>,
    rules: SetRules,
    stages: Vec<Level>,
}

/// How a set is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetRules {
    /// Whether the player may ask for hints.
    pub hints: bool,
    /// Whether par, the score, hints and the dead-end notice are hidden until the player hands in a clear.
    pub blind: bool,
}

/// Hints are allowed, and nothing is hidden.
impl Default for SetRules {
    fn default() -> Self {
        Self {
            hints: true,
            blind: false,
        }
    }
}

/// Why some stages, or a file, are no set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum SetError {
    #[error("a set has 1 to {MAX_SET_STAGES} stages, and this has {0}")]
    Count(usize),
    #[error("the set's link would be longer than {} KiB; shorten its notes", MAX_SET_LINK_BYTES / 1024)]
    TooLong,
    #[error("stage {number}: {error}")]
    Stage { number: usize, error: LevelError },
    #[error("{0}: expected true or false")]
    NotASwitch(&'static str),
    #[error("{0}: this field is given twice")]
    Repeated(String),
    /// The set's own `title` or `format`, which are read as a level's are.
    #[error(transparent)]
    Field(#[from] LevelError),
    #[error(transparent)]
    Json(#[from] JsonError),
}

impl StageSet {
    /// A set, unless it has no stage, has too many, or would not fit in a link.
    pub fn new(title: Option<Text>, rules: SetRules, stages: Vec<Level>) -> Result<Self, SetError> {
        let set = Self::from_link(title, rules, stages)?;
        let fits = set.code_length() <= MAX_SET_LINK_BYTES;
        fits.then_some(set).ok_or(SetError::TooLong)
    }

    /// What came in a link need not be written again to know that it fits.
    pub(crate) fn from_link(
        title: Option<Text>,
        rules: SetRules,
        stages: Vec<Level>,
    ) -> Result<Self, SetError> {
        Self::check_count(stages.len())?;
        let title = title.and_then(|title| title.tidy(usize::MAX));
        match title.as_ref().map_or(0, Text::longest) {
            0..=MAX_TITLE_CHARS => Ok(Self {
                title,
                rules,
                stages,
            }),
            length => Err(LevelError::TitleTooLong(length).into()),
        }
    }

    pub(crate) fn check_count(count: usize) -> Result<(), SetError> {
        let is_allowed = (1..=MAX_SET_STAGES).contains(&count);
        is_allowed.then_some(()).ok_or(SetError::Count(count))
    }

    /// The name.
    pub fn title(&self) -> Option<&Text> {
        self.title.as_ref()
    }

    /// How it is played.
    pub fn rules(&self) -> SetRules {
        self.rules
    }

    /// The stages, in order.
    pub fn stages(&self) -> &[Level] {
        &self.stages
    }

    /// Names the set by its title, its rules and its boards. Mending a note leaves it the same set.
    pub fn fingerprint(&self) -> Fingerprint {
        let title = self
            .title()
            .map_or("", |title| title.get(Language::English));
        let mut lines = vec![title.to_owned()];
        lines.extend(self.rules.hints.then(|| "hints".to_owned()));
        lines.extend(self.rules.blind.then(|| "blind".to_owned()));
        lines.extend((self.stages.iter()).map(|level| level.board.fingerprint().to_string()));
        Fingerprint::of_lines(&lines)
    }
}
