//! `cargo xtask package`.

use std::fs;
use std::io::{Cursor, Write};

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::project::Project;
use crate::site;
use crate::site::files::{Files, read_folder};
use crate::tools::WasmTools;

/// Builds the site, and zips it with `index.html` at the top, as hosts expect.
pub fn run(project: &Project) -> Result<()> {
    site::build(project, &WasmTools::set_up(project)?)?;
    let site = read_folder(&project.dist())?;
    let archive = project.target("teratrias.zip");
    fs::write(&archive, zip(&site)?)
        .with_context(|| format!("cannot write {}", archive.display()))?;
    println!("{}", archive.display());
    Ok(())
}

fn zip(site: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in site {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zip_unpacks_to_the_site() {
        let site = Files::from(
            [("index.html", "page"), ("release-1/app.js", "script")]
                .map(|(name, text)| (name.into(), text.into())),
        );
        let folder = tempfile::tempdir().unwrap();
        let mut archive = zip::ZipArchive::new(Cursor::new(zip(&site).unwrap())).unwrap();
        archive.extract(&folder).unwrap();
        for (name, contents) in &site {
            assert_eq!(&fs::read(folder.path().join(name)).unwrap(), contents);
        }
    }
}
