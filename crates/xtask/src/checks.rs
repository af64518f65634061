//! `cargo xtask test`.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Result, ensure};

use crate::process::{Run, say};
use crate::project::Project;
use crate::site;
use crate::tools::{self, WASM_TARGET, WasmTools};

/// Which checks to run.
#[derive(clap::Args)]
pub struct Selection {
    /// Run the exhaustive checks whole, and not a seeded sample of them
    #[arg(long)]
    pub full: bool,
    /// Only this part
    pub part: Option<Part>,
    /// Only the tests with this text in their name
    pub name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Part {
    /// rustfmt and clippy
    Lint,
    /// The tests that need no browser
    Native,
    /// The tests in Chromium
    Browser,
    /// A short journey in Firefox
    Firefox,
    /// A short journey in WebKit
    Webkit,
}

/// Runs the checks to the end, so that one run shows every failure.
pub fn run(project: &Project, selection: &Selection) -> Result<()> {
    let project = &project.with_variable("TERATRIAS_FULL", selection.full.then_some("1"));
    let (mut report, name) = (Report::default(), selection.name.as_deref());
    let is_selected = |part| selection.part.is_none_or(|only| only == part);
    if is_selected(Part::Lint) {
        lint(&mut report, project, &WasmTools::set_up(project)?);
    }
    if is_selected(Part::Native) {
        report.check("native tests", || {
            let mut tests = project.cargo(&["test"]);
            tests
                .args(native_packages())
                .args(["--no-fail-fast", "--"])
                .args(name)
                .run()
        });
    }
    let needs_site = [Part::Browser, Part::Firefox, Part::Webkit]
        .into_iter()
        .any(is_selected);
    if needs_site
        && report.check("site", || {
            site::build(project, &WasmTools::set_up(project)?)
        })
    {
        if is_selected(Part::Browser) {
            report.check("Chromium", || chromium(project, name));
        }
        if is_selected(Part::Firefox) {
            report.check("Firefox", || firefox(project));
        }
        if selection.part.is_none() && !cfg!(target_os = "linux") {
            say("Leaving out WebKit, whose driver runs only on Linux");
        } else if is_selected(Part::Webkit) {
            report.check("WebKit", || webkit(project));
        }
    }
    report.close()
}

/// Cargo's arguments for all but the packages that run only in a browser, which hold no tests.
/// Leaving those out spares compiling Leptos natively.
fn native_packages() -> impl Iterator<Item = &'static str> {
    let excluded = site::PACKAGES
        .into_iter()
        .flat_map(|name| ["--exclude", name]);
    ["--workspace"].into_iter().chain(excluded)
}

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

fn lint(report: &mut Report, project: &Project, tools: &WasmTools) {
    report.check("rustfmt", || {
        tools::set_up_component(project, "rustfmt", "fmt")?;
        project.cargo(&["fmt", "--all", "--check"]).run()
    });
    report.check("clippy", || {
        tools::set_up_component(project, "clippy", "clippy")?;
        // `--all-targets` leaves out the targets that a bare `cargo test` does not run.
        let targets = [
            &["--all-targets"][..],
            &["--test", "browser", "--bench", "bench"],
        ];
        targets.into_iter().try_for_each(|targets| {
            let mut clippy = project.cargo(&["clippy", "--keep-going"]);
            clippy
                .args(native_packages())
                .args(targets)
                .args(DENY_WARNINGS)
                .run()
        })
    });
    report.check("clippy for wasm32", || {
        // The site's profile shares its compiled macros with the build of the site.
        tools
            .command(project, "cargo")
            .args([
                "clippy",
                "--all-targets",
                "--target",
                WASM_TARGET,
                "--profile",
                site::PROFILE,
            ])
            .args(site::PACKAGES.iter().flat_map(|name| ["--package", name]))
            .args(DENY_WARNINGS)
            .run()
    });
}

const BROWSER_TESTS: [&str; 2] = ["--test", "browser"];

fn chromium(project: &Project, name: Option<&str>) -> Result<()> {
    let mut tests = on_site(project, project.cargo(&[]), BROWSER_TESTS);
    if env::var_os("RUST_TEST_THREADS").is_none() {
        // A test often waits for a frame, so one more than there are cores keeps them all busy.
        let threads = thread::available_parallelism()?.saturating_add(1);
        tests.arg(format!("--test-threads={threads}"));
    }
    tests
        .args(["--skip", "journey::"])
        .args(name)
        .envs(tools::set_up_chromium()?)
        .env("TERATRIAS_COMMAND", build_command_line(project)?)
        .env("TERATRIAS_AXE", tools::set_up_axe()?)
        .env("TERATRIAS_COMPAT_DATA", tools::set_up_compat_data()?)
        .run()
}

/// Cargo builds a binary only for its own package's tests, and a browser test runs this one too.
fn build_command_line(project: &Project) -> Result<PathBuf> {
    // Beside a test, it gets the features of the tests' libraries, so that none is built twice.
    project
        .cargo(&["build", "--bin", "teratrias"])
        .args(native_packages())
        .args(BROWSER_TESTS)
        .run()?;
    Ok(project
        .target("debug")
        .join(format!("teratrias{EXE_SUFFIX}")))
}

fn firefox(project: &Project) -> Result<()> {
    on_site(project, project.cargo(&[]), BROWSER_TESTS)
        .arg("journey::firefox")
        .envs(tools::set_up_firefox(project)?)
        .run()
}

fn webkit(project: &Project) -> Result<()> {
    let mut cargo = project.command("xvfb-run");
    cargo
        .arg("--auto-servernum")
        .arg(project.cargo(&[]).get_program());
    on_site(project, cargo, BROWSER_TESTS)
        .arg("journey::webkit")
        .envs(tools::set_up_webkit()?)
        .run()
}

/// Has `cargo` run a target of `tests/` on the built site. The target's own arguments may follow.
pub fn on_site(project: &Project, mut cargo: Command, target: [&str; 2]) -> Command {
    // With the same packages as for the native tests, features resolve alike and nothing is built twice.
    cargo
        .arg("test")
        .args(native_packages())
        .args(target)
        .arg("--")
        .env("TERATRIAS_SITE", project.dist())
        .env("TERATRIAS_SCREENSHOTS", project.target("screenshots"));
    cargo
}

#[derive(Default)]
struct Report(Vec<Outcome>);

struct Outcome {
    name: &'static str,
    passed: bool,
    time: Duration,
}

impl Report {
    /// Runs one check, and says whether it passed.
    fn check(&mut self, name: &'static str, check: impl FnOnce() -> Result<()>) -> bool {
        say(format!("Checking: {name}"));
        let start = Instant::now();
        let passed = check()
            .inspect_err(|failure| eprintln!("error: {failure:#}"))
            .is_ok();
        let time = start.elapsed();
        self.0.push(Outcome { name, passed, time });
        passed
    }

    fn close(self) -> Result<()> {
        say("Summary");
        for Outcome { name, passed, time } in &self.0 {
            let verdict = if *passed { "ok" } else { "FAILED" };
            eprintln!("    {name:<20}{verdict:<8}{:>4} s", time.as_secs());
        }
        let failures = self.0.iter().filter(|outcome| !outcome.passed);
        let failures: Vec<_> = failures.map(|outcome| outcome.name).collect();
        ensure!(failures.is_empty(), "failed: {}", failures.join(", "));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn a_later_pass_does_not_hide_a_failure() {
        let mut report = Report::default();
        assert!(!report.check("first", || bail!("broken on purpose")));
        assert!(report.check("second", || Ok(())));
        assert_eq!(report.close().unwrap_err().to_string(), "failed: first");
    }
}
