//! Reading the page.

use std::collections::BTreeMap;

use chromiumoxide::layout::Point;
use serde_json::Value;

use crate::Tab;

/// An area of the screen, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[expect(missing_docs, reason = "the fields are named for what they hold")]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// The expression for how many animations have yet to reach their end.
pub(crate) const RUNNING_ANIMATIONS: &str = "document.getAnimations().filter(it =>
    it.playState == 'running' && isFinite(it.effect.getComputedTiming().endTime)).length";

const ROUNDING: f64 = 0.5;

impl Rect {
    /// Whether the two share more than an edge.
    pub fn overlaps(self, other: Self) -> bool {
        let ends_before = |a: Self, b: Self| {
            a.left + a.width <= b.left + ROUNDING || a.top + a.height <= b.top + ROUNDING
        };
        !ends_before(self, other) && !ends_before(other, self)
    }

    /// Whether `inner` lies within this, give or take rounding.
    pub fn contains(self, inner: Self) -> bool {
        inner.left >= self.left - ROUNDING
            && inner.top >= self.top - ROUNDING
            && inner.left + inner.width <= self.left + self.width + ROUNDING
            && inner.top + inner.height <= self.top + self.height + ROUNDING
    }

    pub(crate) fn centre(self) -> Point {
        Point::new(self.left + self.width / 2.0, self.top + self.height / 2.0)
    }
}

impl Tab {
    /// Every attribute of the first element that matches. None, where no element does.
    pub fn attributes(&self, selector: &str) -> BTreeMap<String, String> {
        let selector = Value::from(selector);
        self.read(&format!(
            "Object.fromEntries(Array.from(document.querySelector({selector})?.attributes ?? [], it => [it.name, it.value]))"
        ))
    }

    /// Waits until an element has the attribute `name`, and with this value.
    #[track_caller]
    pub fn expect_attribute(&self, name: &str, value: impl ToString) {
        let value = value.to_string();
        self.wait(
            &format!("{name}={value:?}"),
            || self.attributes(&format!("[{name}]")).remove(name),
            |seen| seen.as_ref() == Some(&value),
        );
    }

    /// Waits until an element that matches is laid out.
    #[track_caller]
    pub fn expect_shown(&self, selector: &str) {
        self.wait(selector, || self.rects(selector), |seen| !seen.is_empty());
    }

    /// Waits until no element that matches is laid out.
    #[track_caller]
    pub fn expect_absent(&self, selector: &str) {
        let wanted = format!("no {selector}");
        self.wait(&wanted, || self.rects(selector), Vec::is_empty);
    }

    /// The rendered text of all the elements that match.
    pub fn text(&self, selector: &str) -> String {
        let selector = Value::from(selector);
        let texts: Vec<String> = self.evaluate(&format!(
            "Array.from(document.querySelectorAll({selector}), element => element.innerText)"
        ));
        texts.join("\n")
    }

    /// Waits until an element that matches says `words`, in any letter case.
    #[track_caller]
    pub fn expect_text(&self, selector: &str, words: &str) {
        self.wait(
            &format!("{words:?} in {selector}"),
            || self.text(selector),
            |seen| seen.to_lowercase().contains(&words.to_lowercase()),
        );
    }

    /// Waits until a notice or an error says `words`.
    #[track_caller]
    pub fn expect_message(&self, words: &str) {
        self.expect_text("[role=status], [role=alert]", words);
    }

    /// Waits until every animation that has an end has reached it.
    #[track_caller]
    pub fn expect_still(&self) {
        let look = || self.evaluate::<usize>(RUNNING_ANIMATIONS);
        self.wait("the animations to end", look, |&count| count == 0);
    }

    /// Waits for a screen that is built over several tasks to be whole.
    #[track_caller]
    pub fn expect_built(&self) {
        let script =
            "document.querySelectorAll('[data-starting], dialog.result:not([open])').length";
        self.wait(
            "the screen to be built",
            || self.evaluate::<usize>(script),
            |&count| count == 0,
        );
    }

    /// Where the elements that match are, leaving out those that are not laid out.
    pub fn rects(&self, selector: &str) -> Vec<Rect> {
        let selector = Value::from(selector);
        self.read(&format!(
            "[...document.querySelectorAll({selector})].filter(it => it.getClientRects().length)
                .map(it => it.getBoundingClientRect().toJSON())"
        ))
    }

    /// The part of the screen that nothing hides.
    pub fn screen(&self) -> Rect {
        self.viewport
            .get()
            .unwrap_or(self.device().viewport)
            .safe_area()
    }
}
