//! Keeps part of the page as a [`Node`] describes it.
//!
//! A few menus need no more than this, and Leptos would add 50 KB to the download.

use std::mem;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use super::node::Handler;
use super::{Node, document, tag};

const SVG: &str = "http://www.w3.org/2000/svg";

/// A node of the page, and the description that it was last given.
pub struct Mounted<A> {
    live: web_sys::Node,
    shown: Node<A>,
    children: Vec<Self>,
}

impl<A> Mounted<A> {
    /// An empty element with this tag, or with none an empty text.
    pub fn create(kind: &'static str) -> Option<Self> {
        let live = match kind {
            "" => document()?.create_text_node("").into(),
            "svg" | "use" => document()?.create_element_ns(Some(SVG), kind).ok()?.into(),
            _ => document()?.create_element(kind).ok()?.into(),
        };
        Some(Self {
            live,
            shown: tag(kind, ""),
            children: Vec::new(),
        })
    }

    pub fn element(&self) -> &Element {
        self.live.unchecked_ref()
    }

    pub fn update(&mut self, mut node: Node<A>) {
        if node.text != self.shown.text {
            self.live.set_node_value(Some(&node.text));
        }
        for (name, _) in &self.shown.attributes {
            if node.attribute(name).is_none() {
                _ = self.element().remove_attribute(name);
            }
        }
        for (name, value) in &node.attributes {
            if self.shown.attribute(name) != Some(value) {
                _ = self.element().set_attribute(name, value);
                // Once a slider has been moved, it no longer follows its attribute.
                if *name == "value" {
                    self.live
                        .unchecked_ref::<HtmlInputElement>()
                        .set_value(value);
                }
            }
        }
        self.update_children(mem::take(&mut node.children));
        self.shown = node;
    }

    fn update_children(&mut self, nodes: Vec<Node<A>>) {
        for surplus in self.children.drain(nodes.len().min(self.children.len())..) {
            _ = self.live.remove_child(&surplus.live);
        }
        for (index, node) in nodes.into_iter().enumerate() {
            if let Some(child) = self
                .children
                .get_mut(index)
                .filter(|child| child.can_become(&node))
            {
                child.update(node);
            } else if let Some(mut fresh) = Self::create(node.tag) {
                fresh.update(node);
                self.put(index, fresh);
            }
        }
    }

    /// An element with another `data-key` is made afresh, so that its animation plays.
    fn can_become(&self, node: &Node<A>) -> bool {
        self.shown.tag == node.tag && self.shown.attribute("data-key") == node.attribute("data-key")
    }

    fn put(&mut self, index: usize, fresh: Self) {
        if let Some(old) = self.children.get_mut(index) {
            _ = self.live.replace_child(&fresh.live, &old.live);
            *old = fresh;
        } else {
            _ = self.live.append_child(&fresh.live);
            self.children.push(fresh);
        }
    }

    /// That of the innermost element that holds `target` and has one.
    pub fn handler(&self, target: &web_sys::Node) -> Option<&Handler<A>> {
        let inner = self
            .children
            .iter()
            .find(|child| child.live.contains(Some(target)));
        inner
            .and_then(|child| child.handler(target))
            .or(self.shown.handler.as_ref())
    }
}
