//! `cargo xtask bench`.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;

use crate::process::{Run, say};
use crate::project::Project;
use crate::tools::{self, WasmTools};
use crate::{checks, site};

const BROWSER_PARTS: [&str; 9] = [
    "starting", "waiting", "load", "moves", "tasks", "lists", "results", "hints", "lab",
];

/// Builds what is measured, then runs every part of the benchmarks, or one.
pub fn run(project: &Project, part: Option<&str>) -> Result<()> {
    project
        .cargo(&["build", "--release", "--package", "teratrias-cli"])
        .run()?;
    let mut bench = checks::on_site(project, project.cargo(&[]), ["--bench", "bench"]);
    if part.is_none_or(|part| BROWSER_PARTS.contains(&part)) {
        site::build(project, &WasmTools::set_up(project)?)?;
        bench.envs(tools::set_up_chromium()?);
    }
    say("Measuring. All parts together take about 50 minutes; leave the machine idle.");
    bench
        .arg(
            project
                .target("release")
                .join(format!("teratrias{EXE_SUFFIX}")),
        )
        .args(part)
        .run()
}
