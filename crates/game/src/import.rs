//! Finds every stage in a text: level files, one or several, sets, and links among any other words.

use teratrias_puzzle::file::{self, Decoding, FileError, FileKind, Part};
use teratrias_puzzle::{
    Fragment, Level, LevelError, Link, LinkError, MAX_FILE_BYTES, Reading, SetError, SetLink,
    SetReading, StageId, StageSet,
};

use crate::modes::{Date, challenge_link, has_help_mark};
use crate::route::{Route, RouteError};
use crate::sets::set_link_in;

/// The longest text that is searched. It holds about 40,000 levels.
pub const MAX_TEXT_BYTES: usize = 16 * 1024 * 1024;

/// Something in a text that was meant as a stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Where it begins, from 1.
    pub line: usize,
    pub stage: Result<Stage, Fault>,
}

/// A stage or a set of them, in one of the forms in which people pass it on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    File(Reading),
    Link {
        link: Link,
        /// Whether its sender says that the challenge's run was made with help.
        is_assisted: bool,
    },
    Bundled(StageId),
    /// Without a date, today's.
    Daily(Option<Date>),
    SetFile(SetReading),
    SetLink(SetLink),
}

impl Stage {
    /// The clean address of a stage that came as a link. A damaged challenge or result is left out of it.
    pub fn address(&self) -> Option<String> {
        Some(match self {
            Self::File(_) | Self::SetFile(_) => return None,
            Self::Link { link, is_assisted } => match &link.challenge {
                Some(Ok(challenge)) => challenge_link(&link.level, challenge, *is_assisted),
                _ => link.level.to_link_with_notes(),
            },
            Self::SetLink(link) => match &link.result {
                Some(Ok(result)) => link.set.to_result_link(result),
                _ => link.set.to_link(),
            },
            Self::Bundled(stage) => Route::Stage(*stage).to_string(),
            Self::Daily(date) => Route::Daily(*date).to_string(),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The whole text is over [`MAX_TEXT_BYTES`].
    TooLarge,
    /// Words that are neither.
    NoLevelOrLink,
    File(FileError),
    Level(LevelError),
    Set(SetError),
    Address(RouteError),
}

/// Every stage in `text` and every damaged one, in order, in time linear in the text.
///
/// There is always at least one: a text with no stage in it gives a fault.
pub fn find_stages(text: &str, decoding: Decoding) -> Vec<Found> {
    let whole = |stage| vec![Found { line: 1, stage }];
    if text.len() > MAX_TEXT_BYTES {
        return whole(Err(Fault::TooLarge));
    }
    let parts = file::parts(text);
    let links = Vec::from_iter(parts.iter().map(links_in));
    let has_links = links.iter().any(|links| !links.is_empty());
    let objects = parts.iter().filter(|part| part.is_object).count();
    let is_list = objects == parts.len() && text.trim_end().ends_with(']');
    if !has_links && (objects == 0 || (objects == 1 && !is_list)) {
        return whole(level_file(text, 1, decoding));
    }
    let mut found = Vec::new();
    for (
        Part {
            line,
            text,
            is_object,
        },
        links,
    ) in parts.into_iter().zip(links)
    {
        // Words around links are a conversation. Between level files they are a level that went wrong.
        if is_object || !has_links {
            let stage = level_file(text, line, decoding);
            found.push(Found { line, stage });
        }
        found.extend(links);
    }
    found
}

fn level_file(text: &str, line: usize, decoding: Decoding) -> Result<Stage, Fault> {
    let in_file = |error: FileError| Fault::File(error.from_line(line));
    let read = || match file::content(text, decoding) {
        Err(error @ FileError::Encoding { .. }) => Err(in_file(error)),
        Ok(json) if StageSet::is_in(json) => match StageSet::read_text(json) {
            Err(SetError::Json(error)) => Err(in_file(error.into())),
            read => read.map(Stage::SetFile).map_err(Fault::Set),
        },
        _ if text.len() > MAX_FILE_BYTES => Err(Fault::Level(LevelError::TooLarge)),
        content => {
            let json = content.map_err(in_file)?;
            if !json.contains(['{', '`']) && !json.starts_with("//") {
                return Err(Fault::NoLevelOrLink);
            }
            file::json::<serde::de::IgnoredAny>(json).map_err(|error| in_file(error.into()))?;
            Level::read_text(json)
                .map(Stage::File)
                .map_err(Fault::Level)
        }
    };
    let true_cause = |fault| FileKind::Level.mistaken(text).map_or(fault, Fault::File);
    read().map_err(true_cause)
}

fn links_in(part: &Part) -> Vec<Found> {
    let prose = if part.is_object { "" } else { part.text };
    let found = |fragment: Fragment| {
        let line = part.line + fragment.line() - 1;
        let stage = linked_stage(&fragment)?.map_err(Fault::Address);
        Some(Found { line, stage })
    };
    Fragment::all_in(prose)
        .into_iter()
        .filter_map(found)
        .collect()
}

/// `None` for an address of another screen, or of another site.
pub(crate) fn linked_stage(fragment: &Fragment) -> Option<Result<Stage, RouteError>> {
    if let Some(link) = Link::in_fragment(fragment) {
        let is_assisted = has_help_mark(fragment.text());
        let stage = link.map(|link| Stage::Link { link, is_assisted });
        return Some(stage.map_err(RouteError::Link));
    }
    if let Some(link) = set_link_in(fragment) {
        return Some(link.map(Stage::SetLink).map_err(RouteError::Link));
    }
    match Route::in_fragment(fragment) {
        Ok(Route::Stage(stage)) => Some(Ok(Stage::Bundled(stage))),
        Ok(Route::Daily(date)) => Some(Ok(Stage::Daily(date))),
        Ok(_) => None,
        Err(RouteError::NoSuchPage(_)) => stump(fragment.text()).map(Err),
        Err(error) => Some(Err(error)),
    }
}

/// The error for a link to a stage that was cut within its first word, as in `#/lev`.
fn stump(text: &str) -> Option<RouteError> {
    let mut words = text
        .split(|sign: char| !sign.is_ascii_alphanumeric())
        .skip(1);
    let word = words.next().filter(|word| word.len() > 1)?;
    if "level".starts_with(word) || "set".starts_with(word) {
        return Some(RouteError::Link(LinkError::Cut { found: 0 }));
    }
    ("stage".starts_with(word) || "daily".starts_with(word)).then_some(RouteError::Cut)
}
