//! What opens over the editor.

use leptos::prelude::*;

use super::Workshop;
use crate::route::Route;
use crate::screens::help::{bindings, caps};
use crate::screens::level_files::export;
use crate::text::{editor as words, level_files, ui};
use crate::widgets::{Control, Modal, dialog_head, home, share_level};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Help,
    Share,
}

impl Dialog {
    pub fn show(self, shop: Workshop) -> Option<AnyView> {
        let store = shop.desk.store;
        let dismiss = Callback::new(move |()| shop.dialog.set(None));
        let (heading, class, body) = match self {
            Self::Share => {
                let level = shop.desk.editor.read().settled().level()?;
                return Some(share_level(store, &level, level.to_link(), dismiss));
            }
            Self::Menu => (ui::MENU, "menu", menu(shop)),
            Self::Help => (words::HOW_TO_DRAW, "wide", help(shop)),
        };
        let modal = view! {
            <Modal label=store.say(heading) class dismiss>{dialog_head(store, heading, dismiss)} {body}</Modal>
        };
        Some(modal.into_any())
    }
}

fn menu(shop: Workshop) -> AnyView {
    let desk = shop.desk;
    let store = desk.store;
    let sketch = move || desk.editor.read().settled().clone();
    let entry = |action, label, icon, act: Box<dyn Fn() + Send>| {
        Control::new(action, label)
            .icon(icon)
            .button(store, move || {
                shop.dialog.set(None);
                act();
            })
    };
    let export = move || {
        if desk.finished().is_some() {
            export(store, &sketch(), shop.survey.proved_run().as_ref());
        }
    };
    let entries = vec![
        entry(
            "new",
            level_files::NEW_STAGE,
            "plus",
            Box::new(move || store.edit_blank()),
        ),
        entry(
            "duplicate",
            words::DUPLICATE,
            "duplicate",
            Box::new(move || store.edit_anew(sketch())),
        ),
        entry(
            "import",
            level_files::IMPORT_HEADING,
            "import",
            Box::new(move || shop.importer.open()),
        ),
        entry("export", level_files::EXPORT, "export", Box::new(export)),
        entry(
            "guide",
            words::HOW_TO_DRAW,
            "help",
            Box::new(move || shop.dialog.set(Some(Dialog::Help))),
        ),
        Control::new("my-stages", ui::MY_STAGES)
            .icon("folder")
            .link(store, Route::MyStages),
        home().link(store, Route::Title),
    ];
    view! { <div class="stack">{entries}</div> }.into_any()
}

fn help(shop: Workshop) -> AnyView {
    let store = shop.desk.store;
    let keys = words::KEYS
        .into_iter()
        .map(|(keys, effect)| (caps(keys), effect));
    let gestures = words::GESTURES
        .into_iter()
        .map(|(gesture, effect)| (store.say(gesture).into_any(), effect));
    view! { <div class="guide-controls">{bindings(store, keys)} {bindings(store, gestures)}</div> }
        .into_any()
}
