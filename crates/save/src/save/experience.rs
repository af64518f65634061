//! What the player has met, and so is not taught again.

use teratrias_game::elements::Element;

use crate::json::text::Textual;

/// Among the names of what was met, this one says that the score has been explained.
const SCORE: &str = "score";

/// It only grows, so two copies merge by taking all that either has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Experience {
    pub(super) met: Names,
    pub(super) declined: Names,
}

impl Experience {
    /// Whether the player has cleared a warm-up or a board with `element`.
    pub fn has_met(&self, element: Element) -> bool {
        self.met.has(element.name())
    }

    /// Notes that a warm-up or a board with these elements was cleared.
    pub fn meet(&mut self, elements: &[Element]) {
        elements.iter().for_each(|it| self.met.add(it.name()));
    }

    /// Whether the player turned down the warm-up for `element`.
    pub fn has_declined(&self, element: Element) -> bool {
        self.declined.has(element.name())
    }

    /// Notes that the warm-ups for these elements were turned down or skipped.
    pub fn decline(&mut self, elements: &[Element]) {
        elements.iter().for_each(|it| self.declined.add(it.name()));
    }

    /// Whether the falling score has been explained.
    pub fn knows_score(&self) -> bool {
        self.met.has(SCORE)
    }

    /// Notes that the falling score was explained.
    pub fn learn_score(&mut self) {
        self.met.add(SCORE);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        other.met.0.iter().for_each(|it| self.met.add(it));
        other.declined.0.iter().for_each(|it| self.declined.add(it));
    }
}

/// They are kept as text, so that the names of a later release are carried along.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Names(Vec<String>);

/// No more than these are kept, so that a bad file cannot take long.
const MAX_NAMES: usize = 200;

impl Names {
    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|it| it == name)
    }

    fn add(&mut self, name: &str) {
        if !name.is_empty() && !self.has(name) && self.0.len() < MAX_NAMES {
            self.0.push(name.to_owned());
        }
    }
}

impl Textual for Names {
    fn from_text(text: &str) -> Option<Self> {
        let mut names = Self::default();
        text.split(' ').for_each(|name| names.add(name));
        Some(names)
    }

    fn to_text(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| self.0.join(" "))
    }
}
