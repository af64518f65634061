//! Searches for a run that finishes a chart unhurt, and prints its tape: `cargo run -p teratrias-arcade --example dance -- FILE`.

use std::error::Error;
use std::{env, fs};

use teratrias_arcade::beat::{BeatRun, Chart, find_safe_run};

fn main() -> Result<(), Box<dyn Error>> {
    let file = env::args().nth(1).ok_or("usage: dance FILE")?;
    let bytes = fs::read(file)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let chart = Chart::read(&text).map_err(|error| error.to_string())?;
    let tape = find_safe_run(&BeatRun::new(chart.into()))
        .map_err(|beat| format!("no run was found past beat {beat:.1}"))?;
    println!("{}", tape.to_string().trim_end());
    Ok(())
}
