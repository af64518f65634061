//! From Rust to the wasm files, and the scripts that load them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::imports::Imports;
use super::{Files, empty, read_files};
use crate::process::Run;
use crate::project::Project;
use crate::tools::{WASM_TARGET, WasmTools};

const PAGE: &str = "teratrias-web";
const WORKER: &str = "teratrias-worker";
const LAB: &str = "teratrias-lab";

/// The packages that run in the browser.
pub const PACKAGES: [&str; 3] = [PAGE, WORKER, LAB];

/// The cargo profile of the site.
pub const PROFILE: &str = "site";

/// What `wasm-split-cli` names the script that fetches the late part.
const SPLIT_LOADER: &str = "__wasm_split.js";

/// The page has started by then, and waits to hear how it went.
const START_LAB: &str = "import init from './lab.js';
init().catch(() => dispatchEvent(new CustomEvent('from-lab', {detail: 'failed'})));
";

const WASM_FEATURES: [&str; 3] = [
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-simd",
];

pub fn build(project: &Project, tools: &WasmTools) -> Result<Files> {
    let workshop = Workshop { project, tools };
    let (split, bound) = (project.target("site/split"), project.target("site/bound"));
    empty(&split)?;
    empty(&bound)?;

    // The splitter follows the linker's relocations to see what only `late::load` leads to.
    let page = workshop.compile(PAGE, &["-C", "link-arg=--emit-relocs"])?;
    let mut splitter = tools.command(project, "wasm-split-cli");
    splitter
        .arg(page)
        .arg(&split)
        .args(["--out-name", "app"])
        .run()?;
    let unbound = split.join("app.wasm");
    workshop.bind(
        &unbound,
        "app",
        &bound,
        &["--keep-lld-exports", "--no-demangle"],
    )?;
    fs::remove_file(unbound)?;
    workshop.bind(&workshop.compile(WORKER, &[])?, "worker", &bound, &[])?;
    workshop.bind(&workshop.compile(LAB, &[])?, "lab", &bound, &[])?;

    let mut files = Files::new();
    for entry in fs::read_dir(split)?.chain(fs::read_dir(bound)?) {
        let file = entry?.path();
        if file.extension().is_some_and(|kind| kind == "wasm") {
            workshop.optimise(&file)?;
        }
        files.extend(read_files(&file)?);
    }
    let mut imports = Imports::default();
    files.values_mut().for_each(|file| imports.renumber(file));
    for name in ["app", "worker"] {
        let script = format!("import init from './{name}.js';\ninit();\n");
        files.insert(format!("start-{name}.js"), script.into());
    }
    files.insert("start-lab.js".into(), START_LAB.into());
    let loader = files
        .get_mut(SPLIT_LOADER)
        .context("the splitter wrote no loader")?;
    *loader = for_any_host(str::from_utf8(loader)?)?.into();
    Ok(files)
}

/// Streaming needs the type `application/wasm`, which not every host sends.
fn for_any_host(loader: &str) -> Result<String> {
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

struct Workshop<'a> {
    project: &'a Project,
    tools: &'a WasmTools,
}

impl Workshop<'_> {
    fn compile(&self, package: &str, rustc_flags: &[&str]) -> Result<PathBuf> {
        (self.tools.command(self.project, "cargo"))
            .args(["rustc", "--package", package, "--bin", package])
            .args(["--target", WASM_TARGET, "--profile", PROFILE, "--"])
            .args(rustc_flags)
            .run()?;
        Ok((self.project).target(&format!("wasm/{WASM_TARGET}/{PROFILE}/{package}.wasm")))
    }

    fn bind(&self, module: &Path, name: &str, folder: &Path, flags: &[&str]) -> Result<()> {
        (self.tools.command(self.project, "wasm-bindgen"))
            .args([
                "--target",
                "web",
                "--no-typescript",
                "--remove-name-section",
            ])
            .args([
                "--remove-producers-section",
                "--out-name",
                name,
                "--out-dir",
            ])
            .args([folder, module])
            .args(flags)
            .run()
    }

    /// The worker for speed, and the page for size.
    fn optimise(&self, module: &Path) -> Result<()> {
        let Some(mut wasm_opt) = self.tools.wasm_opt(self.project) else {
            return Ok(());
        };
        let level = if module.ends_with("worker_bg.wasm") {
            "-O3"
        } else {
            "-Oz"
        };
        wasm_opt
            .args([level, "--quiet", "--strip-debug"])
            .args(WASM_FEATURES);
        wasm_opt.arg(module).arg("--output").arg(module).run()
    }
}
