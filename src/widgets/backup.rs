//! A browser may evict its storage. These ask it not to, and offer the player a copy.

use std::sync::Once;

use js_sys::{Array, Reflect};
use leptos::prelude::*;
use teratrias_save::Vault;

use super::Control;
use crate::browser;
use crate::store::Store;
use teratrias_save::messages as saving;

/// Asks once a visit, and only when there is something to keep, since Firefox asks the player in turn.
pub fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        // Plain HTTP has no `navigator.storage`.
        let storage = Reflect::get(&window().navigator(), &"storage".into()).ok();
        let answer = storage.and_then(|storage| browser::call(&storage, "persist", &Array::new()));
        if let Some(answer) = answer {
            let answer = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&answer));
            browser::spawn(async move { _ = answer.await });
        }
    });
}

/// Offers the whole save as a file.
pub fn download_save(store: Store) {
    browser::download("teratrias-save.json", &store.with_vault(Vault::export));
}

/// What a milestone shows.
pub fn backup_offer(store: Store) -> AnyView {
    ask_to_persist();
    let button = Control::new("back-up", saving::BACK_UP).icon("export");
    view! {
        <div class="backup">
            <p class="note">{store.say(saving::BACK_UP_NOTE)}</p>
            {button.button(store, move || download_save(store))}
        </div>
    }
    .into_any()
}
