//! Loads the level that a LEVEL argument names.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use teratrias_puzzle::{Campaign, Level, Link, MAX_FILE_BYTES, StageId};

use crate::output;

/// The characters of a link that name it in a message.
const SHOWN_OF_A_LINK: usize = 60;

#[derive(Clone, Debug)]
pub enum Source {
    StandardInput,
    Stage(StageId),
    File(PathBuf),
    /// An address, or the part of one from the `#` on.
    Link(String),
}

impl From<std::ffi::OsString> for Source {
    /// A stage's name means the stage. A file called `7` is `./7`.
    fn from(argument: std::ffi::OsString) -> Self {
        let text = argument.to_str().unwrap_or_default();
        let is_address = (text.contains("#/") || text.contains("://")) && !Path::new(text).exists();
        let linked = text.split_once("#/stage/").filter(|_| is_address);
        let name = linked.map_or(text, |(_, rest)| {
            let is_of_name = |sign: char| sign.is_ascii_alphanumeric() || sign == '-';
            rest.split(|sign| !is_of_name(sign)).next().unwrap_or(rest)
        });
        match name.parse() {
            Ok(stage) => Self::Stage(stage),
            Err(_) if text == "-" => Self::StandardInput,
            Err(_) if is_address => Self::Link(text.to_owned()),
            Err(_) => Self::File(argument.into()),
        }
    }
}

impl Source {
    /// Reads the level, and prints its warnings.
    pub fn load(&self) -> Result<Level> {
        let level = match self {
            Self::StandardInput => self.read(io::stdin()),
            Self::Stage(stage) => {
                teratrias_stages::level(*stage).context("its bundled file is damaged")
            }
            Self::Link(text) => level_in_link(text),
            Self::File(path) => open(path).and_then(|file| self.read(file)),
        };
        level.with_context(|| self.to_string())
    }

    /// The stage that this is, or is the file of, as with `levels/classic/07.json`.
    pub fn stage(&self) -> Option<StageId> {
        match self {
            Self::StandardInput | Self::Link(_) => None,
            Self::Stage(stage) => Some(*stage),
            Self::File(path) => {
                let path = std::path::absolute(path).ok()?;
                let folder = path.parent()?.file_name()?;
                let campaign = Campaign::ALL
                    .into_iter()
                    .find(|campaign| folder == campaign.name())?;
                StageId::new(campaign, path.file_stem()?.to_str()?.parse().ok()?)
            }
        }
    }

    fn read(&self, input: impl Read) -> Result<Level> {
        // One byte past the limit is enough to refuse an input, however long it goes on.
        let mut bytes = Vec::new();
        input
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .context("cannot read it")?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        if Link::is_in(&text) {
            return level_in_link(&text);
        }
        let reading = Level::read(&bytes)?;
        for warning in reading.warnings {
            output::note(format_args!("warning: {self}: {warning}"));
        }
        Ok(reading.level)
    }
}

/// The level in a link. A challenge's run becomes its solution.
fn level_in_link(text: &str) -> Result<Level> {
    let mut link = Link::read(text)?;
    let challenge = link.challenge.transpose().context("after \"?run=\"")?;
    link.level.solution = challenge.map(|challenge| challenge.run().clone());
    Ok(link.level)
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
