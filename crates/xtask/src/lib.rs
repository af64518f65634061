//! What `cargo xtask` shares with the browser tests.

pub mod host;
pub mod server;

/// The variable that tells the browser tests which built site to serve.
pub const SITE_VARIABLE: &str = "TERATRIAS_SITE";

/// The variable that tells the browser tests where to put screenshots.
pub const SCREENSHOTS_VARIABLE: &str = "TERATRIAS_SCREENSHOTS";

/// The variable that tells the browser tests where axe-core's script is.
pub const AXE_VARIABLE: &str = "TERATRIAS_AXE";
