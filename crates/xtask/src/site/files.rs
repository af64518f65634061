//! A folder's files, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read_file(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// Every file in `folder`, at any depth.
pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy();
            files.insert(name.replace('\\', "/"), read_file(&path)?);
        }
    }
    Ok(files)
}

/// Makes `folder` hold these files and no others.
pub fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    fs::create_dir_all(folder)?;
    for (name, contents) in files {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(&file, contents).with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

/// Takes out the files whose names end in `suffix`.
pub fn take_with_suffix(files: &mut Files, suffix: &str) -> Files {
    let matching = files.extract_if(.., |name, _| name.ends_with(suffix));
    matching.collect()
}
