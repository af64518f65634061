//! The page as assistive technology has it: Chromium's accessibility tree, and nothing else.

use chromiumoxide::cdp::browser_protocol::dom::{BackendNodeId, ResolveNodeParams};
use chromiumoxide::cdp::js_protocol::runtime::CallFunctionOnParams;
use chromiumoxide::types::MethodId;
use chromiumoxide::{Command, Method};
use serde::Serialize;
use serde_json::Value;

use crate::Tab;

/// What Chromium does for a screen reader's press: the events of a click, with no pointer behind them.
const DEFAULT_ACTION: &str = "function() {
    this.focus();
    for (const type of ['mousedown', 'mouseup']) this.dispatchEvent(new MouseEvent(type, {bubbles: true}));
    this.click();
}";

/// Untyped, because Chromium names properties that chromiumoxide's types do not know.
#[derive(Debug, Serialize)]
struct GetTree {}

impl Method for GetTree {
    fn identifier(&self) -> MethodId {
        "Accessibility.getFullAXTree".into()
    }
}

impl Command for GetTree {
    type Response = Value;
}

/// A node of the accessibility tree.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the fields are named for what they hold")]
pub struct Accessible {
    pub role: String,
    pub name: String,
    pub description: String,
    pub is_focused: bool,
    element: Option<i64>,
    /// What it says, if it is a live region.
    live_text: Option<String>,
}

fn text(field: &Value) -> String {
    field["value"].as_str().unwrap_or_default().to_owned()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn words_in(node: &Value, nodes: &[Value]) -> String {
    if text(&node["role"]) == "StaticText" {
        return text(&node["name"]);
    }
    let children = nodes
        .iter()
        .filter(|other| other["parentId"] == node["nodeId"]);
    children.map(|child| words_in(child, nodes)).collect()
}

impl Tab {
    fn accessibles(&self) -> Vec<Accessible> {
        let tree = self.send(GetTree {});
        let nodes = list(&tree["nodes"]);
        let describe = |node: &Value| {
            let property = |name| {
                list(&node["properties"])
                    .iter()
                    .find(|it| it["name"] == name)
            };
            Accessible {
                role: text(&node["role"]),
                name: text(&node["name"]),
                description: text(&node["description"]),
                is_focused: property("focused").is_some_and(|it| it["value"]["value"] == true),
                element: node["backendDOMNodeId"].as_i64(),
                live_text: property("live").map(|_| words_in(node, nodes)),
            }
        };
        nodes
            .iter()
            .filter(|node| node["ignored"] == false)
            .map(describe)
            .collect()
    }

    /// Waits for a node with this role, whose name begins with `name`.
    #[track_caller]
    pub fn accessible(&self, role: &str, name: &str) -> Accessible {
        let is_it = |node: &Accessible| node.role == role && node.name.trim().starts_with(name);
        let look = || self.accessibles().into_iter().find(is_it);
        let node = self.wait(&format!("the {role} {name:?}"), look, Option::is_some);
        node.expect("the wait ends on a node")
    }

    /// Presses the button of this name as a screen reader does, wherever and however it is drawn.
    #[track_caller]
    pub fn invoke(&self, name: &str) {
        let element = self.accessible("button", name).element;
        let node = self.send(ResolveNodeParams {
            backend_node_id: element.map(BackendNodeId::new),
            ..ResolveNodeParams::default()
        });
        self.send(CallFunctionOnParams {
            object_id: node.object.object_id,
            ..CallFunctionOnParams::new(DEFAULT_ACTION)
        });
    }

    /// What the live regions say in answer to `act`.
    #[track_caller]
    pub fn hear(&self, act: impl FnOnce()) -> String {
        let said = || {
            self.accessibles()
                .into_iter()
                .filter_map(|node| node.live_text)
        };
        let before: Vec<_> = said().collect();
        act();
        let news = || {
            said()
                .filter(|words| !words.is_empty() && !before.contains(words))
                .collect::<String>()
        };
        self.wait("an announcement", news, |news| !news.is_empty())
            .trim()
            .to_owned()
    }
}
