//! What the device prefers, and what the style sheets need to know.

use leptos::prelude::*;
use teratrias_puzzle::Language;
use teratrias_save::Motion;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::Store;
use crate::live;
use crate::{browser, mood};

/// The first of the browser's languages that the game speaks.
pub fn browser_language() -> Language {
    let navigator = window().navigator();
    let listed = navigator
        .languages()
        .into_iter()
        .filter_map(|tag| tag.as_string());
    (navigator.language().into_iter().chain(listed))
        .find_map(|tag| {
            let code = tag.split('-').next()?.to_ascii_lowercase();
            Language::ALL
                .into_iter()
                .find(|language| language.code() == code)
        })
        .unwrap_or(Language::English)
}

pub fn watch_reduced_motion() -> RwSignal<bool> {
    let wants_calm = RwSignal::new(false);
    if let Ok(Some(query)) = window().match_media("(prefers-reduced-motion: reduce)") {
        wants_calm.set(query.matches());
        let watched = query.clone();
        let on_change = Closure::<dyn Fn()>::new(move || wants_calm.set(watched.matches()));
        query.set_onchange(Some(on_change.into_js_value().unchecked_ref()));
    }
    wants_calm
}

/// Keeps the attributes of `<html>` in step with the store.
pub fn mirror_appearance(store: Store) {
    live::effect(move || {
        let motion = if store.reduces_motion() {
            Motion::Reduced
        } else {
            Motion::Full
        };
        let attributes = [
            ("lang", store.language().code()),
            ("data-theme", store.settings().theme.name()),
            ("data-motion", motion.name()),
            ("data-campaign", store.campaign().name()),
            ("data-mood", store.mood().name()),
        ];
        let chill = mood::chill(store.total());
        if let Some(root) = browser::find("html") {
            for (name, value) in attributes {
                // Setting `lang` restyles every element, even when it stays the same.
                if root.get_attribute(name).as_deref() != Some(value) {
                    _ = root.set_attribute(name, value);
                }
            }
            _ = web_sys::HtmlElement::style(&root).set_property("--chill", &format!("{chill}%"));
        }
    });
}
