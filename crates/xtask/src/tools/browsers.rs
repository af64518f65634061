//! The browsers for the tests, and fonts for their Korean.

use anyhow::{Result, ensure};

use crate::host::{self, CHROMIUM_VARIABLE, HEADLESS_SHELL};
use crate::process::{self, Run, say};

/// Installs what is missing where apt allows it, and otherwise says how to.
pub fn set_up_chromium() -> Result<()> {
    let mut missing = Vec::new();
    if host::chromium()?.is_none() {
        missing.push("chromium");
    }
    if !has_korean_font() {
        missing.extend(["fontconfig", "fonts-noto-cjk"]);
    }
    if !missing.is_empty() {
        offer_with_apt(&missing)?;
    }
    // Not every distribution has it, and without it the tests are only slower.
    if which::which(HEADLESS_SHELL).is_err() && offer_with_apt(&[HEADLESS_SHELL]).is_err() {
        say(format!("Going on without {HEADLESS_SHELL}"));
    }
    // Without the font only the screenshots suffer.
    ensure!(
        host::chromium()?.is_some(),
        "no Chromium or Chrome was found: install one, or set {CHROMIUM_VARIABLE} to its path"
    );
    Ok(())
}

/// The same for Firefox.
pub fn set_up_firefox() -> Result<()> {
    if host::firefox().is_none() {
        offer_with_apt(&["firefox-esr"])?;
    }
    ensure!(host::firefox().is_some(), "no Firefox was found");
    Ok(())
}

/// Installs Debian packages where apt allows it, and otherwise says how to.
pub(super) fn offer_with_apt(packages: &[&str]) -> Result<()> {
    let names = packages.join(" ");
    if which::which("apt-get").is_err() {
        say(format!("The browser tests need what Debian calls: {names}"));
    } else if host::is_root() {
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

fn has_korean_font() -> bool {
    let fonts = || process::command("fc-list").arg(":lang=ko").read();
    !cfg!(target_os = "linux") || fonts().is_ok_and(|list| !list.is_empty())
}

fn apt(arguments: &[&str], packages: &[&str]) -> Result<()> {
    process::command("apt-get")
        .arg("-qq")
        .args(arguments)
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
}
