//! `cargo xtask build`.

use anyhow::Result;

use crate::process::{Run, say};
use crate::project::Project;
use crate::tools::WasmTools;

/// The packages that run in the browser, for clippy. Trunk builds those that `index.html` links.
pub const PACKAGES: [&str; 2] = ["teratrias-web", "teratrias-worker"];

/// The cargo profile of the site.
pub const PROFILE: &str = "site";

/// Builds the release site in `dist/`.
pub fn build(project: &Project, tools: &WasmTools) -> Result<()> {
    say("Building the site. The first build takes a few minutes.");
    // An offline Trunk keeps cargo offline too.
    tools.command(project, "cargo").arg("fetch").run()?;
    tools
        .trunk_build(project)
        .args(["--release", "--cargo-profile", PROFILE, "--dist"])
        .arg(project.dist())
        .run()?;
    say(format!("The site is in {}", project.dist().display()));
    Ok(())
}
