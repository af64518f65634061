//! The folder that installed tools live in.

use std::fs::{self, File, TryLockError};
use std::path::{self, Path, PathBuf};
use std::{env, io};

use anyhow::{Context, Result};

use crate::process::{path_variable, say};

const OVERRIDE_VARIABLE: &str = "TERATRIAS_TOOLS";

/// Written last, so a folder without it is an install that was cut short.
///
/// Renaming a finished folder would not do: conda packages hold their own absolute path.
const COMPLETE: &str = ".complete";

/// A folder for each version of each tool, shared by every checkout.
pub struct Cache {
    root: PathBuf,
}

impl Cache {
    pub fn locate() -> Result<Self> {
        let root = choose_root(
            path_variable(OVERRIDE_VARIABLE),
            path_variable("XDG_CACHE_HOME"),
            env::home_dir(),
        )
        .with_context(|| format!("there is no home folder: set {OVERRIDE_VARIABLE}"))?;
        Ok(Self {
            root: path::absolute(root)?,
        })
    }

    /// The folder of `tool`, if it is completely installed.
    pub fn find(&self, tool: &str) -> Option<PathBuf> {
        let folder = self.root.join(tool);
        folder.join(COMPLETE).exists().then_some(folder)
    }

    /// The folder of `tool`. Unless it is installed, `install` creates and fills that folder.
    pub fn get(&self, tool: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        if let Some(folder) = self.find(tool) {
            return Ok(folder);
        }
        let _lock = self.lock().with_context(|| {
            let root = self.root.display();
            format!("cannot write to {root}: set {OVERRIDE_VARIABLE} to another folder")
        })?;
        // Whoever held the lock may have installed it.
        if let Some(folder) = self.find(tool) {
            return Ok(folder);
        }
        let folder = self.root.join(tool);
        say(format!("Installing {tool} into {}", folder.display()));
        let attempt = || -> Result<()> {
            if folder.exists() {
                fs::remove_dir_all(&folder)?;
            }
            install(&folder)?;
            Ok(fs::write(folder.join(COMPLETE), "")?)
        };
        attempt().with_context(|| format!("cannot install {tool}"))?;
        Ok(folder)
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.root)?;
        let file = File::create(self.root.join(".lock"))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            say("Waiting for another `cargo xtask` to finish installing");
            file.lock()?;
        }
        Ok(file)
    }
}

fn choose_root(
    chosen: Option<PathBuf>,
    xdg_cache: Option<PathBuf>,
    home: Option<PathBuf>,
) -> Option<PathBuf> {
    chosen.or_else(|| {
        let caches = xdg_cache.filter(|folder| folder.has_root());
        Some(
            caches
                .or(home.map(|home| home.join(".cache")))?
                .join("teratrias/tools"),
        )
    })
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn an_install_cut_short_is_done_again_from_nothing() {
        let home = tempfile::tempdir().unwrap();
        let cache = Cache {
            root: home.path().join("tools"),
        };

        let cut_short = cache.get("tool-1", |folder| {
            fs::create_dir_all(folder.join("half"))?;
            bail!("the network went away")
        });
        assert!(cut_short.is_err());
        assert_eq!(cache.find("tool-1"), None);

        let folder = cache.get("tool-1", |folder| Ok(fs::create_dir(folder)?));
        let folder = folder.unwrap();
        assert!(!folder.join("half").exists());
        let again = cache.get("tool-1", |_| bail!("installed twice"));
        assert_eq!(again.unwrap(), folder);
        assert_eq!(cache.find("tool-2"), None);
    }

    #[test]
    fn the_override_comes_first_then_xdg_then_home() {
        let path = |text: &str| Some(PathBuf::from(text));
        let home = || path("/me");
        assert_eq!(
            choose_root(path("/own"), path("/xdg"), home()),
            path("/own")
        );
        assert_eq!(
            choose_root(None, path("/xdg"), home()),
            path("/xdg/teratrias/tools")
        );
        assert_eq!(
            choose_root(None, path("relative"), home()),
            path("/me/.cache/teratrias/tools")
        );
        assert_eq!(choose_root(None, None, None), None);
    }
}
