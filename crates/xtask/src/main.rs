//! `cargo xtask`: sets up, builds, serves and checks Teratrias.

mod bench;
mod checks;
mod package;
mod play;
mod process;
mod project;
mod site;
mod task;
mod tools;

use std::env;
use std::process::ExitCode;

use anyhow::Result;

use project::Project;
use task::{Task, USAGE};
use tools::WasmTools;

fn main() -> ExitCode {
    let words: Vec<String> = env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match Task::parse(&words).map(run) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(failure)) => {
            eprintln!("error: {failure:#}");
            ExitCode::FAILURE
        }
        Err(misuse) => {
            eprintln!("error: {misuse}\n\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

fn run(task: Task) -> Result<()> {
    let project = Project::locate()?;
    match task {
        Task::Play { port } => play::run(&project, port),
        Task::Build => site::build(&project, &WasmTools::set_up(&project)?).map(drop),
        Task::Package => package::run(&project),
        Task::Test(selection) => checks::run(&project, &selection),
        Task::Bench { part } => bench::run(&project, part.as_deref()),
        Task::Help => {
            println!("{USAGE}");
            Ok(())
        }
    }
}
