//! The browsers that the tests play in.
//!
//! Each set-up installs what is missing where apt allows it, and otherwise says how to. It returns
//! the environment variables that tell the tests where the programs are.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::cache::Cache;
use super::install;
use crate::process::{self, Run, path_variable, say};
use crate::project::Project;

/// Environment variables, by name.
pub type Variables = Vec<(&'static str, OsString)>;

const CHROMIUM_VARIABLE: &str = "TERATRIAS_CHROMIUM";

const CHROMIUM_NAMES: [&str; 8] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

const FIREFOX_NAMES: [&str; 4] = [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];

/// Chromium without windows and profiles, which is quicker. Its Debian package has the same name.
const HEADLESS_SHELL: &str = "chromium-headless-shell";

const GECKODRIVER_VERSION: &str = "0.37.1";

/// Chromium or Chrome, and a font for the Korean in its screenshots.
pub fn set_up_chromium() -> Result<Variables> {
    if !has_korean_font() {
        offer_with_apt(&["fontconfig", "fonts-noto-cjk"])?;
    }
    let mut variables = Variables::new();
    let chromium = if let Some(name) = path_variable(CHROMIUM_VARIABLE) {
        which::which(&name)
            .with_context(|| format!("{CHROMIUM_VARIABLE} is {name:?}, which is not a program"))?
    } else {
        // Not every distribution has it, and without it the tests are only slower.
        match find_or_install(&[HEADLESS_SHELL], HEADLESS_SHELL) {
            Ok(shell) => variables.push(("TERATRIAS_HEADLESS_SHELL", shell.into())),
            Err(_) => say(format!("Going on without {HEADLESS_SHELL}")),
        }
        find_or_install(&CHROMIUM_NAMES, "chromium").with_context(|| {
            format!("install Chromium or Chrome, or set {CHROMIUM_VARIABLE} to its path")
        })?
    };
    variables.push((CHROMIUM_VARIABLE, chromium.into()));
    variables.extend(is_root().then(|| ("TERATRIAS_NO_SANDBOX", "1".into())));
    Ok(variables)
}

/// Firefox, and geckodriver, which Debian 12 has no package of.
pub fn set_up_firefox(project: &Project) -> Result<Variables> {
    let firefox = find_or_install(&FIREFOX_NAMES, "firefox-esr")?;
    let driver = which::which("geckodriver").or_else(|_| install_geckodriver(project))?;
    Ok(vec![
        ("TERATRIAS_FIREFOX", firefox.into()),
        ("TERATRIAS_GECKODRIVER", driver.into()),
    ])
}

fn install_geckodriver(project: &Project) -> Result<PathBuf> {
    let tool = format!("geckodriver-{GECKODRIVER_VERSION}");
    let folder = Cache::locate()?.get(&tool, |folder| {
        if install::has_micromamba() {
            install::with_micromamba(folder, &[format!("geckodriver={GECKODRIVER_VERSION}")])
        } else {
            let package = format!("geckodriver@{GECKODRIVER_VERSION}");
            install::with_cargo(project, folder, &package, &[])
        }
    })?;
    Ok(folder.join(format!("bin/geckodriver{}", env::consts::EXE_SUFFIX)))
}

/// WebKitGTK with its driver, and `xvfb-run`, which gives it a display.
pub fn set_up_webkit() -> Result<Variables> {
    find_or_install(&["xvfb-run"], "xvfb")?;
    find_or_install(&["xauth"], "xauth")?;
    let driver = find_or_install(&["WebKitWebDriver"], "webkit2gtk-driver")?;
    Ok(vec![("TERATRIAS_WEBKIT_DRIVER", driver.into())])
}

/// The first of the programs that is installed, if need be after installing the Debian `package`.
fn find_or_install(programs: &[&str], package: &str) -> Result<PathBuf> {
    let find = || programs.iter().find_map(|name| which::which(name).ok());
    if find().is_none() {
        offer_with_apt(&[package])?;
    }
    find().with_context(|| format!("{} was not found", programs[0]))
}

/// Installs Debian packages where apt allows it, and otherwise says how to.
pub(super) fn offer_with_apt(packages: &[&str]) -> Result<()> {
    let names = packages.join(" ");
    if which::which("apt-get").is_err() {
        say(format!("The browser tests need what Debian calls: {names}"));
    } else if is_root() {
        say(format!("Installing with apt: {names}"));
        apt(&["update"], &[])?;
        apt(&["install", "--yes"], packages)?;
    } else {
        say(format!(
            "The browser tests need: sudo apt-get update && sudo apt-get install {names}"
        ));
    }
    Ok(())
}

fn apt(arguments: &[&str], packages: &[&str]) -> Result<()> {
    process::command("apt-get")
        .arg("-qq")
        .args(arguments)
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
}

fn has_korean_font() -> bool {
    let fonts = || process::command("fc-list").arg(":lang=ko").read();
    !cfg!(target_os = "linux") || fonts().is_ok_and(|list| !list.is_empty())
}

/// Whether this process is root on Linux, where apt works and Chromium's sandbox does not.
fn is_root() -> bool {
    #[cfg(target_os = "linux")]
    {
        use std::os::unix::fs::MetadataExt;
        std::fs::metadata("/proc/self").is_ok_and(|process| process.uid() == 0)
    }
    #[cfg(not(target_os = "linux"))]
    false
}
