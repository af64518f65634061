//! The conditions under which a page is seen, changed while it stays open.

use std::fmt;

use chromiumoxide::cdp::browser_protocol::emulation::{
    MediaFeature, SafeAreaInsets, SetDeviceMetricsOverrideParams, SetEmulatedMediaParams,
    SetSafeAreaInsetsOverrideParams, SetTouchEmulationEnabledParams, SetUserAgentOverrideParams,
};

use crate::{Rect, Tab};

/// A screen's size, what its notch and home bar take, and the size of its text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Viewport {
    width: u16,
    height: u16,
    /// Top, right, bottom and left.
    insets: [u16; 4],
    text_percent: u16,
}

impl Viewport {
    /// A common small phone, on which tours find their way.
    pub const PHONE: Self = Self::new(360, 640);

    /// A laptop. It alone has a mouse.
    pub const LAPTOP: Self = Self::new(1440, 900);

    /// In CSS pixels.
    pub const fn new(width: u16, height: u16) -> Self {
        Self {
            width,
            height,
            insets: [0; 4],
            text_percent: 100,
        }
    }

    /// With this much hidden at the top, right, bottom and left.
    pub const fn notched(self, insets: [u16; 4]) -> Self {
        Self { insets, ..self }
    }

    /// With the root's font size doubled.
    pub const fn with_large_text(self) -> Self {
        Self {
            text_percent: 200,
            ..self
        }
    }

    /// The part that nothing hides.
    pub(crate) fn safe_area(self) -> Rect {
        let [top, right, bottom, left] = self.insets;
        Rect {
            left: left.into(),
            top: top.into(),
            width: (self.width - left - right).into(),
            height: (self.height - top - bottom).into(),
        }
    }
}

impl fmt::Debug for Viewport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let notch = if self.insets == [0; 4] {
            ""
        } else {
            " notched"
        };
        write!(
            out,
            "{}x{}{notch} at {}%",
            self.width, self.height, self.text_percent
        )
    }
}

impl Tab {
    /// Gives a new tab the screen, the language and the preferences of its device.
    pub(crate) fn emulate_device(&self) {
        let device = self.device();
        let Viewport { width, height, .. } = device.viewport;
        self.send(SetDeviceMetricsOverrideParams::new(
            width,
            height,
            1,
            device.has_touch,
        ));
        self.send(SetTouchEmulationEnabledParams::new(device.has_touch));
        self.send(SetUserAgentOverrideParams {
            accept_language: Some(device.language.code().into()),
            ..SetUserAgentOverrideParams::new(self.evaluate::<String>("navigator.userAgent"))
        });
        self.prefer(&[]);
    }

    /// Shows the page in another viewport.
    pub fn set_viewport(&self, viewport: Viewport) {
        if self.viewport.replace(Some(viewport)) == Some(viewport) {
            return;
        }
        let Viewport { width, height, .. } = viewport;
        // A mobile viewport would grow to hold whatever overflows it.
        self.send(SetDeviceMetricsOverrideParams::new(width, height, 1, false));
        self.send(SetTouchEmulationEnabledParams::new(
            width < Viewport::LAPTOP.width,
        ));
        let [top, right, bottom, left] = viewport.insets.map(|inset| Some(inset.into()));
        self.send(SetSafeAreaInsetsOverrideParams::new(SafeAreaInsets {
            top,
            right,
            bottom,
            left,
            ..SafeAreaInsets::default()
        }));
        self.evaluate::<()>(&format!(
            "void (document.documentElement.style.fontSize = '{}%')",
            viewport.text_percent
        ));
        let size = || self.evaluate::<[u16; 2]>("[innerWidth, innerHeight]");
        self.wait("the new size", size, |&seen| seen == [width, height]);
    }

    /// Sets the system's preferences, such as `("forced-colors", "active")`, in place of any before.
    pub fn prefer(&self, features: &[(&str, &str)]) {
        let motion = ("prefers-reduced-motion", "reduce");
        let features = (!self.device().is_animated)
            .then_some(&motion)
            .into_iter()
            .chain(features)
            .map(|&(name, value)| MediaFeature::new(name, value));
        self.send(SetEmulatedMediaParams::builder().features(features).build());
    }
}
