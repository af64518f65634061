//! What a screen owes to the keyboard and to forced colours.

use crate::{CONTROLS, Key, Tab};

/// The controls that are in view and not behind a dialog. The cells of a board or a table, the direction pad, the
/// controls for thumbs and the buttons kept for a screen reader's swipes have keys of their own.
fn reachable() -> String {
    format!(
        "[...(document.querySelector('dialog[open]') ?? document).querySelectorAll({CONTROLS:?})]
            .filter(it => it.checkVisibility({{visibilityProperty: true}}) && !it.matches(':disabled, [data-hold]')
                && !it.parentElement.closest('.board, .pad, .unseen, [data-table] td'))"
    )
}

impl Tab {
    /// A fault if the focus rests on nothing, or on something hidden.
    pub fn focus_fault(&self) -> Option<String> {
        let is_lost: bool = self.evaluate(
            "new Promise(requestAnimationFrame).then(() =>
                document.activeElement == document.body || !document.activeElement.checkVisibility())",
        );
        is_lost.then(|| "nothing has the focus".to_owned())
    }

    /// Presses Tab from top to bottom, and names the controls that it missed or left without a ring.
    /// It leaves the focus where it was.
    pub fn missed_by_tab(&self) -> Vec<String> {
        self.evaluate::<()>("void (window.focusedBefore = document.activeElement)");
        let stops: usize =
            self.evaluate(&format!("(window.unseen = new Set({})).size", reachable()));
        // It starts at the top, since going round by the browser's own controls would pause Time Attack.
        self.evaluate::<()>(
            "(top => {
                (document.querySelector('dialog[open]') ?? document.body).prepend(top);
                top.focus();
                top.remove();
            })(document.createElement('button'))",
        );
        // Beside the controls, the focus stops on the board and on what scrolls.
        for _ in 0..stops + 4 {
            self.press(Key::TAB);
            let left: usize = self.evaluate(
                "(it => {
                    const ring = getComputedStyle(it.closest('label.button') ?? it);
                    if (ring.outlineStyle != 'none' && parseFloat(ring.outlineWidth) >= 2) unseen.delete(it);
                    return unseen.size;
                })(document.activeElement)",
            );
            if left == 0 {
                break;
            }
        }
        self.evaluate::<()>("focusedBefore.focus()");
        self.evaluate("[...unseen].filter(it => it.isConnected).map(it => `no focus ring on ${it.outerHTML.slice(0, 80)}`)")
    }

    /// Forced colours drop shadows and backgrounds, so what those alone told would be gone.
    pub fn forced_colour_faults(&self) -> Vec<String> {
        self.evaluate(&format!(
            "(() => {{
                const look = (it, part) => (style => style.backgroundColor + style.backgroundImage)(getComputedStyle(it, part));
                const all = selector => [...document.querySelectorAll(selector)];
                const canvas = getComputedStyle(document.body).backgroundColor.match(/\\d+, \\d+, \\d+/)[0];
                const name = what => it => `${{what}}: ${{it.outerHTML.slice(0, 80)}}`;
                const grounds = board => ['.ice', '.pit'].flatMap(kind => board.querySelector('.tile' + kind) ?? []);
                return [
                    ...{}.filter(it => it.matches('.button:not(.plain)') && getComputedStyle(it).borderTopStyle == 'none')
                        .map(name('no edge')),
                    ...all('[aria-pressed=true], .aiming, .strong').filter(it => look(it).includes(canvas))
                        .map(name('like any other')),
                    ...all('.board').flatMap(grounds).filter(it => getComputedStyle(it).forcedColorAdjust != 'none')
                        .map(name('like the floor')),
                    ...all('.callout, .meter, .badge').filter(it => getComputedStyle(it).outlineStyle == 'none')
                        .map(name('no edge')),
                ];
            }})()",
            reachable()
        ))
    }
}
