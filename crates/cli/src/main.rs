//! The `teratrias` command.

mod check;
mod daily;
mod draw;
mod each;
mod generate;
mod link;
mod output;
mod replay;
mod results;
mod show;
mod solve;
mod source;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output::{Outcome, Output};

/// Replay, solve, check, draw, generate and link Teratrias levels, and compare results.
#[derive(Parser)]
#[command(name = "teratrias", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: Output,
}

const AFTER_HELP: &str = "LEVEL is a file, - for standard input, a stage such as 7 or ex-7, or a link.\n\
    A file or a text may hold a set, or several levels or links, and gets a result for each stage.\n\
    Exit status: 0 yes, 1 no (a failed check, no solution found), 2 bad input.";

#[derive(Subcommand)]
enum Command {
    /// Play actions on a level, and show where they lead.
    Replay(replay::Replay),
    /// Find the fewest moves that win.
    Solve(solve::Solve),
    /// Validate levels, replay their solutions and prove their pars.
    Check(check::Check),
    /// Make stages, and print a level file a line.
    Generate(generate::Generate),
    /// Print the link that holds a level, a set of levels, or a player's results.
    Link(link::Link),
    /// Find the results and challenges in any text, such as a chat log, and print their tables.
    Results(results::Results),
    /// Draw a level.
    Show(show::Show),
}

fn main() -> ExitCode {
    let Arguments { command, output } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        // It may quote an argument, which must not reach the terminal as it is.
        Err(error) if error.use_stderr() => {
            error.to_string().lines().for_each(output::note);
            return ExitCode::from(Outcome::BadInput as u8);
        }
        Err(help) => help.exit(),
    };
    let outcome = match command {
        Command::Replay(command) => command.run(output),
        Command::Solve(command) => command.run(output),
        Command::Check(command) => command.run(output),
        Command::Generate(command) => command.run(),
        Command::Link(command) => command.run(output),
        Command::Results(command) => command.run(output),
        Command::Show(command) => command.run(output),
    };
    ExitCode::from(outcome.unwrap_or_else(|error| {
        output::print_error(&error);
        Outcome::BadInput
    }) as u8)
}
