//! The three installers: micromamba, rustup and cargo.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::process::{self, Run, say};
use crate::project::Project;

/// Where rustup cannot reach its server, it hangs instead of failing.
const RUSTUP_LIMIT: Duration = Duration::from_secs(300);

pub fn has_micromamba() -> bool {
    which::which("micromamba").is_ok()
}

/// Installs conda-forge packages, written `name=version`, into a new `folder`.
pub fn with_micromamba(folder: &Path, packages: &[String]) -> Result<()> {
    say(format!("micromamba is fetching {}", packages.join(", ")));
    process::command("micromamba")
        .args(["create", "--yes", "--quiet", "--prefix"])
        .arg(folder)
        .args(["--override-channels", "--channel", "conda-forge"])
        .args(packages)
        .run()
}

/// Adds a `target` or a `component` to the toolchain that runs this task.
pub fn with_rustup(project: &Project, kind: &str, name: &str) -> Result<()> {
    say(format!("Adding the {kind} {name} with rustup"));
    project
        .command("rustup")
        .args([kind, "add", name])
        .run_within(RUSTUP_LIMIT)
}

/// One program of a published package.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub package: &'a str,
    pub version: &'a str,
    pub name: &'a str,
    pub features: &'a str,
}

/// Compiles a program into `folder`.
pub fn with_cargo(project: &Project, folder: &Path, program: Program) -> Result<()> {
    let Program {
        package,
        version,
        name,
        features,
    } = program;
    say(format!(
        "Compiling {package}. This takes a few minutes, once."
    ));
    // Otherwise cargo asks the user to put the folder on PATH, which no task needs.
    let path = process::path_with([folder.join("bin")])?;
    let install = |options: &[&str]| {
        // Optimising these tools would take longer than it ever saves.
        project
            .cargo(&["install", package, "--version", version, "--bin", name])
            .args(["--features", features, "--debug", "--root"])
            .arg(folder)
            .args(options)
            .env("PATH", &path)
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .run()
    };
    install(&["--locked"]).or_else(|_| {
        say(format!("Trying {package} again, with newer dependencies"));
        install(&[])
    })
}

/// Makes sure that `cargo SUBCOMMAND` works, which a rustup component provides.
pub fn set_up_component(project: &Project, component: &str, subcommand: &str) -> Result<()> {
    if project.cargo(&[subcommand, "--version"]).read().is_ok() {
        return Ok(());
    }
    with_rustup(project, "component", component)
        .with_context(|| format!("{component} is missing: install it the way you installed Rust"))
}
