//! Keeps pages transparent. With no graphics card, painting can take a third of a test's time.

use chromiumoxide::cdp::js_protocol::runtime::EvaluateParams;

use crate::Tab;

/// A transparent page is still laid out, and takes input as usual.
const TRANSPARENT: &str = "{
    window.transparent = new CSSStyleSheet();
    transparent.replaceSync('body, dialog, ::backdrop { opacity: 0 }');
    document.adoptedStyleSheets.push(transparent);
}";

impl Tab {
    /// Keeps each page transparent, from the next load on.
    pub(crate) fn stop_painting(&self) {
        self.on_every_load(TRANSPARENT);
    }

    /// Paints the page for as long as `look` takes.
    pub(crate) fn while_painted<T>(&self, look: impl FnOnce() -> T) -> T {
        self.set_painted(true);
        let seen = look();
        self.set_painted(false);
        seen
    }

    /// A page that has failed may not answer, and is still worth a picture.
    fn set_painted(&self, is_painted: bool) {
        let script = format!("if (window.transparent) transparent.disabled = {is_painted}");
        _ = self.try_send(EvaluateParams::new(script));
    }
}
