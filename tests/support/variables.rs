//! The environment variables that the tests read. `cargo xtask` sets most of them.

use std::env;
use std::path::PathBuf;

/// The built site. It is never guessed, since a `dist/` from older code would pass or fail falsely.
pub const SITE: &str = "TERATRIAS_SITE";
/// The command line, built from the same source.
pub const COMMAND: &str = "TERATRIAS_COMMAND";
/// The folder for screenshots.
pub const SCREENSHOTS: &str = "TERATRIAS_SCREENSHOTS";
/// axe-core's script.
pub const AXE: &str = "TERATRIAS_AXE";
/// The `data.json` of browser-compat-data.
pub const COMPAT_DATA: &str = "TERATRIAS_COMPAT_DATA";
/// Chromium or Chrome.
pub const CHROMIUM: &str = "TERATRIAS_CHROMIUM";
/// Chromium's quicker headless shell, if it is to be used.
pub const HEADLESS_SHELL: &str = "TERATRIAS_HEADLESS_SHELL";
/// Set for root, as whom Chromium starts only without its sandbox.
pub const NO_SANDBOX: &str = "TERATRIAS_NO_SANDBOX";
/// Firefox.
pub const FIREFOX: &str = "TERATRIAS_FIREFOX";
/// Firefox's WebDriver server.
pub const GECKODRIVER: &str = "TERATRIAS_GECKODRIVER";
/// WebKitGTK's WebDriver server.
pub const WEBKIT_DRIVER: &str = "TERATRIAS_WEBKIT_DRIVER";
/// Set if the exhaustive checks are to run whole.
pub const FULL: &str = "TERATRIAS_FULL";

/// An empty variable counts as unset.
pub fn optional(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

#[track_caller]
pub fn path(name: &str) -> PathBuf {
    let Some(path) = optional(name) else {
        panic!("{name} is not set: run these tests with `cargo xtask test`");
    };
    path.into()
}
