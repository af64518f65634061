//! Not painting. With no graphics card, painting can take a third of a test's processor time.

use chromiumoxide::cdp::js_protocol::runtime::EvaluateParams;

use crate::Tab;

/// A clear page is laid out and takes input as ever.
const VEIL: &str = "{
    window.veil = new CSSStyleSheet();
    veil.replaceSync('body, dialog, ::backdrop { opacity: 0 }');
    document.adoptedStyleSheets.push(veil);
}";

impl Tab {
    /// Keeps each page clear, from the next load on.
    pub(crate) fn veil(&self) {
        self.on_every_load(VEIL);
    }

    /// Paints the page for as long as `look` takes.
    pub(crate) fn unveiled<T>(&self, look: impl FnOnce() -> T) -> T {
        self.lift_veil(true);
        let seen = look();
        self.lift_veil(false);
        seen
    }

    /// A page that has failed may not answer, and is still worth a picture.
    fn lift_veil(&self, is_lifted: bool) {
        let script = format!("if (window.veil) veil.disabled = {is_lifted}");
        _ = self.try_send(EvaluateParams::new(script));
    }
}
