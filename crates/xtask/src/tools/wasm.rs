//! The tools that turn Rust into a site.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::cache::Cache;
use super::install;
use crate::process::{self, Run, say};
use crate::project::Project;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The Rust that micromamba installs where the user's own lacks [`WASM_TARGET`].
const RUST: &str = "1.96.0";

/// It must suit `trunk-version` in `Trunk.toml`.
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";
const ESBUILD: &str = "0.28.0";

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

/// Where micromamba, cargo and npm put programs, inside the folder that they install into.
const PROGRAM_FOLDERS: [&str; 3] = ["bin", "Library/bin", "node_modules/.bin"];

/// Rust for wasm32, Trunk, and the programs that Trunk and its hook call, ready to run.
pub struct WasmTools {
    path: OsString,
    has_own_rust: bool,
}

impl WasmTools {
    /// Installs whichever are missing. Each function that it calls returns the tool's folder in the
    /// cache, or `None` if the program on `PATH` will do.
    pub fn set_up(project: &Project) -> Result<Self> {
        let cache = Cache::locate()?;
        let rust = rust(project, &cache)?;
        let has_own_rust = rust.is_some();
        // The quick installs come first, so that a failure does not come after minutes of compiling.
        let folders = [
            rust,
            wasm_opt(&cache)?,
            esbuild(&cache)?,
            trunk(project, &cache)?,
            splitter(project, &cache)?,
            wasm_bindgen(project, &cache)?,
        ];
        let folders = (folders.iter().flatten())
            .flat_map(|folder| PROGRAM_FOLDERS.map(|name| folder.join(name)))
            .filter(|folder| folder.is_dir());
        Ok(Self {
            path: process::path_with(folders)?,
            has_own_rust,
        })
    }

    /// `PATH`, with the cache's tools first.
    pub fn path(&self) -> &OsStr {
        &self.path
    }

    /// A command that sees these tools.
    pub fn command(&self, project: &Project, program: &str) -> Command {
        // On Windows, only a search finds the `.cmd` files that npm installs.
        let found = which::which_in(program, Some(&self.path), project.root());
        let mut command = project.command(found.unwrap_or_else(|_| program.into()));
        command.env("PATH", &self.path);
        if self.has_own_rust {
            for name in TOOLCHAIN_VARIABLES {
                command.env_remove(name);
            }
        }
        command
    }

    /// Trunk, which then does not ask the network for a newer version of itself.
    pub fn trunk(&self, project: &Project) -> Command {
        let mut trunk = self.command(project, "trunk");
        trunk.env("TRUNK_SKIP_VERSION_CHECK", "true");
        trunk
    }
}

fn rust(project: &Project, cache: &Cache) -> Result<Option<PathBuf>> {
    let rustc = process::path_variable("RUSTC").unwrap_or_else(|| "rustc".into());
    let question = ["--print", "target-libdir", "--target", WASM_TARGET];
    let libraries = PathBuf::from(project.command(rustc).args(question).read()?);
    if libraries.is_dir() {
        return Ok(None);
    }
    let packages = [
        format!("rust={RUST}"),
        format!("rust-std-{WASM_TARGET}={RUST}"),
    ];
    if let Some(folder) = from_conda(cache, &format!("rust-{RUST}"), &packages) {
        return Ok(Some(folder));
    }
    install::with_rustup(project, "target", WASM_TARGET).with_context(|| {
        format!("Rust lacks the {WASM_TARGET} target: add it, or put micromamba on PATH")
    })?;
    ensure!(
        libraries.is_dir(),
        "rustup added the {WASM_TARGET} target, but not to the Rust in use, which still lacks {}. \
         Put rustup's Rust first on PATH, or add the target the way you installed this Rust, \
         or put micromamba on PATH",
        libraries.display()
    );
    Ok(None)
}

fn wasm_opt(cache: &Cache) -> Result<Option<PathBuf>> {
    if version_on_path("wasm-opt") >= version_in(BINARYEN) {
        return Ok(None);
    }
    prebuilt(cache, "binaryen", BINARYEN, |folder| {
        install::with_npm(folder, &format!("binaryen@{BINARYEN}.0.0"))
    })
}

fn esbuild(cache: &Cache) -> Result<Option<PathBuf>> {
    if version_on_path("esbuild") >= version_in(ESBUILD) {
        return Ok(None);
    }
    prebuilt(cache, "esbuild", ESBUILD, |folder| {
        install::with_npm(folder, &format!("esbuild@{ESBUILD}"))
    })
}

fn trunk(project: &Project, cache: &Cache) -> Result<Option<PathBuf>> {
    if version_on_path("trunk") == version_in(TRUNK) {
        return Ok(None);
    }
    prebuilt(cache, "trunk", TRUNK, |folder| {
        install::with_cargo(project, folder, &format!("trunk@{TRUNK}"), &[])
    })
}

/// Never one from `PATH`, since it does not tell its version.
fn splitter(project: &Project, cache: &Cache) -> Result<Option<PathBuf>> {
    let package = format!("wasm_split_cli_support@{SPLITTER}");
    let folder = cache.get(&format!("wasm-split-{SPLITTER}"), |folder| {
        install::with_cargo(project, folder, &package, &["--features", "build-binary"])
    });
    folder.map(Some)
}

/// The program must be of the very version of the library in `Cargo.lock`.
fn wasm_bindgen(project: &Project, cache: &Cache) -> Result<Option<PathBuf>> {
    let library = project.cargo(&["pkgid", "wasm-bindgen"]).read()?;
    let (_, version) = library
        .rsplit_once('@')
        .with_context(|| format!("no version in {library:?}"))?;
    if version_on_path("wasm-bindgen") == version_in(version) {
        return Ok(None);
    }
    let package = format!("wasm-bindgen-cli@{version}");
    // Every build runs it, and it spends its time in these crates.
    let optimised = [
        "walrus",
        "wasmparser",
        "wasm-encoder",
        "wasm-bindgen-cli-support",
    ]
    .map(|name| format!("--config=profile.dev.package.{name}.opt-level=1"));
    let mut options = vec!["--bin", "wasm-bindgen"];
    options.extend(optimised.iter().map(String::as_str));
    let folder = cache.get(&format!("wasm-bindgen-{version}"), |folder| {
        install::with_cargo(project, folder, &package, &options)
    });
    folder.map(Some)
}

/// A package from conda-forge if micromamba can fetch it, and otherwise from `install`.
fn prebuilt(
    cache: &Cache,
    package: &str,
    version: &str,
    install: impl FnOnce(&Path) -> Result<()>,
) -> Result<Option<PathBuf>> {
    let tool = format!("{package}-{version}");
    from_conda(cache, &tool, &[format!("{package}={version}")])
        .map_or_else(|| cache.get(&tool, install), Ok)
        .map(Some)
}

/// A tool from the cache, or else from conda-forge if micromamba can fetch it.
fn from_conda(cache: &Cache, tool: &str, packages: &[String]) -> Option<PathBuf> {
    if !install::has_micromamba() {
        return cache.find(tool);
    }
    cache
        .get(tool, |folder| install::with_micromamba(folder, packages))
        .inspect_err(|failure| say(format!("{failure:#}. Trying another way.")))
        .ok()
}

/// Empty, and so before every other version, if there is no such program.
fn version_on_path(program: &str) -> Vec<u32> {
    let answer = process::command(program).arg("--version").read();
    version_in(&answer.unwrap_or_default())
}

/// The first version in `text`, as numbers that compare in order.
fn version_in(text: &str) -> Vec<u32> {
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
        assert_eq!(version_in("wasm-opt version 121 (version_121)"), [121]);
        assert_eq!(version_in("wasm-bindgen 0.2.130 (4f9a1c)"), [0, 2, 130]);
        assert!(version_in("wasm-bindgen 0.2.99") < version_in("0.2.130"));
        assert!(version_on_path("no-such-program") < version_in("0.1"));
    }
}
