//! `cargo xtask build`.
//!
//! All that changes from release to release goes into one folder, named for its contents. So a page
//! can never get files of two releases, whatever a cache does.

mod imports;
mod modules;
mod offline;
mod page;

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};

pub use self::modules::{PACKAGES, PROFILE};
use self::page::Page;
use crate::process::say;
use crate::project::Project;
use crate::tools::WasmTools;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Builds the release site in `dist/`, and returns its files.
pub fn build(project: &Project, tools: &WasmTools) -> Result<Files> {
    say("Building the site. The first build takes a few minutes.");
    let site = assemble(Page::read(project.root())?, modules::build(project, tools)?);
    let dist = project.dist();
    empty(&dist)?;
    for (name, contents) in &site {
        let file = dist.join(name);
        fs::create_dir_all(file.parent().unwrap_or(&dist))?;
        fs::write(&file, contents).with_context(|| format!("cannot write {}", file.display()))?;
    }
    say(format!("The site is in {}", dist.display()));
    Ok(site)
}

fn assemble(page: Page, mut release: Files) -> Files {
    release.extend(page.styles);
    let mut hasher = DefaultHasher::new();
    (&page.html, &page.copies, &release).hash(&mut hasher);
    let folder = format!("release-{:012x}", hasher.finish() >> 16);

    let html = page.html.replace(page::RELEASE, &folder);
    release.insert(offline::PAGE.into(), html.clone().into());
    let mut site = page.copies;
    site.extend(
        (release.into_iter()).map(|(name, contents)| (format!("{folder}/{name}"), contents)),
    );
    site.insert(
        "service-worker.js".into(),
        offline::service_worker(&folder, &site).into(),
    );
    site.insert("index.html".into(), html.into());
    site
}

/// A file, or all that is in a folder, under its own name.
fn read_files(path: &Path) -> Result<Files> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if !path.is_dir() {
        let contents = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        return Ok(Files::from([(name.into(), contents)]));
    }
    let mut files = Files::new();
    for entry in fs::read_dir(path)? {
        let inside = read_files(&entry?.path())?.into_iter();
        files.extend(inside.map(|(inner, contents)| (format!("{name}/{inner}"), contents)));
    }
    Ok(files)
}

fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    Ok(fs::create_dir_all(folder)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_change_names_a_new_release() {
        let release = |html: &str, style: &str, copy: &str, module: &str| {
            let file = |contents: &str| Files::from([("file".into(), contents.into())]);
            let page = Page {
                html: format!("{}{html}", page::RELEASE),
                styles: Files::from([("style.css".into(), style.into())]),
                copies: file(copy),
            };
            let site = assemble(page, file(module));
            let folder =
                String::from_utf8(site["index.html"][.."release-".len() + 12].into()).unwrap();
            assert_eq!(site[&format!("{folder}/file")], module.as_bytes());
            folder
        };
        let first = release("", "", "", "");
        assert_eq!(first, release("", "", "", ""));
        let others = [
            release("x", "", "", ""),
            release("", "x", "", ""),
            release("", "", "x", ""),
            release("", "", "", "x"),
        ];
        assert!(!others.contains(&first));
    }
}
