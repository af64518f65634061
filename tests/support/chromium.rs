//! One browser, with its profile and its server.

use std::cell::RefCell;
use std::fs;
use std::time::Duration;

use chromiumoxide::{Browser, BrowserConfig};
use futures::StreamExt;
use serde_json::json;
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

use crate::server::Server;
use crate::{Device, site, variables};

/// How long anything may take. Only a failing test waits it out, so it suits a very busy machine.
pub const TIMEOUT: Duration = Duration::from_secs(30);

const FLAGS: [&str; 4] = [
    "disable-gpu",
    "disable-quic",
    "disable-component-update",
    "no-startup-window",
];

/// Each of these starts a process that no test uses.
const NEEDLESS_FEATURES: &[&str] = &[
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
];

pub struct Chromium {
    pub device: Device,
    pub browser: Browser,
    /// `None` once it has been stopped.
    pub server: RefCell<Option<Server>>,
    pub url: String,
    pub runtime: Runtime,
    _profile: TempDir,
}

impl Chromium {
    pub fn launch(device: Device) -> Self {
        let folder = device.site.clone().unwrap_or_else(site::built);
        let server = Server::start(&folder);
        let profile = profile(&device);
        let shell =
            variables::optional(variables::HEADLESS_SHELL).filter(|_| !device.needs_full_browser);
        let program = shell.map_or_else(|| variables::path(variables::CHROMIUM), Into::into);

        let mut config = BrowserConfig::builder()
            .chrome_executable(program)
            .user_data_dir(profile.path())
            .new_headless_mode()
            .viewport(device.viewport.clone())
            .launch_timeout(TIMEOUT * 2)
            .args(FLAGS)
            .arg(("disable-features", NEEDLESS_FEATURES))
            .arg(("accept-lang", device.language.code()));
        if !device.is_animated {
            config = config.arg("force-prefers-reduced-motion");
        }
        if variables::optional(variables::NO_SANDBOX).is_some() {
            config = config.no_sandbox();
        }

        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .expect("the runtime starts");
        let config = config.build().expect("the options are valid");
        let (browser, connection) = runtime
            .block_on(Browser::launch(config))
            .expect("Chromium starts");
        runtime.spawn(connection.count());
        Self {
            device,
            browser,
            url: server.url.clone(),
            server: RefCell::new(Some(server)),
            runtime,
            _profile: profile,
        }
    }
}

impl Drop for Chromium {
    /// An orderly exit ends the browser's own children before their profile is deleted.
    fn drop(&mut self) {
        let browser = &mut self.browser;
        self.runtime.block_on(async {
            let exit = async { browser.close().await.is_ok() && browser.wait().await.is_ok() };
            if tokio::time::timeout(TIMEOUT, exit).await != Ok(true) {
                browser.kill().await;
            }
        });
    }
}

fn profile(device: &Device) -> TempDir {
    const BLOCK: u8 = 2;
    let profile = TempDir::with_prefix("teratrias-profile-").expect("a temporary folder is made");
    if device.blocks_storage {
        let folder = profile.path().join("Default");
        let preferences =
            json!({ "profile": { "default_content_setting_values": { "cookies": BLOCK } } });
        fs::create_dir(&folder)
            .and_then(|()| fs::write(folder.join("Preferences"), preferences.to_string()))
            .expect("the preferences are written");
    }
    profile
}
