//! A description of page elements.

use std::borrow::Cow;

use super::{Command, Dial, Upload};

type Text = Cow<'static, str>;

/// An element, or with no tag a text. A text is never read as markup.
pub struct Node<A> {
    pub(super) tag: &'static str,
    pub(super) text: Text,
    pub(super) attributes: Vec<(&'static str, Text)>,
    pub(super) children: Vec<Self>,
    pub(super) handler: Option<Handler<A>>,
}

pub(super) enum Handler<A> {
    Click(Command<A>),
    Slide(Dial),
    /// With the most bytes that a file may have.
    Pick(usize, fn(Vec<Upload>) -> A),
}

pub fn tag<A>(tag: &'static str, class: &'static str) -> Node<A> {
    let node = Node {
        tag,
        text: "".into(),
        attributes: Vec::new(),
        children: Vec::new(),
        handler: None,
    };
    node.with_if(!class.is_empty(), "class", class)
}

impl<A> Node<A> {
    pub fn with(mut self, name: &'static str, value: impl Into<Text>) -> Self {
        self.attributes.retain(|(known, _)| *known != name);
        self.attributes.push((name, value.into()));
        self
    }

    pub fn with_if(self, is_so: bool, name: &'static str, value: &'static str) -> Self {
        if is_so { self.with(name, value) } else { self }
    }

    pub fn text(self, text: impl Into<Text>) -> Self {
        self.child(Self {
            text: text.into(),
            ..tag("", "")
        })
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn on_click(self, command: Command<A>) -> Self {
        Self {
            handler: Some(Handler::Click(command)),
            ..self
        }
    }

    pub(super) fn on_slide(self, dial: Dial) -> Self {
        Self {
            handler: Some(Handler::Slide(dial)),
            ..self
        }
    }

    pub(super) fn on_pick(self, largest: usize, action: fn(Vec<Upload>) -> A) -> Self {
        Self {
            handler: Some(Handler::Pick(largest, action)),
            ..self
        }
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(known, _)| *known == name);
        found.map(|(_, value)| &**value)
    }
}
