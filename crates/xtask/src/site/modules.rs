//! The wasm files, scripts and style sheets of a release.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::files::{Files, read_file, read_folder, take_with_suffix, write_folder};
use super::imports::Imports;
use super::worker::{self, PLAIN_WORKER, SIMD_WORKER};
use super::{PACKAGES, PROFILE, QUICK_PROFILE, exports, paths};
use crate::process::Run;
use crate::project::Project;
use crate::tools::{WASM_TARGET, WasmTools};

const PAGE_PACKAGE: &str = PACKAGES[0];

/// What `wasm-split-cli` names the script that fetches the lazy parts.
const SPLIT_LOADER: &str = "__wasm_split.js";

/// The page stays on its message where the check in `index.html` has found trouble.
const START_APP: &str =
    "import init from './app.js'; if (!document.documentElement.dataset.trouble) init();";

/// The oldest that the game supports. esbuild rewrites newer syntax for them, and adds CSS prefixes.
const BROWSERS: &str = "safari16.4,ios16.4,chrome111,firefox121";

/// The two files that go into the page.
pub const APP_LOADER: &str = "start-app.js";
pub const FIRST_STYLE_SHEET: &str = "style.css";

/// The files in `public/css` that import the others.
const STYLE_SHEETS: [&str; 4] = [FIRST_STYLE_SHEET, "second.css", "lazy.css", "arcade.css"];

/// For the first download, where a slower run is worth it. Similar functions compress better side by
/// side than merged.
const SMALLEST: [&str; 6] = [
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--skip-pass=merge-similar-functions",
    "--reorder-functions-by-name",
];

const WASM_FEATURES: [&str; 2] = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];

pub struct Modules<'a> {
    project: &'a Project,
    tools: &'a WasmTools,
    is_release: bool,
    /// Where cargo put the compiled modules.
    compiled: PathBuf,
}

impl<'a> Modules<'a> {
    pub fn new(project: &'a Project, tools: &'a WasmTools, is_release: bool) -> Self {
        let profile = if is_release { PROFILE } else { QUICK_PROFILE };
        Self {
            project,
            tools,
            is_release,
            compiled: project.target(WASM_TARGET).join(profile),
        }
    }

    /// Turns the wasm files and scripts that Trunk wrote into the files of the release folder.
    pub fn finish(&self, mut files: Files) -> Result<Files> {
        // Trunk bound the page whole, and a page that was compiled for splitting cannot run so.
        files.retain(|name, _| !name.starts_with(PAGE_PACKAGE));
        files.extend(self.split_page()?);
        files.insert(APP_LOADER.into(), START_APP.into());
        files.insert("start-worker.js".into(), worker::loader().into());

        if self.is_release {
            let cargo_home = home::cargo_home()?.display().to_string();
            for (name, mut module) in take_with_suffix(&mut files, ".wasm") {
                paths::blank(&mut module, &[&cargo_home, "/rustc/", "/rust/deps/"]);
                files.extend(self.optimise(&name, module)?);
            }
            let mut imports = Imports::default();
            files.values_mut().for_each(|file| imports.renumber(file));
        }
        let scripts = take_with_suffix(&mut files, ".js");
        files.extend(self.bundle(&scripts)?);
        Ok(files)
    }

    /// The page's main module, its lazy parts, the chunks that those share, and their scripts.
    fn split_page(&self) -> Result<Files> {
        let page = read_file(&self.compiled.join(format!("{PAGE_PACKAGE}.wasm")))?;
        let page = exports::without_unused(&page)?;
        let mut splitter = self.tools.command(self.project, "wasm-split-cli");
        splitter.args([INPUT, OUTPUT, "--out-name", "app"]);
        let mut files = run_cached(&self.folder("split"), &mut splitter, &page)?;

        let main = files.remove("app.wasm");
        let main = main.context("the splitter wrote no main module")?;
        let mut bindgen = self.tools.command(self.project, "wasm-bindgen");
        bindgen.args([INPUT, "--out-dir", OUTPUT, "--out-name", "app"]);
        bindgen.args(["--target", "web", "--no-typescript"]);
        // The lazy parts import what the linker exported, under the linker's names.
        bindgen.args(["--keep-lld-exports", "--no-demangle"]);
        files.extend(run_cached(&self.folder("bind"), &mut bindgen, &main)?);

        let loader = files.get_mut(SPLIT_LOADER);
        let loader = loader.context("the splitter wrote no loader")?;
        *loader = without_streaming(str::from_utf8(loader)?)?.into();
        Ok(files)
    }

    /// Optimises the worker for speed, and all else for size.
    fn optimise(&self, name: &str, module: Vec<u8>) -> Result<Files> {
        let passes: &[&str] = match name {
            PLAIN_WORKER => &["-O3"],
            SIMD_WORKER => &["-O3", "--enable-simd"],
            "app_bg.wasm" => &SMALLEST,
            _ => &["-Oz"],
        };
        let mut wasm_opt = self.tools.command(self.project, "wasm-opt");
        wasm_opt.args([INPUT, "--output", &format!("{OUTPUT}/{name}")]);
        wasm_opt.args(passes).arg("--quiet");
        wasm_opt.args(["--strip-debug", "--strip-producers"]);
        run_cached(&self.folder(name), wasm_opt.args(WASM_FEATURES), &module)
    }

    /// Joins each `start-*.js` and each style sheet with all that it imports.
    fn bundle(&self, scripts: &Files) -> Result<Files> {
        let (input, output) = (self.folder("scripts"), self.folder("bundles"));
        write_folder(&input, scripts)?;
        write_folder(&output, &Files::new())?;
        let starts = scripts.keys().filter(|name| name.starts_with("start-"));
        let css = self.project.root().join("public/css");
        (self.tools.command(self.project, "esbuild"))
            .args(starts.map(|name| input.join(name)))
            .args(STYLE_SHEETS.map(|name| css.join(name)))
            .args(["--bundle", "--format=esm", "--log-level=warning"])
            .arg(format!("--target={BROWSERS}"))
            // Trunk copies these pictures, and the style sheets name them from the release folder.
            .args(["--external:*.svg", "--external:*.svg#night"])
            // wasm-bindgen names the splitter's loader once for each lazy part, which is harmless.
            .arg("--log-override:duplicate-object-key=silent")
            .args(self.is_release.then_some("--minify"))
            .arg("--entry-names=[name]")
            .arg(format!("--outdir={}", output.display()))
            .run()?;
        read_folder(&output)
    }

    /// Where one step keeps its work.
    fn folder(&self, step: &str) -> PathBuf {
        self.compiled.join("trunk-hook").join(step)
    }
}

/// The file that a command of [`run_cached`] reads, and the folder that it writes to.
const INPUT: &str = "input.wasm";
const OUTPUT: &str = "output";

/// Runs `command` in `folder`, unless the last run there had the same program, arguments and input.
fn run_cached(folder: &Path, command: &mut Command, input: &[u8]) -> Result<Files> {
    let program = fs::metadata(command.get_program()).and_then(|file| file.modified());
    let arguments: Vec<_> = command.get_args().collect();
    let mut hasher = DefaultHasher::new();
    (program.ok(), arguments, input).hash(&mut hasher);
    // Written last, so a run that was cut short is done again.
    let done = folder.join(format!("done-{:x}", hasher.finish()));
    if !done.exists() {
        write_folder(folder, &Files::from([(INPUT.into(), input.into())]))?;
        fs::create_dir(folder.join(OUTPUT))?;
        command.current_dir(folder).run()?;
        fs::write(done, "")?;
    }
    read_folder(&folder.join(OUTPUT))
}

/// Streaming needs the type `application/wasm`, which not every host sends.
fn without_streaming(loader: &str) -> Result<String> {
    const STREAMING: &str = "WebAssembly.instantiateStreaming(src, imports)";
    ensure!(
        loader.contains(STREAMING),
        "{SPLIT_LOADER} no longer has {STREAMING}"
    );
    Ok(loader.replace(
        STREAMING,
        "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)",
    ))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_step_runs_again_only_after_a_change_or_a_failure() {
        let home = tempfile::tempdir().unwrap();
        let step = |ending: &str, input: &str| {
            let script = format!("echo >> ../runs; cp {INPUT} {OUTPUT}/copy; {ending}");
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", &script]);
            let files = run_cached(&home.path().join("step"), &mut shell, input.as_bytes());
            let runs = fs::read(home.path().join("runs")).unwrap().len();
            (files.ok().map(|files| files["copy"].clone()), runs)
        };
        assert_eq!(step("true", "a"), (Some("a".into()), 1));
        assert_eq!(step("true", "a"), (Some("a".into()), 1));
        assert_eq!(step("true", "b"), (Some("b".into()), 2));
        assert_eq!(step("false", "b"), (None, 3));
        assert_eq!(step("false", "b"), (None, 4));
    }
}
