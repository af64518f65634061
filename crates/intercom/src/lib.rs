//! What the page and the additional experiments tell each other.
//!
//! They are two wasm modules, so that the games add nothing to the puzzle's download. Each message is the
//! `detail` of an event on the window. The page alone touches the save.

use serde_json::{Value, json};
pub use teratrias_game::Experiment;
use teratrias_puzzle::Language;
use teratrias_save::{Notebook, Volume};

/// The `id` of the element that the page leaves to an experiment.
pub const HOST: &str = "lab";

/// The name, in a [`Notebook`], of a game's only high score.
pub const HIGH_SCORE: &str = "score";

/// Begins the name of a record of how far a player came, in something that they have not cleared.
pub const REACH: &str = "reach-";

/// All that an experiment needs from the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Briefing {
    /// Which one to show.
    pub experiment: Experiment,
    /// The player's.
    pub language: Language,
    /// Motion is reduced.
    pub is_calm: bool,
    /// That of the whole site.
    pub volume: Volume,
    /// No sound at all.
    pub is_muted: bool,
    /// Its scores and options.
    pub notebook: Notebook,
}

/// From the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToLab {
    /// Shows an experiment, or brings the one that is showing up to date.
    Open(Briefing),
    /// Ends it.
    Close,
}

/// To the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FromLab {
    /// The module has loaded, and listens.
    Ready,
    /// It could not be loaded. The script that starts it says this.
    Failed,
    /// Scores or options to add to the notebook.
    Note(Notebook),
    /// Turns all sound off, or on.
    Mute(bool),
}

impl ToLab {
    /// The type of its event.
    pub const EVENT: &str = "to-lab";

    /// As an event carries it.
    pub fn write(&self) -> String {
        let Self::Open(briefing) = self else {
            return Value::Null.to_string();
        };
        json!([
            briefing.experiment.name(),
            briefing.language.code(),
            briefing.is_calm,
            briefing.volume.percent(),
            briefing.is_muted,
            briefing.notebook.to_text(),
        ])
        .to_string()
    }

    /// Reads what [`Self::write`] wrote.
    pub fn read(text: &str) -> Option<Self> {
        let fields: Value = serde_json::from_str(text).ok()?;
        if fields.is_null() {
            return Some(Self::Close);
        }
        Some(Self::Open(Briefing {
            experiment: Experiment::named(fields[0].as_str()?)?,
            language: Language::ALL
                .into_iter()
                .find(|one| fields[1] == one.code())?,
            is_calm: fields[2].as_bool()?,
            volume: Volume::new(fields[3].as_u64()?.try_into().ok()?)?,
            is_muted: fields[4].as_bool()?,
            notebook: Notebook::from_text(fields[5].as_str()?).ok()?,
        }))
    }
}

impl FromLab {
    /// The type of its event.
    pub const EVENT: &str = "from-lab";

    /// As an event carries it.
    pub fn write(&self) -> String {
        match self {
            Self::Ready => "ready".into(),
            Self::Failed => "failed".into(),
            Self::Mute(true) => "mute".into(),
            Self::Mute(false) => "unmute".into(),
            Self::Note(notebook) => notebook.to_text(),
        }
    }

    /// Reads what [`Self::write`] wrote.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = [
            Self::Ready,
            Self::Failed,
            Self::Mute(true),
            Self::Mute(false),
        ]
        .into_iter();
        (words.find(|word| word.write() == text))
            .or_else(|| Notebook::from_text(text).ok().map(Self::Note))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_reads_as_it_was_written() {
        let notebook = Notebook {
            bests: [(HIGH_SCORE.into(), u32::MAX)].into(),
            options: [("offset".into(), -40)].into(),
        };
        let open = ToLab::Open(Briefing {
            experiment: Experiment::Dolphin,
            language: Language::Korean,
            is_calm: true,
            volume: Volume::default(),
            is_muted: false,
            notebook: notebook.clone(),
        });
        for message in [open, ToLab::Close] {
            assert_eq!(ToLab::read(&message.write()), Some(message));
        }
        for message in [
            FromLab::Ready,
            FromLab::Failed,
            FromLab::Mute(false),
            FromLab::Note(notebook),
        ] {
            assert_eq!(FromLab::read(&message.write()), Some(message));
        }
    }
}
