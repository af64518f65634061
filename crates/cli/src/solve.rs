//! `teratrias solve`

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;
use teratrias_puzzle::{Idea, Ideas, Level};
use teratrias_solver::{Answer, Ban, Method, Options, Solver, Verdict, Work};

use crate::each;
use crate::output::{self, Outcome, Output, count};
use crate::source::Source;

/// About a millisecond: how often the clock is read.
const SLICE: Work = 2_000;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// The memory that the program takes before it searches.
const OWN_MEGABYTES: u32 = 4;

#[derive(clap::Args)]
pub struct Solve {
    /// A file, - for standard input, a stage such as 7, or a link.
    level: Source,
    /// Stop after this long, with the best found so far.
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds)]
    seconds: Duration,
    #[command(flatten)]
    memory: Memory,
    /// Search with no heuristic, as the baseline of the benchmarks.
    #[arg(long)]
    plain: bool,
    /// Forbid an idea, such as relay or glue-brake. Give it again to forbid several.
    #[arg(long, value_name = "IDEA")]
    without: Vec<Idea>,
}

#[derive(clap::Args)]
pub struct Memory {
    /// The most memory to use, in MiB.
    #[arg(long, value_name = "MB", default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

impl Memory {
    pub fn options(&self) -> Options {
        Options::default().megabytes(self.memory.saturating_sub(OWN_MEGABYTES).max(1) as usize)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().parse().ok();
    let seconds = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    seconds.ok_or("expected a number of seconds, 0 or more")
}

impl Solve {
    pub fn run(self, output: Output) -> Result<Outcome> {
        each::level(&self.level, output, |level| self.solve(level, output))
    }

    fn solve(&self, level: &Level, output: Output) -> Result<Outcome> {
        let mut options = self.memory.options();
        if self.plain {
            options.method = Method::Plain;
        }

        let spinner = output::spinner("searching");
        let began = Instant::now();
        let (board, banned) = (&level.board, Ideas::from_iter(self.without.iter().copied()));
        let mut solver = match banned.is_empty() {
            true => Solver::new(board.start(), options),
            false => Solver::with_ban(board.start(), options, Ban::new(board, banned)),
        };
        let mut reported = began;
        while solver.advance(SLICE) && began.elapsed() < self.seconds {
            if reported.elapsed() > PROGRESS_INTERVAL {
                reported = Instant::now();
                spinner.set_message(summary(&solver.answer()));
            }
        }
        let (answer, elapsed) = (solver.answer(), began.elapsed());
        drop(spinner);

        let mut json = json!({
            "result": answer.verdict.name(),
            "lower_bound": answer.lower_bound,
            "states": answer.states,
            "seconds": elapsed.as_secs_f64(),
        });
        let mut lines = vec![summary(&answer)];
        if let Some(solution) = &answer.solution {
            json["moves"] = solution.moves.into();
            json["solution"] = solution.run.to_string().into();
            lines.push(solution.run.to_string());
        }
        let limit = match answer.verdict.is_proved() {
            true => "",
            false if elapsed >= self.seconds => "; stopped by --seconds",
            false => "; stopped by --memory",
        };
        let states = count(answer.states, "state");
        lines.push(format!("{states} in {elapsed:.1?}{limit}"));
        output.print(json, &lines)?;
        Ok(Outcome::yes_if(answer.solution.is_some()))
    }
}

fn summary(answer: &Answer) -> String {
    let bound = answer.lower_bound.unwrap_or(0);
    let least = count(bound, "move");
    match (answer.verdict, answer.moves().map(|n| count(n, "move"))) {
        (Verdict::Optimal, Some(moves)) => format!("optimal: {moves}"),
        (_, Some(moves)) => format!("found: {moves}, not proved; at least {bound}"),
        (Verdict::Unsolvable, None) => "unsolvable".to_owned(),
        (_, None) => format!("unknown: no solution found; at least {least}"),
    }
}
