//! The name that a result goes under.

use leptos::prelude::*;
use teratrias_game::text::links;
use teratrias_puzzle::MAX_NAME_CHARS;
use web_sys::KeyboardEvent;

use crate::platform::dom::{focus, property};
use crate::store::use_store;

/// It is saved as it is typed, so it is asked for only once.
#[component]
pub fn NameField(#[prop(optional)] is_required: bool) -> impl IntoView {
    let store = use_store();
    let name = untrack(|| store.player_name()).map(|name| name.to_string());
    let is_missing = is_required && name.is_none();
    let keep = move |event| {
        let name = event_target_value(&event).parse().ok();
        store.update(|save| save.profile.name = name);
    };
    let go_on = move |event: KeyboardEvent| {
        if event.key() == "Enter"
            && property(&event, "isComposing").as_bool() != Some(true)
            && let Ok(Some(send)) = document().query_selector(".sharing .strong")
        {
            event.prevent_default();
            focus(&send);
        }
    };
    view! {
        <label class="player-name">
            <span>{store.say(links::YOUR_NAME)}</span>
            <input
                data-action="player-name"
                autocomplete="nickname"
                enterkeyhint="done"
                maxlength=MAX_NAME_CHARS.to_string()
                placeholder=(!is_required).then(|| store.say(links::OPTIONAL))
                aria-required=is_required.to_string()
                autofocus=is_missing
                value=name
                on:input=keep
                on:keydown=go_on
            />
        </label>
    }
}
