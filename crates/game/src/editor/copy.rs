//! What a copy takes from its original, and what it is called.

use teratrias_puzzle::{Language, Level, MAX_TITLE_CHARS, Text};

use crate::text::{self, Phrase, words};

const COPY: Phrase = words!("copy", "사본");

/// Whose stage is being copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is bundled, daily or generated, so its notes are the administrator's.
    Game,
    /// Someone sent it. Only a clear earns its debriefing.
    Sender { is_cleared: bool },
    /// It is in a set, where both its notes wait for the clear of an earlier stage.
    Sealed,
}

impl Origin {
    /// `level` with only the notes that a copy may have.
    pub fn copy_of(self, mut level: Level) -> Level {
        match self {
            Self::Game | Self::Sealed => (level.briefing, level.debriefing) = (None, None),
            Self::Sender { is_cleared: false } => level.debriefing = None,
            Self::Sender { is_cleared: true } => {}
        }
        level
    }
}

/// The first of "Midterm (copy)", "Midterm (copy 2)" and so on that is not `taken`.
pub fn copy_title(title: Option<&Text>, taken: &[Text], language: Language) -> Text {
    let numbered = |number: usize| match title {
        Some(Text::Translated { en, ko }) => Text::Translated {
            en: marked(en, number, Language::English),
            ko: marked(ko, number, Language::Korean),
        },
        _ => Text::Plain(marked(&text::name(title, language), number, language)),
    };
    let is_free = |title: &Text| (taken.iter()).all(|it| it.get(language) != title.get(language));
    let free = (1..=taken.len()).map(numbered).find(is_free);
    free.unwrap_or_else(|| numbered(taken.len() + 1))
}

fn marked(title: &str, number: usize, language: Language) -> String {
    let mark = match number {
        1 => format!(" ({})", COPY.get(language)),
        _ => format!(" ({} {number})", COPY.get(language)),
    };
    let room = MAX_TITLE_CHARS - mark.chars().count();
    let stem: String = unmarked(title)
        .unwrap_or(title)
        .chars()
        .take(room)
        .collect();
    stem + &mark
}

/// The title of a copy without its mark, in whichever language that is.
fn unmarked(title: &str) -> Option<&str> {
    let (stem, mark) = title.strip_suffix(')')?.rsplit_once(" (")?;
    let word = mark.trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == ' ');
    (Language::ALL.iter().any(|&it| COPY.get(it) == word)).then_some(stem)
}
