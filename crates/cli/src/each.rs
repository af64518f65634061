//! Runs a command on each level of its input.

use anyhow::Result;
use serde_json::json;
use teratrias_puzzle::Level;

use crate::output::{self, Outcome, Output};
use crate::source::{Input, Origin, Source};

/// Whether people see each of several results under the name of its level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Headings {
    Shown,
    Omitted,
}

/// A bad level among several costs only itself, and keeps its line of JSON.
pub fn level(
    source: &Source,
    output: Output,
    run: impl Fn(&Level) -> Result<Outcome>,
) -> Result<Outcome> {
    input(source.load(), output, Headings::Shown, |level, _| {
        run(level)
    })
}

/// The same, for a command that asks where a level came from.
pub fn input(
    inputs: Vec<Input>,
    output: Output,
    headings: Headings,
    run: impl Fn(&Level, &Origin) -> Result<Outcome>,
) -> Result<Outcome> {
    let is_alone = inputs.len() == 1;
    let mut worst = Outcome::Yes;
    for Input {
        name,
        origin,
        level,
    } in inputs
    {
        if is_alone {
            return run(&level?, &origin);
        }
        if level.is_ok() && headings == Headings::Shown && !output.json {
            output.print("", &[format!("{name}:")])?;
        }
        let outcome = level
            .and_then(|level| run(&level, &origin).map_err(|error| error.context(name.clone())));
        if let Err(error) = &outcome {
            output::print_error(error);
            if output.json {
                output.print(json!({ "level": name, "error": format!("{error:#}") }), &[])?;
            }
        }
        worst = worst.max(outcome.unwrap_or(Outcome::BadInput));
    }
    Ok(worst)
}
