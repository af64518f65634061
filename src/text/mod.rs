//! Every word of the game. A [`Phrase`] holds all languages at once, so none can be left out.

pub mod advice;
pub mod announce;
pub mod controls;
pub mod daily;
pub mod dates;
pub mod editor;
pub mod endings;
pub mod guide;
pub mod level_files;
pub mod links;
pub mod modes;
pub mod reading;
pub mod remarks;
pub mod saving;
pub mod things;
pub mod ui;

use std::fmt::Display;

use teratrias_puzzle::{Language, Level, Points, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    en: &'static str,
    ko: &'static str,
}

/// English, then Korean. `{0}`, `{1}` and so on mark where values go.
///
/// In a constant, a phrase whose languages do not hold the same marks fails to compile.
pub const fn phrase(en: &'static str, ko: &'static str) -> Phrase {
    assert!(!en.is_empty() && !ko.is_empty(), "a language is missing");
    assert!(
        marks(en) == marks(ko),
        "the languages take different values"
    );
    Phrase { en, ko }
}

/// A bit for each `{N}` in `text`.
const fn marks(text: &str) -> u16 {
    let (mut rest, mut marks) = (text.as_bytes(), 0);
    while let [first, tail @ ..] = rest {
        if let (b'{', [digit @ b'0'..=b'9', b'}', ..]) = (*first, tail) {
            marks |= 1 << (*digit - b'0');
        }
        rest = tail;
    }
    marks
}

/// Declares constant phrases: `NAME: "English", "한국어";`.
macro_rules! phrases {
    ($($name:ident: $en:literal, $ko:literal;)*) => {
        $(pub const $name: $crate::text::Phrase = $crate::text::phrase($en, $ko);)*
    };
}
use phrases;

/// A phrase in place, checked as the program compiles.
macro_rules! words {
    ($en:literal, $ko:literal $(,)?) => {
        const { $crate::text::phrase($en, $ko) }
    };
}
use words;

impl Phrase {
    pub fn get(self, language: Language) -> &'static str {
        match language {
            Language::English => self.en,
            Language::Korean => self.ko,
        }
    }

    /// Puts `values` in place of the marks. What a value holds is never read as a mark.
    pub fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        let mut parts = self.get(language).split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (index, rest) = part.split_once('}').unwrap_or(("", part));
            let value = index
                .parse()
                .ok()
                .and_then(|index: usize| values.get(index));
            text.extend(value.map(ToString::to_string));
            text.push_str(rest);
        }
        text
    }
}

/// Points with a true minus sign.
pub fn points(points: Points) -> String {
    let sign = if points < 0 { "−" } else { "" };
    format!("{sign}{}", points.unsigned_abs())
}

/// Points with their sign, whichever it is.
pub fn signed(value: Points) -> String {
    format!("{}{}", if value > 0 { "+" } else { "" }, points(value))
}

pub fn title(level: &Level, language: Language) -> String {
    name(level.title.as_ref(), language)
}

/// What a stage with this title, or with none, is called.
pub fn name(title: Option<&Text>, language: Language) -> String {
    let title = title.map(|title| title.get(language));
    title.unwrap_or(ui::UNTITLED.get(language)).to_owned()
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::{Item, Terrain};

    use super::*;

    #[test]
    fn values_go_where_each_language_wants_them_and_stay_text() {
        let phrase = words!("{0} of {1}", "{1} 중 {0}");
        assert_eq!(phrase.fill(Language::English, &[&"{1}", &18]), "{1} of 18");
        assert_eq!(phrase.fill(Language::Korean, &[&3, &18]), "18 중 3");
    }

    #[test]
    #[should_panic = "the languages take different values"]
    fn a_translation_cannot_drop_a_value() {
        phrase("Stage {0}", "스테이지");
    }

    #[test]
    fn every_thing_has_a_name_of_its_own_in_each_language() {
        for language in Language::ALL {
            let items = Item::all().map(|item| things::item(item, language));
            let terrain = Terrain::all().map(|terrain| things::terrain(terrain, language));
            let names: Vec<_> = items.chain(terrain).collect();
            for name in &names {
                assert_eq!(
                    names.iter().filter(|other| *other == name).count(),
                    1,
                    "{name}"
                );
                assert_eq!(name.is_ascii(), language == Language::English, "{name}");
            }
        }
    }
}
