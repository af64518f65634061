//! Every word of the game. A [`Phrase`] holds all languages at once, so none can be left out.

pub mod advice;
pub mod announce;
pub mod arcade;
pub mod blind;
pub mod browser;
pub mod chart_files;
pub mod clues;
pub mod controls;
pub mod daily;
pub mod dates;
pub mod editor;
pub mod endings;
pub mod fellows;
pub mod files;
pub mod first_hints;
pub mod guide;
pub mod ideas;
pub mod insights;
pub mod lab;
pub mod level_files;
pub mod links;
pub mod map_files;
pub mod modes;
pub mod music;
mod phrase;
pub mod plans;
pub mod practice;
pub mod reading;
pub mod remarks;
pub mod results;
pub mod set_editor;
pub mod set_play;
pub mod things;
pub mod title;
pub mod ui;
pub mod warm_up;
pub mod wings;

use teratrias_puzzle::file::plain_line;
use teratrias_puzzle::{Campaign, Language, Level, Points, StageId, Text};

pub use self::phrase::{Phrase, phrase};
use crate::modes::Date;
pub use crate::{phrases, words};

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
    let title = plain_line(title.map_or("", |title| title.get(language)));
    match title.trim() {
        "" => ui::UNTITLED.get(language),
        title => title,
    }
    .to_owned()
}

/// Such as "Stage 7".
pub fn stage_label(stage: StageId, language: Language) -> String {
    let label = match stage.campaign() {
        Campaign::Classic => ui::STAGE_N,
        Campaign::Ex => ui::EX_STAGE_N,
    };
    label.fill(language, &[&stage.number()])
}

pub fn day_label(date: Date, language: Language) -> String {
    daily::LABEL.fill(language, &[&dates::day(date, language)])
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::{Item, Terrain};

    use super::*;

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
