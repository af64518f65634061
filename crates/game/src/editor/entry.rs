//! What a maker types: a title, a note, a side or a budget.

use teratrias_puzzle::{Language, MAX_SIDE, Moves, Size, Text};

use crate::editor::{Corner, Sketch};
use crate::text::editor as words;

/// Few enough that any such number is a [`Moves`].
const BUDGET_DIGITS: usize = 9;

/// One side of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Width,
    Height,
}

impl Side {
    pub fn of(self, size: Size) -> usize {
        match self {
            Self::Width => size.width().into(),
            Self::Height => size.height().into(),
        }
    }

    /// `size` with this side changed.
    pub fn changed(self, size: Size, length: usize) -> Result<Size, BadEntry> {
        let size = match self {
            Self::Width => Size::new(length, size.height().into()),
            Self::Height => Size::new(size.width().into(), length),
        };
        size.ok_or(BadEntry::Side)
    }
}

/// One of a stage's two notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// It is shown before the stage.
    Briefing,
    /// A clear reveals it.
    Debriefing,
}

impl Note {
    pub fn choose<T>(self, briefing: T, debriefing: T) -> T {
        match self {
            Self::Briefing => briefing,
            Self::Debriefing => debriefing,
        }
    }
}

/// A part of a sketch that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Of a title that has both languages, only this one changes.
    Title(Language),
    /// The same holds for a note.
    Note(Note, Language),
    Side(Side),
    Budget,
}

/// A text that is not a number of the kind that was wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadEntry {
    Side,
    Budget,
}

impl BadEntry {
    pub fn words(self, language: Language) -> String {
        match self {
            Self::Side => words::SIDE_LIMIT.fill(language, &[&MAX_SIDE]),
            Self::Budget => words::BUDGET_LIMIT.fill(language, &[&BUDGET_DIGITS]),
        }
    }
}

impl Entry {
    /// What a box for it shows.
    pub fn text(self, sketch: &Sketch) -> String {
        let text = match self {
            Self::Title(language) => sketch.title.as_ref().map(|it| it.get(language).to_owned()),
            Self::Note(note, language) => {
                let text = note.choose(&sketch.briefing, &sketch.debriefing);
                text.as_ref().map(|it| it.get(language).to_owned())
            }
            Self::Side(side) => Some(side.of(sketch.drawing.size()).to_string()),
            Self::Budget => sketch.budget.map(|moves| moves.to_string()),
        };
        text.unwrap_or_default()
    }

    /// A text that is refused changes nothing.
    pub(crate) fn apply(
        self,
        text: &str,
        corner: Corner,
        sketch: &mut Sketch,
    ) -> Result<(), BadEntry> {
        match (self, text.trim()) {
            (Self::Title(language), _) => retype(&mut sketch.title, language, text),
            (Self::Note(note, language), _) => {
                let written = note.choose(&mut sketch.briefing, &mut sketch.debriefing);
                retype(written, language, text);
            }
            (Self::Side(_), "") => {}
            (Self::Side(side), digits) => {
                let length = digits.parse().map_err(|_| BadEntry::Side)?;
                sketch.resize(side.changed(sketch.drawing.size(), length)?, corner);
            }
            (Self::Budget, "") => sketch.budget = None,
            (Self::Budget, digits) => {
                let moves: Option<Moves> = digits
                    .parse()
                    .ok()
                    .filter(|_| digits.len() <= BUDGET_DIGITS);
                sketch.budget = Some(moves.ok_or(BadEntry::Budget)?);
            }
        }
        Ok(())
    }
}

pub(crate) fn retype(text: &mut Option<Text>, language: Language, words: &str) {
    match (text, language) {
        (Some(Text::Translated { en, .. }), Language::English) => words.clone_into(en),
        (Some(Text::Translated { ko, .. }), Language::Korean) => words.clone_into(ko),
        (text, _) => *text = (!words.is_empty()).then(|| Text::Plain(words.to_owned())),
    }
}
