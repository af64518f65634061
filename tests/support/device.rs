//! What the player plays on.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use chromiumoxide::handler::viewport::Viewport;
use teratrias_puzzle::Language;

use crate::Tab;
use crate::chromium::Chromium;

/// A screen, and the settings of the browser on it.
#[derive(Clone, Debug)]
pub struct Device {
    pub(crate) viewport: Viewport,
    pub(crate) language: Language,
    pub(crate) blocks_storage: bool,
    pub(crate) is_animated: bool,
    pub(crate) is_painted: bool,
    pub(crate) is_slow: bool,
    pub(crate) needs_full_browser: bool,
    /// The folder to serve, if not the built site.
    pub(crate) site: Option<PathBuf>,
}

impl Device {
    /// A small laptop with a keyboard and a mouse.
    pub fn desktop() -> Self {
        Self {
            viewport: Viewport {
                width: 1024,
                height: 640,
                ..Viewport::default()
            },
            language: Language::English,
            blocks_storage: false,
            is_animated: false,
            is_painted: false,
            is_slow: false,
            needs_full_browser: false,
            site: None,
        }
    }

    /// A touch screen of this many CSS pixels.
    pub fn phone(width: u32, height: u32) -> Self {
        Self {
            viewport: Viewport {
                width,
                height,
                device_scale_factor: Some(1.0),
                emulating_mobile: true,
                is_landscape: width > height,
                has_touch: true,
            },
            ..Self::desktop()
        }
    }

    /// Sets the language that the browser asks pages for.
    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Lets the game animate. Otherwise the device asks for reduced motion, which needs fewer frames.
    pub fn animated(self) -> Self {
        Self {
            is_animated: true,
            ..self
        }
    }

    /// Paints every frame, as a benchmark needs. Otherwise the page is clear but for screenshots.
    pub fn painted(self) -> Self {
        Self {
            is_painted: true,
            ..self
        }
    }

    /// Turns on the browser's setting that forbids sites to keep data.
    pub fn blocking_storage(self) -> Self {
        Self {
            blocks_storage: true,
            ..self.in_full_browser()
        }
    }

    /// Does without the quicker headless shell, which has no settings and installs no app.
    pub fn in_full_browser(self) -> Self {
        Self {
            needs_full_browser: true,
            ..self
        }
    }

    /// Makes its CPU and its network those of a cheap phone on a poor line.
    pub fn slow(self) -> Self {
        Self {
            is_slow: true,
            ..self
        }
    }

    /// Has its server serve `folder` in place of the built site.
    pub fn visiting(self, folder: &Path) -> Self {
        Self {
            site: Some(folder.to_owned()),
            ..self
        }
    }

    /// Starts the browser, with nothing loaded.
    pub fn blank_tab(self) -> Tab {
        Tab::blank(Rc::new(Chromium::launch(self)))
    }

    /// Starts the browser and opens a route, such as `#/stage/7`.
    pub fn open(self, route: &str) -> Tab {
        Tab::open(Rc::new(Chromium::launch(self)), route)
    }
}
