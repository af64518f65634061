//! The tools that turn Rust into a site.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::cache::Cache;
use super::install::{self, Program};
use crate::process::{self, Run, say};
use crate::project::Project;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The Rust that micromamba installs where the user's own lacks [`WASM_TARGET`].
const RUST: &str = "1.96.0";
const BINARYEN: &str = "121";

/// It must suit the `wasm_split_helpers` in `Cargo.lock`.
const SPLITTER: &str = "0.2.4";

/// Set by rustup and cargo, these would lead a second toolchain back to the first.
const TOOLCHAIN_VARIABLES: [&str; 5] = [
    "CARGO",
    "RUSTC",
    "RUSTDOC",
    "RUSTUP_TOOLCHAIN",
    "RUSTUP_TOOLCHAIN_SOURCE",
];

/// Rust for wasm32, the splitter, wasm-bindgen and wasm-opt, ready to run.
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
        let splitter = splitter(project, &cache)?;
        let wasm_opt = wasm_opt(&cache);
        let wasm_bindgen = wasm_bindgen(project, &cache)?;

        let has_own_rust = matches!(rust, Source::Cache(_));
        let has_wasm_opt = wasm_opt.is_some();
        let mut folders = Vec::new();
        for source in [rust, splitter, wasm_bindgen].into_iter().chain(wasm_opt) {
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

    /// `None` where there is no wasm-opt.
    pub fn wasm_opt(&self, project: &Project) -> Option<Command> {
        self.has_wasm_opt.then(|| self.command(project, "wasm-opt"))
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

/// Never one from `PATH`, since it does not tell its version.
fn splitter(project: &Project, cache: &Cache) -> Result<Source> {
    let program = Program {
        package: "wasm_split_cli_support",
        version: SPLITTER,
        name: "wasm-split-cli",
        features: "build-binary",
    };
    let compile = |folder: &Path| install::with_cargo(project, folder, program);
    cache
        .get(&format!("wasm-split-{SPLITTER}"), compile)
        .map(Source::Cache)
}

/// It is not compiled here, since that needs C++ and a long time. The site works without it.
fn wasm_opt(cache: &Cache) -> Option<Source> {
    if installed("wasm-opt").is_some_and(|found| found >= numbers(BINARYEN)) {
        return Some(Source::System);
    }
    let packages = [format!("binaryen={BINARYEN}")];
    let source = prebuilt(cache, &format!("binaryen-{BINARYEN}"), &packages);
    if source.is_none() {
        say(format!(
            "No wasm-opt {BINARYEN} or later on PATH: the site will be larger and slower"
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
        let program = Program {
            package: "wasm-bindgen-cli",
            version,
            name: "wasm-bindgen",
            features: "",
        };
        install::with_cargo(project, folder, program)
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
        assert!(numbers("wasm-bindgen 0.2.99") < numbers("0.2.130"));
        assert!(numbers("no version here") < numbers("0.1"));
    }
}
