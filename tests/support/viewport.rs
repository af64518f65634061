//! The conditions under which a page is seen, changed while it stays open.

use std::fmt;

use chromiumoxide::cdp::browser_protocol::emulation::{
    MediaFeature, SafeAreaInsets, SetDeviceMetricsOverrideParams, SetEmulatedMediaParams,
    SetSafeAreaInsetsOverrideParams, SetTouchEmulationEnabledParams,
};

use crate::{Rect, Tab};

/// A screen's size, what its notch and home bar take, and the size of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl fmt::Display for Viewport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

impl Tab {
    /// Shows the page in another viewport.
    pub fn set_viewport(&self, viewport: Viewport) {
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
        let features = features
            .iter()
            .map(|&(name, value)| MediaFeature::new(name, value));
        self.send(SetEmulatedMediaParams::builder().features(features).build());
    }
}
