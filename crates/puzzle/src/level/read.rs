//! From the text of a level file to a level.

use serde_json::Value;

use super::members::Members;
use super::{FORMAT, Field, Level, LevelError, MAX_TITLE_CHARS, Reading, Text, Warning, layers};
use crate::file::compose_hangul;
use crate::{Abilities, Board, Cell, Idea, Ideas, Item, Run, Scene};

pub(super) fn read(json: &str) -> Result<Reading, LevelError> {
    let json = json.trim_start_matches('\u{FEFF}').trim_end();
    if json.is_empty() {
        return Err(LevelError::Empty);
    }
    from_members(&Members::parse(json)?)
}

pub(super) fn from_members(fields: &Members) -> Result<Reading, LevelError> {
    // First, since anything else may be different in a newer format.
    fields.read(Field::Format, format)?;

    let mut warnings: Vec<_> = fields.unknown().collect();
    let abilities = fields.read(Field::Abilities, abilities)?;
    let ideas = fields
        .get(Field::Ideas)?
        .map(|value| ideas(value, &mut warnings));
    let mut text = |field, value: &Value| text(field, value, &mut warnings);
    let level = Level {
        board: Board::new(layers::setup(fields, abilities.unwrap_or_default())?)?,
        title: fields.read(Field::Title, &mut text)?.flatten(),
        briefing: fields.read(Field::Briefing, &mut text)?.flatten(),
        debriefing: fields.read(Field::Debriefing, text)?.flatten(),
        idea: fields.read(Field::Idea, words)?.flatten(),
        ideas: ideas.unwrap_or_default(),
        par: fields.read(Field::Par, number)?,
        budget: fields.read(Field::Budget, number)?,
        solution: fields.read(Field::Solution, run)?.flatten(),
        decoy: fields.read(Field::Decoy, cell)?,
    };
    check(&level)?;
    if let (Some(par), Some(budget), None) = (level.par, level.budget, level.target()) {
        warnings.push(Warning::ParAboveBudget { par, budget });
    }
    Ok(Reading { level, warnings })
}

/// The faults that no single value shows.
fn check(level: &Level) -> Result<(), LevelError> {
    check_title(level.title.as_ref())?;
    match level.decoy {
        Some(cell) if !matches!(level.board.start().item(cell), Some(Item::Tool(_))) => {
            Err(LevelError::DecoyIsNoTool(cell))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_title(title: Option<&Text>) -> Result<(), LevelError> {
    match title.map_or(0, Text::longest) {
        0..=MAX_TITLE_CHARS => Ok(()),
        length => Err(LevelError::TitleTooLong(length)),
    }
}

pub(super) fn format(field: Field, value: &Value) -> Result<(), LevelError> {
    match number(field, value)? {
        0 => Err(field.unexpected("a version from 1", value)),
        1..=FORMAT => Ok(()),
        newer => Err(LevelError::NewerFormat(newer)),
    }
}

/// A whole number, in quotes or not. Spreadsheets and scripts write 2 as `2.0`.
fn number(field: Field, value: &Value) -> Result<u32, LevelError> {
    let digits = value
        .as_str()
        .map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    // Only one zero, since "1.000" is a thousand in much of the world.
    let whole = digits.strip_suffix(".0").unwrap_or(&digits);
    whole
        .parse()
        .map_err(|_| field.unexpected("a whole number, 0 or more", value))
}

/// A string without the space around it. An empty one counts as absent.
fn words(field: Field, value: &Value) -> Result<Option<String>, LevelError> {
    match value {
        Value::Null => Ok(None),
        Value::String(words) => {
            Ok(Some(compose_hangul(words.trim())).filter(|words| !words.is_empty()))
        }
        _ => Err(field.unexpected("text in quotes", value)),
    }
}

fn run(field: Field, value: &Value) -> Result<Option<Run>, LevelError> {
    Ok(words(field, value)?.map(|run| run.parse()).transpose()?)
}

pub(super) fn text(
    field: Field,
    value: &Value,
    warnings: &mut Vec<Warning>,
) -> Result<Option<Text>, LevelError> {
    let Value::Object(translations) = value else {
        return Ok(words(field, value)?.map(Text::Plain));
    };
    let (mut en, mut ko) = (None, None);
    for (code, translation) in translations {
        let slot = match code.trim().to_ascii_lowercase().as_str() {
            "en" => &mut en,
            "ko" => &mut ko,
            _ => {
                warnings.push(Warning::UnknownField(format!("{field}.{code}")));
                continue;
            }
        };
        if slot.replace(words(field, translation)?).is_some() {
            return Err(field.unexpected("each language once", value));
        }
    }
    Ok(match (en.flatten(), ko.flatten()) {
        (Some(en), Some(ko)) => Some(Text::Translated { en, ko }),
        (en, ko) => en.or(ko).map(Text::Plain),
    })
}

/// The members of a list. One value alone counts as a list of one.
fn list(value: &Value) -> &[Value] {
    (value.as_array()).map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// A later release may name more ideas, so one that is not known is only passed over.
fn ideas(value: &Value, warnings: &mut Vec<Warning>) -> Ideas {
    let known = |value: &Value| {
        let name = value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned);
        let idea = name.parse::<Idea>().ok();
        if idea.is_none() {
            warnings.push(Warning::UnknownField(format!("{}.{name}", Field::Ideas)));
        }
        idea
    };
    list(value).iter().filter_map(known).collect()
}

fn abilities(field: Field, value: &Value) -> Result<Abilities, LevelError> {
    let mut abilities = Abilities::default();
    for name in list(value) {
        match words(field, name)? {
            None => {}
            Some(name) if name.eq_ignore_ascii_case("throw") => abilities.throw = true,
            Some(_) => return Err(field.unexpected("\"throw\"", name)),
        }
    }
    Ok(abilities)
}

fn cell(field: Field, value: &Value) -> Result<Cell, LevelError> {
    let coordinate = |value| u8::try_from(number(field, value).ok()?).ok();
    let cell = || match value.as_array()?.as_slice() {
        [x, y] => Some(Cell::new(coordinate(x)?, coordinate(y)?)),
        _ => None,
    };
    cell().ok_or_else(|| field.unexpected("a cell as [x, y]", value))
}
