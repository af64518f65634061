//! The command line.

use anyhow::{Context, Result, bail};

use crate::checks::Selection;

pub const USAGE: &str = "\
Usage: cargo xtask TASK

  play [--port N]      Build the game and serve it on this machine
  build                Build the release site in dist/
  package              Build it, and zip it for any static host
  test                 Run every check and every test
  test lint            Only rustfmt and clippy
  test native [NAME]   Only the tests that need no browser, or those with NAME in their name
  test browser [NAME]  Only the tests in Chromium, or those with NAME in their name
  test firefox         Clear a stage in Firefox, which `test` alone does not
  bench [PART]         Measure it all, or one of: small, medium, large, limits, generator, starting, waiting, load, moves, hints, lab

Each task first installs the tools that it lacks. See docs/development.md.";

#[derive(Debug, PartialEq, Eq)]
pub enum Task {
    Play { port: Option<u16> },
    Build,
    Package,
    Test(Selection),
    Bench { part: Option<String> },
    Help,
}

impl Task {
    pub fn parse(words: &[&str]) -> Result<Self> {
        let name = |rest: &[&str]| rest.first().map(ToString::to_string);
        Ok(match *words {
            [] | ["help"] | [.., "--help" | "-h"] => Self::Help,
            ["play"] => Self::Play { port: None },
            ["play", "--port", port] => Self::Play {
                port: Some(
                    port.parse()
                        .with_context(|| format!("{port:?} is not a port (0 to 65535)"))?,
                ),
            },
            ["build"] => Self::Build,
            ["package"] => Self::Package,
            ["bench", ref rest @ ..] if rest.len() <= 1 => Self::Bench { part: name(rest) },
            ["test"] => Self::Test(Selection::Everything),
            ["test", "firefox"] => Self::Test(Selection::Firefox),
            ["test", "lint"] => Self::Test(Selection::Lint),
            ["test", "native", ref rest @ ..] if rest.len() <= 1 => {
                Self::Test(Selection::Native(name(rest)))
            }
            ["test", "browser", ref rest @ ..] if rest.len() <= 1 => {
                Self::Test(Selection::Browser(name(rest)))
            }
            _ => bail!("there is no task {:?}", words.join(" ")),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_are_read() {
        assert_eq!(
            Task::parse(&["play", "--port", "9000"]).unwrap(),
            Task::Play { port: Some(9000) }
        );
        assert_eq!(
            Task::parse(&["test", "browser", "touch"]).unwrap(),
            Task::Test(Selection::Browser(Some("touch".into())))
        );
        assert_eq!(Task::parse(&["test", "--help"]).unwrap(), Task::Help);
    }

    #[test]
    fn misuse_is_named() {
        let error = |words| Task::parse(words).unwrap_err().to_string();
        assert!(error(&["play", "--port", "70000"]).contains("70000"));
        assert!(error(&["test", "everything"]).contains("test everything"));
        assert!(error(&["test", "native", "a", "b"]).contains("a b"));
    }
}
