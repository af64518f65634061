//! `cargo xtask test`.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::process::{Run, say};
use crate::project::Project;
use crate::tools::{self, WASM_TARGET, WasmTools};
use crate::{host, site};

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

#[derive(Clone, Copy, clap::ValueEnum)]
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
    match selection.part {
        None => {
            let tools = WasmTools::set_up(project)?;
            lint(&mut report, project, &tools);
            native(&mut report, project, None);
            browser(&mut report, project, &tools, None);
        }
        Some(Part::Lint) => lint(&mut report, project, &WasmTools::set_up(project)?),
        Some(Part::Native) => native(&mut report, project, name),
        Some(Part::Browser) => browser(&mut report, project, &WasmTools::set_up(project)?, name),
        Some(Part::Firefox) => firefox(&mut report, project, &WasmTools::set_up(project)?),
        Some(Part::Webkit) => anyhow::bail!("there are no tests in WebKit yet"),
    }
    report.close()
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
            let mut clippy = project.cargo(&["clippy", "--workspace", "--keep-going"]);
            clippy.args(targets).args(DENY_WARNINGS).run()
        })
    });
    report.check("clippy for wasm32", || {
        // The site's profile shares its compiled macros with the build of the site.
        tools
            .command(project, "cargo")
            .args([
                "clippy",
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

fn native(report: &mut Report, project: &Project, name: Option<&str>) {
    report.check("native tests", || {
        project
            .cargo(&["test", "--workspace", "--no-fail-fast", "--"])
            .args(name)
            .run()
    });
}

fn browser(report: &mut Report, project: &Project, tools: &WasmTools, name: Option<&str>) {
    if !report.check("site", || site::build(project, tools)) {
        return;
    }
    report.check("browser tests", || {
        tools::set_up_chromium()?;
        browser_tests(project)?
            .envs(host::headless_shell().map(|shell| ("TERATRIAS_HEADLESS_SHELL", shell)))
            .args(["--skip", FIREFOX_TESTS])
            .args(name)
            .env("TERATRIAS_AXE", tools::set_up_axe()?)
            .run()
    });
}

/// The module of the browser tests that plays in Firefox.
const FIREFOX_TESTS: &str = "firefox::";

fn firefox(report: &mut Report, project: &Project, tools: &WasmTools) {
    if report.check("site", || site::build(project, tools)) {
        report.check("Firefox", || {
            tools::set_up_firefox()?;
            browser_tests(project)?
                .arg(FIREFOX_TESTS)
                .envs(host::firefox().map(|it| ("TERATRIAS_FIREFOX", it)))
                .run()
        });
    }
}

fn browser_tests(project: &Project) -> Result<Command> {
    site_command(project, ["--test", "browser"])
}

/// The command that runs a target of `tests/` on the built site. Its arguments may follow.
pub fn site_command(project: &Project, target: [&str; 2]) -> Result<Command> {
    // With `--workspace`, features resolve as for the native tests and nothing is built twice.
    let mut command = project.cargo(&["test", "--workspace"]);
    command
        .args(target)
        .arg("--")
        .env("TERATRIAS_SITE", project.dist())
        .env("TERATRIAS_SCREENSHOTS", project.target("screenshots"))
        .envs(host::chromium()?.map(|program| (host::CHROMIUM_VARIABLE, program)))
        .envs(host::is_root().then_some(("TERATRIAS_NO_SANDBOX", "1")));
    Ok(command)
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
