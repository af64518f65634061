//! What the style sheets need to know.

use leptos::prelude::*;
use teratrias_game::mood::{self, Mood};
use teratrias_game::route::Address;
use teratrias_puzzle::Campaign;
use teratrias_save::{Motion, Theme};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Navigation, Store};
use crate::platform::dom::effect;

/// Keeps the attributes of `<html>` in step with the store.
pub fn mirror_appearance(store: Store, navigation: Navigation) {
    effect(move || {
        let look = (campaign(navigation).or(store.run_set.get())).unwrap_or(Campaign::Classic);
        let motion = if store.reduces_motion() {
            Motion::Reduced
        } else {
            Motion::Full
        };
        let attributes = [
            ("lang", store.language.get().code()),
            ("data-theme", store.settings().theme.name()),
            ("data-motion", motion.name()),
            ("data-campaign", look.name()),
        ];
        let Some(root) = document().document_element() else {
            return;
        };
        for (name, value) in attributes {
            // Setting `lang` restyles every element, even when it stays the same.
            if root.get_attribute(name).as_deref() != Some(value) {
                _ = root.set_attribute(name, value);
            }
        }
        choose_theme_color(store.settings().theme);
    });
}

/// The same for the light, which follows a campaign's total and so needs the save.
pub fn mirror_mood(store: Store, navigation: Navigation) {
    let total = Memo::new(move |_| store.total(campaign(navigation)));
    effect(move || {
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-mood", Mood::of(total.get()).name());
            // Setting this restyles every element, so a new player's is left to the style sheet.
            let (style, chill) = (
                HtmlElement::style(root.unchecked_ref()),
                mood::chill(total.get()),
            );
            _ = match chill {
                0 => style.remove_property("--chill").map(drop),
                _ => style.set_property("--chill", &format!("{chill}%")),
            };
        }
    });
}

fn campaign(navigation: Navigation) -> Option<Campaign> {
    match navigation.address() {
        Ok(Address::Route(route)) => route.campaign(),
        Ok(Address::Link(_) | Address::Coded(_)) | Err(_) => None,
    }
}

/// The page has a `theme-color` for each theme, and the browser's bars take the one whose `media` holds.
fn choose_theme_color(theme: Theme) {
    let media = match theme {
        Theme::System => [
            "(prefers-color-scheme: light)",
            "(prefers-color-scheme: dark)",
        ],
        Theme::Light => ["all", "not all"],
        Theme::Dark => ["not all", "all"],
    };
    for (id, media) in ["light-color", "dark-color"].into_iter().zip(media) {
        if let Some(meta) = document().get_element_by_id(id) {
            _ = meta.set_attribute("media", media);
        }
    }
}
