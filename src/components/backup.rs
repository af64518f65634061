//! A browser may clear its storage, so the game offers the player a copy.

use leptos::prelude::*;
use teratrias_save::{SaveStore, messages};

use super::Button;
use crate::platform::{files, storage};
use crate::store::{Store, use_store};

pub fn download_save(store: Store) {
    let text = store.with_save_store(SaveStore::export);
    files::download("teratrias-save.json", &text);
}

/// Shown at a milestone.
#[component]
pub fn BackupOffer() -> impl IntoView {
    let store = use_store();
    storage::ask_to_persist();
    view! {
        <div class="backup">
            <p class="note">{store.say(messages::BACK_UP_NOTE)}</p>
            <Button action="back-up" label=messages::BACK_UP icon="export" on_press=move || download_save(store) />
        </div>
    }
}
