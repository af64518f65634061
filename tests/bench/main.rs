//! `cargo xtask bench`: measures the release builds, and prints tables in Markdown.

mod beat;
mod command;
mod figures;
mod generator;
mod ginkgo;
mod hints;
mod lab;
mod lists;
mod load;
mod moves;
mod results;
mod solver;
mod tasks;
mod waiting;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::command::Teratrias;
use crate::figures::Targets;

type Part = fn(&Teratrias, &mut Targets) -> Result<()>;

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let binary = arguments.next().context("usage: bench TERATRIAS [PART]")?;
    let teratrias = Teratrias(PathBuf::from(binary));
    let only = arguments.next();

    let parts: [(&str, Part); _] = [
        ("small", solver::small),
        ("medium", solver::medium),
        ("large", solver::large),
        ("hard", solver::hard),
        ("limits", solver::limits),
        ("generator", generator::stages),
        ("starting", |_, targets| {
            waiting::starting(targets);
            Ok(())
        }),
        ("waiting", |_, targets| {
            waiting::waiting(targets);
            Ok(())
        }),
        ("load", |_, targets| {
            load::load(targets);
            Ok(())
        }),
        ("moves", |_, targets| moves::moves(targets)),
        ("tasks", |_, targets| {
            tasks::tasks(targets);
            Ok(())
        }),
        ("lists", |_, targets| {
            lists::lists(targets);
            Ok(())
        }),
        ("results", |_, targets| {
            results::results(targets);
            Ok(())
        }),
        ("lab", |_, targets| lab::lab(targets)),
        ("hints", |_, targets| {
            hints::hints(targets);
            Ok(())
        }),
    ];
    let names = parts.map(|(name, _)| name);
    ensure!(
        only.as_deref().is_none_or(|only| names.contains(&only)),
        "the parts are {}",
        names.join(", ")
    );

    let mut targets = Targets::default();
    for (name, run) in parts {
        if only.as_deref().is_none_or(|only| only == name) {
            println!("\n## {name}\n");
            run(&teratrias, &mut targets)?;
        }
    }
    targets.close()
}
