//! Searches for a run that finishes a chart unhurt, and prints its tape: `cargo run -p teratrias-arcade --example dance -- FILE`.

use std::error::Error;
use std::{env, fs};

use teratrias_arcade::beat::{Chart, Performance, dance};

fn main() -> Result<(), Box<dyn Error>> {
    let file = env::args().nth(1).ok_or("usage: dance FILE")?;
    let chart = Chart::read(&fs::read(file)?).map_err(|error| error.to_string())?;
    let tape = dance(&Performance::new(chart.into()))
        .map_err(|beat| format!("no run was found past beat {beat:.1}"))?;
    println!("{}", tape.to_string().trim_end());
    Ok(())
}
