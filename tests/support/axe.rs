//! axe-core, the accessibility checker.

use std::fs;

use crate::{Tab, variables};

/// axe gives up on the contrast of any text over a gradient, which here would be nearly all of it.
/// So the faint graph paper is lifted while it looks. It also takes a fixed screen to be clipped
/// away by a root that hides its overflow, and would judge none of its text.
const AUDIT: &str = "(async () => {
    const plain = new CSSStyleSheet();
    plain.replaceSync('body::before { display: none } :root { overflow: visible !important }');
    document.adoptedStyleSheets.push(plain);
    const {violations, passes} = await axe.run({preload: false, resultTypes: ['violations']});
    document.adoptedStyleSheets.pop();
    if (!passes.some(({id}) => id == 'color-contrast')) return ['no contrast was judged'];
    return violations.flatMap(({id, nodes}) => nodes
        .filter(({impact}) => impact == 'serious' || impact == 'critical')
        .map(({target, failureSummary}) => `${id} at ${target}: ${failureSummary.replace(/\\s+/g, ' ')}`));
})()";

impl Tab {
    /// The serious and critical faults that axe-core finds on the page.
    pub fn axe_faults(&self) -> Vec<String> {
        if self.evaluate("!window.axe") {
            let file = variables::path(variables::AXE);
            let script = fs::read_to_string(file).expect("axe-core can be read");
            self.evaluate::<()>(&format!("{script}\n;undefined"));
        }
        self.while_painted(|| self.evaluate(AUDIT))
    }
}
