//! The buttons under the thumb. Each shows what it would do now.

use leptos::prelude::*;
use teratrias_puzzle::{Action, Item, Scene, Status};

use crate::board::item_symbol;
use crate::game::{Aim, natural_action};
use crate::input::Intent;
use crate::screens::help::caps;
use crate::store::{Session, Store};
use crate::text::{Phrase, things, ui};
use crate::widgets::{icon, sprite};

/// How a button looks at one moment.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    label: Phrase,
    icon: &'static str,
    /// Shown in place of the icon.
    item: Option<Item>,
    /// A button that is not ready can still be pressed, and then says why not.
    is_ready: bool,
    is_urged: bool,
    is_aiming: bool,
}

impl Face {
    fn new(label: Phrase, icon: &'static str, is_ready: bool) -> Self {
        Self {
            label,
            icon,
            item: None,
            is_ready,
            is_urged: false,
            is_aiming: false,
        }
    }

    fn aiming() -> Self {
        Self {
            is_aiming: true,
            ..Self::new(ui::CANCEL, "close", true)
        }
    }
}

struct Button {
    action: &'static str,
    key: &'static str,
    intent: Intent,
    face: fn(Session) -> Face,
}

const BUTTONS: [Button; 5] = [
    Button {
        action: "undo",
        key: "Z",
        intent: Intent::Undo,
        face: undo_face,
    },
    Button {
        action: "redo",
        key: "Y",
        intent: Intent::Redo,
        face: redo_face,
    },
    Button {
        action: "throw",
        key: "T",
        intent: Intent::Throw,
        face: throw_face,
    },
    Button {
        action: "use",
        key: "E",
        intent: Intent::Use,
        face: use_face,
    },
    Button {
        action: "primary",
        key: "Space",
        intent: Intent::Natural,
        face: primary_face,
    },
];

fn undo_face(session: Session) -> Face {
    let is_urged = session.state.read().status() == Status::Lost;
    Face {
        is_urged,
        ..Face::new(ui::UNDO, "undo", session.can_undo())
    }
}

fn redo_face(session: Session) -> Face {
    Face::new(ui::REDO, "redo", session.can_redo())
}

fn throw_face(session: Session) -> Face {
    match session.aim.get() {
        Some(Aim::Throw) => Face::aiming(),
        _ => Face::new(ui::THROW, "throw", session.state.read().held().is_some()),
    }
}

fn use_face(session: Session) -> Face {
    if session.aim.get() == Some(Aim::Tool) {
        return Face::aiming();
    }
    let state = session.state.read();
    let item = state.held();
    let is_ready = matches!(item, Some(Item::Tool(_))) || state.preview(Action::Use).is_ok();
    let label = if let Some(Item::Key(_)) = item {
        ui::USE
    } else {
        things::use_verb(item)
    };
    Face {
        item,
        ..Face::new(label, "use", is_ready)
    }
}

fn primary_face(session: Session) -> Face {
    let state = session.state.read();
    let action = natural_action(&state);
    let is_ready = state.preview(action).is_ok();
    let (label, icon, item) = match action {
        Action::Get => (ui::GET, "get", state.item(state.player())),
        Action::Use => (things::use_verb(state.held()), "use", state.held()),
        _ => (ui::PUT, "put", None),
    };
    Face {
        item,
        is_urged: is_ready && item.is_some(),
        ..Face::new(label, icon, is_ready)
    }
}

pub fn controls(store: Store, session: Session) -> AnyView {
    let can_throw = session.state.read_untracked().can_throw();
    let offered = BUTTONS
        .into_iter()
        .filter(|button| can_throw || button.intent != Intent::Throw);
    let buttons = offered.map(
        |Button {
             action,
             key,
             intent,
             face,
         }| {
            let face = Memo::new(move |_| face(session));
            let class = move || {
                let size = if matches!(intent, Intent::Use | Intent::Natural) {
                    " major"
                } else {
                    ""
                };
                format!(
                    "button{size}{}",
                    if face.get().is_urged { " strong" } else { "" }
                )
            };
            let content = move || {
                let face = face.get();
                let picture = face
                    .item
                    .map_or_else(|| icon(face.icon), |item| sprite(&item_symbol(item)));
                (picture, store.say(face.label))
            };
            view! {
                <button
                    class=class
                    data-action=action
                    data-idle=move || !face.get().is_ready
                    data-aiming=move || face.get().is_aiming
                    aria-keyshortcuts=key
                    on:click=move |_| session.dispatch(intent)
                >
                    {content}
                    <kbd aria-hidden="true">{key}</kbd>
                </button>
            }
        },
    );
    view! {
        <div class="controls">{buttons.collect_view()}</div>
        <p class="key-hint">
            {caps("← ↑ ↓ →")} <span>{store.say(ui::MOVE)}</span>
            {caps("R")} <span>{store.say(ui::RESTART)}</span>
            {caps("Esc")} <span>{store.say(ui::MENU)}</span>
        </p>
    }
    .into_any()
}
