//! Facts about the machine.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

/// The variable that names the browser to test with.
pub const CHROMIUM_VARIABLE: &str = "TERATRIAS_CHROMIUM";

/// The program of [`headless_shell`], and its Debian package.
pub const HEADLESS_SHELL: &str = "chromium-headless-shell";

const USUAL_BROWSERS: [&str; 8] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

/// The browser that [`CHROMIUM_VARIABLE`] names, or else any installed Chromium or Chrome.
pub fn chromium() -> Result<Option<PathBuf>> {
    match env::var_os(CHROMIUM_VARIABLE).filter(|name| !name.is_empty()) {
        Some(name) => which::which(&name)
            .map(Some)
            .with_context(|| format!("{CHROMIUM_VARIABLE} is {name:?}, which is not a program")),
        None => Ok(USUAL_BROWSERS
            .into_iter()
            .find_map(|name| which::which(name).ok())),
    }
}

/// Chromium without its windows and profiles, which runs the tests in two thirds of the time.
/// `None` if it is missing, or [`CHROMIUM_VARIABLE`] names a browser.
pub fn headless_shell() -> Option<PathBuf> {
    let is_chosen = env::var_os(CHROMIUM_VARIABLE).is_some_and(|name| !name.is_empty());
    which::which(HEADLESS_SHELL).ok().filter(|_| !is_chosen)
}

/// Any installed Firefox.
pub fn firefox() -> Option<PathBuf> {
    let usual = [
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ];
    usual.into_iter().find_map(|name| which::which(name).ok())
}

/// Whether this process is root on Linux, where apt works and Chromium's sandbox does not.
pub fn is_root() -> bool {
    #[cfg(target_os = "linux")]
    {
        use std::os::unix::fs::MetadataExt;
        std::fs::metadata("/proc/self").is_ok_and(|process| process.uid() == 0)
    }
    #[cfg(not(target_os = "linux"))]
    false
}
