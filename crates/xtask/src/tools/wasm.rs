//! The tools that turn Rust into a site.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::cache::Cache;
use super::install;
use crate::process::{self, Run, say};
use crate::project::Project;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The Rust that micromamba installs where the user's own lacks [`WASM_TARGET`].
const RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";

/// Set by rustup and cargo, these would lead a second toolchain back to the first.
const TOOLCHAIN_VARIABLES: [&str; 5] = [
    "CARGO",
    "RUSTC",
    "RUSTDOC",
    "RUSTUP_TOOLCHAIN",
    "RUSTUP_TOOLCHAIN_SOURCE",
];

/// Rust for wasm32, Trunk, wasm-bindgen and wasm-opt, ready to run.
pub struct WasmTools {
    /// `PATH`, with the cache's tools first.
    path: OsString,
    has_own_rust: bool,
    has_wasm_opt: bool,
}

/// Where a tool turned out to be.
enum Source {
    System,
    Cache(PathBuf),
}

impl WasmTools {
    pub fn set_up(project: &Project) -> Result<Self> {
        let cache = Cache::locate()?;
        let rust = rust(project, &cache)?;
        let trunk = trunk(project, &cache)?;
        let wasm_opt = wasm_opt(&cache);
        let wasm_bindgen = wasm_bindgen(project, &cache)?;

        let has_own_rust = matches!(rust, Source::Cache(_));
        let has_wasm_opt = wasm_opt.is_some();
        let mut folders = Vec::new();
        for source in [rust, trunk, wasm_bindgen].into_iter().chain(wasm_opt) {
            if let Source::Cache(folder) = source {
                folders.push(folder.join("bin"));
                if cfg!(windows) {
                    folders.push(folder.join("Library/bin"));
                }
            }
        }
        Ok(Self {
            path: process::path_with(folders)?,
            has_own_rust,
            has_wasm_opt,
        })
    }

    /// A command that sees these tools. It builds apart from native code, as its Rust may differ.
    pub fn command(&self, project: &Project, program: &str) -> Command {
        let mut command = project.command(program);
        command
            .env("PATH", &self.path)
            .env("CARGO_TARGET_DIR", project.target("wasm"));
        if self.has_own_rust {
            for name in TOOLCHAIN_VARIABLES {
                command.env_remove(name);
            }
        }
        command
    }

    /// `trunk build`, kept from downloading tools that are already here.
    pub fn trunk_build(&self, project: &Project) -> Command {
        let mut trunk = self.command(project, "trunk");
        trunk.args(["build", "--skip-version-check"]);
        // Trunk refuses every value of NO_COLOR but `true` and `false`.
        if process::path_variable("NO_COLOR").is_some() {
            trunk.env("NO_COLOR", "true");
        } else {
            trunk.env_remove("NO_COLOR");
        }
        if self.has_wasm_opt {
            trunk.arg("--offline=true");
        } else {
            trunk.env("TRUNK_TOOLS_WASM_OPT", format!("version_{BINARYEN}"));
        }
        trunk
    }
}

fn rust(project: &Project, cache: &Cache) -> Result<Source> {
    let libraries = project
        .command("rustc")
        .args(["--print", "target-libdir", "--target", WASM_TARGET])
        .read()?;
    if Path::new(&libraries).is_dir() {
        return Ok(Source::System);
    }
    let packages = [
        format!("rust={RUST}"),
        format!("rust-std-{WASM_TARGET}={RUST}"),
    ];
    if let Some(source) = prebuilt(cache, &format!("rust-{RUST}"), &packages) {
        return Ok(source);
    }
    install::with_rustup(project, "target", WASM_TARGET).with_context(|| {
        format!("Rust lacks the {WASM_TARGET} target: add it, or put micromamba on PATH")
    })?;
    Ok(Source::System)
}

fn trunk(project: &Project, cache: &Cache) -> Result<Source> {
    if installed("trunk").is_some_and(|found| found >= numbers(TRUNK)) {
        return Ok(Source::System);
    }
    let tool = format!("trunk-{TRUNK}");
    if let Some(source) = prebuilt(cache, &tool, &[format!("trunk={TRUNK}")]) {
        return Ok(source);
    }
    let compile = |folder: &Path| install::with_cargo(project, folder, "trunk", TRUNK, "trunk");
    cache.get(&tool, compile).map(Source::Cache)
}

/// `None` leaves it to Trunk's own download, since compiling it needs C++ and a long time.
fn wasm_opt(cache: &Cache) -> Option<Source> {
    if installed("wasm-opt").is_some_and(|found| found >= numbers(BINARYEN)) {
        return Some(Source::System);
    }
    let packages = [format!("binaryen={BINARYEN}")];
    let source = prebuilt(cache, &format!("binaryen-{BINARYEN}"), &packages);
    if source.is_none() {
        say(format!(
            "No wasm-opt {BINARYEN} or later on PATH: Trunk will use a download"
        ));
    }
    source
}

/// The program must be of the very version of the library in `Cargo.lock`.
fn wasm_bindgen(project: &Project, cache: &Cache) -> Result<Source> {
    let package = project.cargo(&["pkgid", "wasm-bindgen"]).read()?;
    let (_, version) = package
        .rsplit_once('@')
        .with_context(|| format!("no version in {package:?}"))?;
    if installed("wasm-bindgen") == Some(numbers(version)) {
        return Ok(Source::System);
    }
    let folder = cache.get(&format!("wasm-bindgen-{version}"), |folder| {
        install::with_cargo(project, folder, "wasm-bindgen-cli", version, "wasm-bindgen")
    })?;
    Ok(Source::Cache(folder))
}

/// A tool from the cache, or else from conda-forge if micromamba can fetch it.
fn prebuilt(cache: &Cache, tool: &str, packages: &[String]) -> Option<Source> {
    let folder = if install::has_micromamba() {
        cache
            .get(tool, |folder| install::with_micromamba(folder, packages))
            .inspect_err(|failure| say(format!("{failure:#}. Trying another way.")))
            .ok()
    } else {
        cache.find(tool)
    };
    folder.map(Source::Cache)
}

/// The version of a program on `PATH`.
fn installed(program: &str) -> Option<Vec<u32>> {
    let answer = process::command(program).arg("--version").read().ok()?;
    Some(numbers(&answer))
}

/// The first version in `text`, as numbers that compare in order.
fn numbers(text: &str) -> Vec<u32> {
    text.split_whitespace()
        .find(|word| word.starts_with(|first: char| first.is_ascii_digit()))
        .into_iter()
        .flat_map(|version| version.split('.'))
        .map_while(|part| part.parse().ok())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        assert_eq!(numbers("wasm-opt version 121 (version_121)"), [121]);
        assert_eq!(numbers("wasm-bindgen 0.2.130 (4f9a1c)"), [0, 2, 130]);
        assert!(numbers("trunk 0.21.9") < numbers("0.21.14"));
        assert!(numbers("no version here") < numbers("0.1"));
    }
}
