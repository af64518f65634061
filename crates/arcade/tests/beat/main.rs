//! Beat Runner: its collisions, formulas, chart files, rules and songs.

mod bodies;
mod chart_file;
mod formulas;
mod pictures;
mod rules;
mod songs;

use serde_json::Value;
use teratrias_arcade::beat::{BeatRun, Chart, ChartError};

const SAMPLE: &str = include_str!("../fixtures/chart-format-1.json");

/// The sample, after a change to its JSON.
fn changed(change: impl FnOnce(&mut Value)) -> Result<Chart, ChartError> {
    let mut json = SAMPLE.parse().expect("it is JSON");
    change(&mut json);
    Chart::read(&json.to_string())
}

fn start(change: impl FnOnce(&mut Value)) -> BeatRun {
    BeatRun::new(changed(change).expect("it is a chart").into())
}
