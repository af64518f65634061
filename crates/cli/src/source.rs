//! Loads the levels that a LEVEL argument names.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, anyhow};
use teratrias_game::import::{Fault, Found, MAX_TEXT_BYTES, Stage, find_stages};
use teratrias_game::modes::Date;
use teratrias_game::route::{Route, RouteError};
use teratrias_game::text::level_files;
use teratrias_puzzle::file::Decoding;
use teratrias_puzzle::{Campaign, Fragment, Language, Level, Link, MarkedRun, StageId, StageSet};

use crate::{daily, output};

/// The characters of a link that name it in a message.
const SHOWN_OF_A_LINK: usize = 60;

#[derive(Clone, Debug)]
pub enum Source {
    StandardInput,
    Stage(StageId),
    File(PathBuf),
    /// A text with one address or more.
    Link(String),
}

/// One of the levels of a source, or the reason that it is none.
pub struct Input {
    /// The source, and the line if it holds several.
    pub name: String,
    pub origin: Origin,
    pub level: Result<Level>,
}

/// What is known of a level beside its contents.
pub enum Origin {
    /// It is this bundled stage, or the file of it.
    Bundled(StageId),
    Daily(Date),
    /// It is a stage of this set.
    Set(Rc<StageSet>),
    Other,
}

impl Origin {
    pub fn stage(&self) -> Option<StageId> {
        match *self {
            Self::Bundled(stage) => Some(stage),
            _ => None,
        }
    }
}

impl From<std::ffi::OsString> for Source {
    /// A stage's name means the stage. A file called `7` is `./7`.
    fn from(argument: std::ffi::OsString) -> Self {
        let text = argument.to_str().unwrap_or_default();
        let is_address = text.contains("://") || !Fragment::all_in(text).is_empty();
        match text.parse() {
            Ok(stage) => Self::Stage(stage),
            Err(_) if text == "-" => Self::StandardInput,
            Err(_) if is_address && !Path::new(text).exists() => Self::Link(text.to_owned()),
            Err(_) => Self::File(argument.into()),
        }
    }
}

impl Source {
    /// Reads every level, and prints the warnings. There is at least one input.
    pub fn load(&self) -> Vec<Input> {
        let found = match self.text() {
            Ok((text, decoding)) => find_stages(&text, decoding),
            Err(error) => return vec![Input::new(self.to_string(), Origin::Other, Err(error))],
        };
        let is_alone = found.len() == 1;
        let inputs = |Found { line, stage }| {
            let name = match (&stage, self) {
                (Ok(Stage::Bundled(id)), Self::Link(_)) => Self::Stage(*id).to_string(),
                _ if is_alone => self.to_string(),
                _ => format!("{self}, line {line}"),
            };
            let origin = match stage {
                Ok(Stage::Bundled(id)) => Some(id),
                _ => self.stage_of_file().filter(|_| is_alone),
            };
            let origin = origin.map_or(Origin::Other, Origin::Bundled);
            let inputs = stage
                .map_err(cause)
                .and_then(|stage| inputs(stage, &name, origin));
            inputs.unwrap_or_else(|error| vec![Input::new(name, Origin::Other, Err(error))])
        };
        found.into_iter().flat_map(inputs).collect()
    }

    /// The text itself, decoded, and whether all of it could be.
    pub fn text(&self) -> Result<(String, Decoding)> {
        match self {
            Self::StandardInput => read(io::stdin()),
            Self::Stage(id) => Ok((Route::Stage(*id).to_string(), Decoding::Exact)),
            Self::Link(text) => Ok((text.clone(), Decoding::Exact)),
            Self::File(path) => read(open(path)?),
        }
    }

    /// The stage that a file such as `levels/classic/07.json` is of.
    fn stage_of_file(&self) -> Option<StageId> {
        let Self::File(path) = self else { return None };
        let path = std::path::absolute(path).ok()?;
        let folder = path.parent()?.file_name()?;
        let campaign = Campaign::ALL
            .into_iter()
            .find(|campaign| folder == campaign.name())?;
        StageId::new(campaign, path.file_stem()?.to_str()?.parse().ok()?)
    }
}

impl Input {
    fn new(name: String, origin: Origin, level: Result<Level>) -> Self {
        let level = level.with_context(|| name.clone());
        Self {
            name,
            origin,
            level,
        }
    }
}

fn read(input: impl Read) -> Result<(String, Decoding)> {
    // One byte past the limit is enough to refuse an input, however long it goes on.
    let mut bytes = Vec::new();
    let mut input = input.take(MAX_TEXT_BYTES as u64 + 1);
    input.read_to_end(&mut bytes).context("cannot read it")?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(cause(Fault::TooLarge));
    }
    Ok(match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, true) => (text.into_owned(), Decoding::Lossy),
        (text, _, false) => (text.into_owned(), Decoding::Exact),
    })
}

/// The one level of `stage`, or each level of a set.
fn inputs(stage: Stage, name: &str, mut origin: Origin) -> Result<Vec<Input>> {
    let level = match stage {
        Stage::File(reading) => {
            for warning in reading.warnings {
                output::note(format_args!("warning: {name}: {warning}"));
            }
            reading.level
        }
        // A challenge's run becomes the level's solution.
        Stage::Link { link, .. } => {
            let Link {
                mut level,
                challenge,
                ..
            } = link;
            if let Some(challenge) = challenge.transpose().context("after \"?run=\"")? {
                level.solution = Some(challenge.run().clone());
            }
            level
        }
        Stage::Bundled(id) => teratrias_stages::level(id).context("its bundled file is damaged")?,
        Stage::Daily(date) => {
            let date = daily::or_today(date)?;
            origin = Origin::Daily(date);
            daily::level(date)?
        }
        Stage::SetFile(reading) => {
            for (number, warning) in reading.warnings {
                let stage = number
                    .map(|number| format!(", stage {number}"))
                    .unwrap_or_default();
                output::note(format_args!("warning: {name}{stage}: {warning}"));
            }
            return Ok(inputs_of_set(reading.set, Vec::new(), name));
        }
        Stage::SetLink(link) => {
            let result = link.result.transpose().context("after \"?result=\"")?;
            return Ok(inputs_of_set(
                link.set,
                result.map_or(Vec::new(), |it| it.runs),
                name,
            ));
        }
    };
    Ok(vec![Input::new(name.to_owned(), origin, Ok(level))])
}

/// A result's runs become the solutions, as a challenge's does.
fn inputs_of_set(set: StageSet, runs: Vec<Option<MarkedRun>>, name: &str) -> Vec<Input> {
    let (set, mut runs) = (Rc::new(set), runs.into_iter());
    let input = |(number, level): (usize, &Level)| {
        let mut level = level.clone();
        let sent = runs.next().flatten().map(|it| it.run.run().clone());
        level.solution = sent.or(level.solution);
        Input::new(
            format!("{name}, stage {number}"),
            Origin::Set(Rc::clone(&set)),
            Ok(level),
        )
    };
    (1..).zip(set.stages()).map(input).collect()
}

fn cause(fault: Fault) -> anyhow::Error {
    match fault {
        Fault::File(error) => error.into(),
        Fault::Address(RouteError::Link(error)) => error.into(),
        _ => anyhow!(level_files::fault(&fault, Language::English)),
    }
}

fn open(path: &Path) -> Result<File> {
    let name = path.to_string_lossy();
    let number = name.trim_start_matches("ex-");
    let is_like_a_stage = number.bytes().all(|byte| byte.is_ascii_digit());
    File::open(path).or_else(|error| match name.parse::<StageId>() {
        Err(unknown) if is_like_a_stage => Err(unknown.into()),
        _ => Err(error).context("cannot open it"),
    })
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StandardInput => f.write_str("standard input"),
            Self::Stage(stage) => write!(f, "stage {stage}"),
            Self::Link(text) => match text.char_indices().nth(SHOWN_OF_A_LINK) {
                Some((end, _)) => write!(f, "{}…", &text[..end]),
                None => f.write_str(text),
            },
            Self::File(path) => path.display().fmt(f),
        }
    }
}
