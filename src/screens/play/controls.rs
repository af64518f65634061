//! The buttons under the thumb. Each shows what it would do now.

use leptos::prelude::*;
use teratrias_puzzle::{Action, Item, Scene, Status};

use crate::board::item_symbol;
use crate::game::{Aim, natural_action};
use crate::input::Intent;
use crate::live;
use crate::screens::help::caps;
use crate::store::{Session, Store};
use crate::text::{Phrase, advice, modes, things, ui};
use crate::widgets::{icon, sprite};

/// How a button looks at one moment.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    label: Phrase,
    icon: &'static str,
    /// Shown in place of the icon.
    item: Option<Item>,
    tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    /// It would be refused. It can still be pressed, and then says why.
    Idle,
    Ready,
    /// Most likely what the player wants now.
    Urged,
    Aiming,
}

impl Tone {
    fn class(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Ready => "ready",
            Self::Urged => "strong",
            Self::Aiming => "aiming",
        }
    }
}

impl Face {
    fn new(label: Phrase, icon: &'static str, is_ready: bool) -> Self {
        let tone = if is_ready { Tone::Ready } else { Tone::Idle };
        Self {
            label,
            icon,
            item: None,
            tone,
        }
    }

    fn aiming() -> Self {
        Self {
            tone: Tone::Aiming,
            ..Self::new(ui::CANCEL, "close", true)
        }
    }

    fn urged_if(self, is_urged: bool) -> Self {
        let tone = if is_urged { Tone::Urged } else { self.tone };
        Self { tone, ..self }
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
    Face::new(ui::UNDO, "undo", session.can_undo()).urged_if(is_urged)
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
        ..Face::new(label, icon, is_ready)
    }
    .urged_if(item.is_some() && state.status() == Status::Playing)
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
            let is_major = matches!(intent, Intent::Use | Intent::Natural);
            let face = Memo::new(move |_| face(session));
            let class = live::text(move || {
                let size = if is_major { "major" } else { "minor" };
                format!("button {size} {}", face.get().tone.class())
            });
            let content = live::view(move || {
                let face = face.get();
                let picture = face
                    .item
                    .map_or_else(|| icon(face.icon), |item| sprite(&item_symbol(item)));
                Some((picture, store.say(face.label)).into_any())
            });
            view! {
                <button
                    class=class
                    data-action=action
                    aria-keyshortcuts=key
                    on:click=move |_| session.dispatch(intent)
                >
                    {content}
                    <kbd aria-hidden="true">{key}</kbd>
                </button>
            }
        },
    );
    let shortcut = match session.source {
        source if source.is_timed() => Some(("N", modes::SKIP)),
        source => source.is_forgiving().then_some(("H", advice::HINT)),
    };
    view! {
        <div class="controls">{buttons.collect_view()}</div>
        <p class="key-hint">
            {caps("← ↑ ↓ →")} <span>{store.say(ui::MOVE)}</span>
            {caps("R")} <span>{store.say(ui::RESTART)}</span>
            {shortcut.map(|(key, effect)| view! { {caps(key)} <span>{store.say(effect)}</span> })}
            {caps("Esc")} <span>{store.say(ui::MENU)}</span>
        </p>
    }
    .into_any()
}
