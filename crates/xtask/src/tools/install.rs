//! The four installers: micromamba, rustup, npm and cargo.
//!
//! They report on standard error, since a shell reads the standard output of `cargo xtask path`.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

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
        .stdout(io::stderr())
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

/// Installs an npm package, written `name@version`, into a new `folder`.
pub fn with_npm(folder: &Path, package: &str) -> Result<()> {
    let npm = which::which("npm")
        .ok()
        .context("it comes from npm or conda-forge: install Node.js with npm, or micromamba")?;
    say(format!("npm is fetching {package}"));
    fs::create_dir_all(folder)?;
    process::command(npm)
        .args(["install", "--no-save", "--ignore-scripts", "--no-audit"])
        .args(["--no-fund", package, "--prefix"])
        .arg(folder)
        .stdout(io::stderr())
        .run()
}

/// Compiles a crate's programs into `folder`. The crate is written `name@version`.
pub fn with_cargo(project: &Project, folder: &Path, package: &str, options: &[&str]) -> Result<()> {
    say(format!(
        "Compiling {package}. This takes a few minutes, once."
    ));
    // Otherwise cargo asks the user to put the folder on PATH, which no task needs.
    let path = process::path_with([folder.join("bin")])?;
    let install = |locked: Option<&str>| {
        // Optimising a whole tool would take longer than it ever saves.
        project
            .cargo(&["install", package, "--debug", "--no-default-features"])
            .args(options)
            .args(locked)
            .arg("--root")
            .arg(folder)
            .env("PATH", &path)
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .env("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false")
            .run()
    };
    install(Some("--locked")).or_else(|_| {
        say(format!("Trying {package} again, with newer dependencies"));
        install(None)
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
