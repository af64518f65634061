//! `teratrias check`

mod claims;
mod report;

use std::collections::BTreeMap;

use anyhow::Result;
use teratrias_puzzle::{Campaign, Level, StageId};
use teratrias_solver::design::{self, Effort, Measures};

use self::report::Report;
use crate::output::{self, Outcome, Output};
use crate::solve::Memory;
use crate::source::{Input, Source};

#[derive(clap::Args)]
pub struct Check {
    /// Files, - for standard input, stages such as 7, or links.
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<Source>,
    /// Also ask whether every tool and terrain matters, which ideas are needed, and how simple players fare.
    ///
    /// A stage, or a file named like classic/07.json, is held to its place in the campaign. Given all
    /// 18, the campaign is checked as a whole too.
    #[arg(long)]
    design: bool,
    /// The most work for each question, in millions of steps. A million is about half a second.
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
    #[command(flatten)]
    memory: Memory,
}

impl Check {
    pub fn run(self, output: Output) -> Result<Outcome> {
        let mut worst = Outcome::Yes;
        let mut stages: BTreeMap<StageId, Measures> = BTreeMap::new();
        for Input {
            name,
            origin,
            level,
        } in self.levels.iter().flat_map(Source::load)
        {
            let stage = origin.stage();
            match level {
                Ok(level) => {
                    let report = self.check(&level, &name, stage);
                    report.print(output)?;
                    worst = worst.max(Outcome::yes_if(report.problems.is_empty()));
                    stages.extend(stage.zip(report.measures));
                }
                Err(error) => {
                    output::print_error(&error);
                    worst = Outcome::BadInput;
                    // The error is already on standard error, but a script still needs one JSON line for each level.
                    if output.json {
                        Report::new(name, [format!("{error:#}")]).print(output)?;
                    }
                }
            }
        }

        for campaign in Campaign::ALL {
            let measures = campaign.stages().map(|stage| stages.remove(&stage));
            let whole: Option<Vec<_>> = measures.collect();
            let faults = whole.map_or(Vec::new(), |all| design::campaign_faults(campaign, &all));
            if !faults.is_empty() {
                Report::new(format_args!("the {campaign:?} campaign"), faults).print(output)?;
                worst = worst.max(Outcome::No);
            }
        }
        Ok(worst)
    }

    fn check(&self, level: &Level, name: &str, stage: Option<StageId>) -> Report {
        let _spinner = output::spinner(&format!("checking {name}"));
        let effort = Effort {
            options: self.memory.options(),
            work: u64::from(self.effort) * 1_000_000,
        };

        let mut report = Report::new(name, claims::solution_problem(level));
        if level.par.is_some() || self.design {
            match claims::prove_par(level, effort) {
                Ok(best) => {
                    report.problems.extend(claims::par_problem(level, &best));
                    report
                        .problems
                        .extend(claims::budget_problem(level, best.moves));
                    report.par = Some(best.moves);
                }
                Err(problem) => report.problems.push(problem),
            }
        }
        if let Some(par) = report.par.filter(|_| self.design) {
            let measures = design::measure(&level.board, par, effort);
            for fault in design::stage_faults(level, stage, &measures) {
                report.problems.push(fault.to_string());
            }
            report.measures = Some(measures);
        }
        report
    }
}
