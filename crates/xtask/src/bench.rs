//! `cargo xtask bench`.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;

use crate::process::{Run, say};
use crate::project::Project;
use crate::tools::{self, WasmTools};
use crate::{checks, site};

/// Builds what is measured, then runs every part of the benchmarks, or one.
pub fn run(project: &Project, part: Option<&str>) -> Result<()> {
    project
        .cargo(&["build", "--release", "--package", "teratrias-cli"])
        .run()?;
    if part.is_none_or(|part| {
        matches!(
            part,
            "starting" | "waiting" | "load" | "moves" | "hints" | "lab"
        )
    }) {
        site::build(project, &WasmTools::set_up(project)?)?;
        tools::set_up_chromium()?;
    }
    say("Measuring. All parts together take about 50 minutes; leave the machine idle.");
    // The headless shell is not offered, since the figures are for the full browser.
    checks::site_command(project, ["--bench", "bench"])?
        .arg(
            project
                .target("release")
                .join(format!("teratrias{EXE_SUFFIX}")),
        )
        .args(part)
        .run()
}
