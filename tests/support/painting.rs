//! Keeps pages transparent. With no graphics card, painting can take a third of a test's time.
//! A test that needs the pixels asks for them.

use chromiumoxide::cdp::js_protocol::runtime::EvaluateParams;

use crate::Tab;

/// A transparent page is still laid out, and takes input as usual.
const TRANSPARENT: &str = "{
    window.transparent = new CSSStyleSheet();
    transparent.replaceSync('body, dialog, ::backdrop { opacity: 0 }');
    document.adoptedStyleSheets.push(transparent);
}";

impl Tab {
    /// What the screen shows of each element that matches, scaled to `side` by `side` pixels of sRGB.
    pub fn pixels(&self, selector: &str, side: u8) -> Vec<Vec<[u8; 3]>> {
        let png = self.png().expect("the picture is taken");
        self.evaluate(&format!(
            "(async () => {{
                const screen = await createImageBitmap(new Blob([new Uint8Array({png:?})]));
                const canvas = new OffscreenCanvas({side}, {side}).getContext('2d', {{willReadFrequently: true}});
                canvas.imageSmoothingQuality = 'high';
                return [...document.querySelectorAll({selector:?})].map(element => {{
                    const {{x, y, width, height}} = element.getBoundingClientRect();
                    const area = [x, y, width, height].map(length => length * screen.width / innerWidth);
                    canvas.drawImage(screen, ...area, 0, 0, {side}, {side});
                    const {{data}} = canvas.getImageData(0, 0, {side}, {side});
                    return Array.from({{length: data.length / 4}}, (_, at) => [...data.slice(4 * at, 4 * at + 3)]);
                }});
            }})()"
        ))
    }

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
