//! Checks a player's file, and prints what the game makes of it: `cargo run -p teratrias-arcade --example read -- map|chart FILE`.

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs, io};

use teratrias_arcade::beat::Chart;
use teratrias_arcade::ginkgo::Map;

fn text_of(file: &str) -> io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&fs::read(file)?).0.into_owned())
}

fn read(arguments: &[String]) -> Result<String, Box<dyn Error>> {
    match arguments {
        [kind, file] if kind == "map" => Ok(Map::read(&text_of(file)?)?.to_string()),
        [kind, file] if kind == "chart" => Ok(format!("{:?}", Chart::read(&text_of(file)?)?)),
        _ => Err("usage: read map|chart FILE".into()),
    }
}

fn main() -> ExitCode {
    match read(&Vec::from_iter(env::args().skip(1))) {
        Ok(text) => println!("{text}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
