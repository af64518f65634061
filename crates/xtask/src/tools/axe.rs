//! axe-core, which the browser tests run in the page. It is never part of the site.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::cache::Cache;
use super::{browsers, install};
use crate::process::{self, Run};

const VERSION: &str = "4.14.1";

const NODE_VERSION: &str = "22";

/// The path of its script, fetched by npm from whichever registry npm is set to use.
pub fn set_up_axe() -> Result<PathBuf> {
    let (cache, tool) = (Cache::locate()?, format!("axe-core-{VERSION}"));
    let folder = match cache.find(&tool) {
        Some(folder) => folder,
        None => {
            let path = process::path_with(set_up_npm(&cache)?)?;
            let npm = which::which_in("npm", Some(&path), ".")
                .context("axe-core is fetched with npm: install Node.js")?;
            cache.get(&tool, |folder| {
                fs::create_dir_all(folder)?;
                process::command(npm)
                    .args(["install", "--no-save", "--ignore-scripts", "--no-audit"])
                    .args(["--no-fund", &format!("axe-core@{VERSION}"), "--prefix"])
                    .arg(folder)
                    .env("PATH", &path)
                    .run()
            })?
        }
    };
    Ok(folder.join("node_modules/axe-core/axe.min.js"))
}

/// The folder that npm is in, unless that is on `PATH`.
fn set_up_npm(cache: &Cache) -> Result<Option<PathBuf>> {
    if which::which("npm").is_ok() {
        return Ok(None);
    }
    if !install::has_micromamba() {
        browsers::offer_with_apt(&["npm"])?;
        return Ok(None);
    }
    let folder = cache.get(&format!("nodejs-{NODE_VERSION}"), |folder| {
        install::with_micromamba(folder, &[format!("nodejs={NODE_VERSION}")])
    })?;
    Ok(Some(folder.join("bin")))
}
