//! Where things are.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process;

/// The checkout that the task works on.
#[derive(Clone)]
pub struct Project {
    root: PathBuf,
    variables: Vec<(&'static str, &'static str)>,
}

impl Project {
    pub fn locate() -> Result<Self> {
        // The value at run time stays right when the checkout moves.
        let package = process::path_variable("CARGO_MANIFEST_DIR")
            .unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
        let root = package.ancestors().nth(2).map(Path::to_owned);
        Ok(Self {
            root: root.context("xtask is not in crates/ of a checkout")?,
            variables: Vec::new(),
        })
    }

    /// The same checkout, whose commands get this environment variable if it has a value.
    pub fn with_variable(&self, name: &'static str, value: Option<&'static str>) -> Self {
        let mut project = self.clone();
        project.variables.extend(value.map(|value| (name, value)));
        project
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The built site.
    pub fn dist(&self) -> PathBuf {
        self.root.join("dist")
    }

    /// A folder among the build's products.
    pub fn target(&self, folder: &str) -> PathBuf {
        let target = process::path_variable("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
        self.root.join(target).join(folder)
    }

    /// A program to run at the top of the checkout.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = process::command(program);
        command.current_dir(&self.root).envs(self.variables.clone());
        command
    }

    /// A command of the cargo that runs this task.
    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env::var("CARGO").unwrap_or_else(|_| "cargo".into()));
        command.args(arguments);
        command
    }
}
