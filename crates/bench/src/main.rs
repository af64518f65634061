//! `cargo xtask bench`: measures the release builds, and prints tables in Markdown.

mod command;
mod figures;
mod solver;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::command::Teratrias;
use crate::figures::Targets;

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let binary = arguments
        .next()
        .context("usage: teratrias-bench TERATRIAS [PART]")?;
    let teratrias = Teratrias(PathBuf::from(binary));
    let only = arguments.next();

    let parts: [(&str, &dyn Fn(&mut Targets) -> Result<()>); _] = [
        ("small", &|targets| solver::small(&teratrias, targets)),
        ("medium", &|targets| solver::medium(&teratrias, targets)),
        ("large", &|targets| solver::large(&teratrias, targets)),
        ("limits", &|targets| solver::limits(&teratrias, targets)),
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
            run(&mut targets)?;
        }
    }
    targets.close()
}
