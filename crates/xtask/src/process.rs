//! Running other programs.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};

/// Tells the user what happens next.
pub fn say(message: impl Display) {
    eprintln!("==> {message}");
}

/// The path in an environment variable. An empty one counts as unset.
pub fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

/// `PATH`, with `folders` searched first.
pub fn path_with(folders: impl IntoIterator<Item = PathBuf>) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::join_paths(folders.into_iter().chain(env::split_paths(&path)))
        .context("the tool cache cannot be put on PATH")
}

/// A command without what `cargo run` told this program about its own package.
///
/// Build scripts watch those variables, so passing them on would rebuild crates whenever a task
/// follows a plain `cargo` command.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// Ways to run a command that turn every failure into an error that names it.
pub trait Run {
    /// Runs it to the end.
    fn run(&mut self) -> Result<()>;

    /// Runs it in place of this process where the system can, so that ending the task ends it too.
    fn run_in_place(&mut self) -> Result<()>;

    /// Runs it, and stops it once `limit` has passed.
    fn run_within(&mut self, limit: Duration) -> Result<()>;

    /// Runs it silently, and returns what it printed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        succeeded(self, status)
    }

    fn run_in_place(&mut self) -> Result<()> {
        #[cfg(unix)]
        return Err(std::os::unix::process::CommandExt::exec(self)).context(cannot_start(self));
        #[cfg(not(unix))]
        self.run()
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let deadline = Instant::now() + limit;
        let mut child = self.spawn().with_context(|| cannot_start(self))?;
        while Instant::now() < deadline {
            if let Some(status) = child.try_wait()? {
                return succeeded(self, status);
            }
            thread::sleep(Duration::from_millis(100));
        }
        child.kill()?;
        child.wait()?;
        bail!("`{}` did not finish in {limit:?}", line(self))
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdin(Stdio::null()).output();
        let output = output.with_context(|| cannot_start(self))?;
        succeeded(self, output.status)
            .with_context(|| String::from_utf8_lossy(&output.stderr).trim().to_owned())?;
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn succeeded(command: &Command, status: ExitStatus) -> Result<()> {
    ensure!(status.success(), "`{}` failed ({status})", line(command));
    Ok(())
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start `{}`", line(command))
}

/// The command as a person would type it.
fn line(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem();
    let words = program.into_iter().chain(command.get_args());
    let words: Vec<_> = words.map(OsStr::to_string_lossy).collect();
    words.join(" ")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_failure_names_the_command() {
        let error = command("sh").args(["-c", "exit 3"]).run().unwrap_err();
        assert_eq!(error.to_string(), "`sh -c exit 3` failed (exit status: 3)");
    }

    #[test]
    fn a_program_that_hangs_is_stopped() {
        let hung = command("sleep").arg("600").run_within(Duration::ZERO);
        assert!(hung.unwrap_err().to_string().contains("did not finish"));
    }
}
