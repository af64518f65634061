//! Export, import and reset.

use leptos::html::Textarea;
use leptos::prelude::*;
use teratrias_save::{MAX_IMPORT_BYTES, ReadError, Vault};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use crate::browser;
use crate::live;
use crate::store::Store;
use crate::widgets::{Confirm, Control, download_save};
use teratrias_save::messages as saving;

/// What the last button did, or why it could not.
type Message = Result<String, String>;

fn refusal(store: Store, cause: &str) -> Message {
    Err(store.fill(saving::NOT_IMPORTED, &[&cause]))
}

fn import_text(store: Store, text: &str) -> Message {
    match store.with_vault(|vault| vault.import(text)) {
        Ok(improved) => Ok(store.fill(saving::IMPORTED, &[&improved])),
        Err(error) => refusal(store, &saving::cause(&error, store.language())),
    }
}

async fn import_file(store: Store, file: File) -> Message {
    if file.size() > MAX_IMPORT_BYTES as f64 {
        return refusal(
            store,
            &saving::cause(&ReadError::TooLarge, store.language()),
        );
    }
    match JsFuture::from(file.text())
        .await
        .ok()
        .and_then(|text| text.as_string())
    {
        Some(text) => import_text(store, &text),
        None => refusal(store, store.say(saving::UNREADABLE_FILE)),
    }
}

#[component]
pub fn Transfer() -> impl IntoView {
    let store = Store::get();
    let text_box = NodeRef::<Textarea>::new();
    let message = RwSignal::new(None::<Message>);
    let is_asking = RwSignal::new(false);

    let export_file = move || download_save(store);
    let export_text = move || {
        if let Some(text_box) = text_box.get_untracked() {
            text_box.set_value(&store.with_vault(Vault::export));
            _ = text_box.focus();
            text_box.select();
            message.set(Some(Ok(store.fill(saving::EXPORTED, &[]))));
        }
    };
    let import_pasted = move || {
        let text = text_box.get_untracked().map(|text_box| text_box.value());
        message.set(Some(match text.filter(|text| !text.trim().is_empty()) {
            Some(text) => import_text(store, &text),
            None => refusal(store, store.say(saving::NO_TEXT)),
        }));
    };
    let import_picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            browser::spawn(
                async move { _ = message.try_set(Some(import_file(store, file).await)) },
            );
        }
        // Otherwise picking the same file again would be no change.
        input.set_value("");
    };
    let reset = Callback::new(move |is_sure| {
        is_asking.set(false);
        if is_sure {
            store.with_vault(Vault::reset);
            message.set(Some(Ok(store.fill(saving::ERASED, &[]))));
        }
    });
    let damaged = store.with_vault(|vault| vault.damaged_texts());
    let rescue = (!damaged.is_empty()).then(|| {
        let download = move || _ = browser::download("teratrias-damaged.txt", &damaged.join("\n"));
        Control::new("export-damaged", saving::EXPORT_DAMAGED).button(store, download)
    });
    let report = live::view(move || {
        let (role, sign, words) = match message.get()? {
            Ok(done) => ("status", "plus", done),
            Err(why) => ("alert", "minus", why),
        };
        Some(view! { <p role=role data-sign=sign>{words}</p> }.into_any())
    });
    let question = live::view(move || {
        let detail = is_asking
            .get()
            .then(|| store.fill(saving::RESET_NOTE, &[]))?;
        let (question, verb) = (saving::RESET_TITLE, saving::ERASE);
        Some(view! { <Confirm question detail verb answer=reset /> }.into_any())
    });

    view! {
        <section class="settings card">
            <h2>{store.say(saving::HEADING)}</h2>
            <p class="note">{store.say(saving::NOTE)} " " {store.say(saving::IMPORT_NOTE)}</p>
            <div class="buttons">
                {Control::new("export-file", saving::EXPORT_FILE).button(store, export_file)}
                {Control::new("export-text", saving::EXPORT_TEXT).button(store, export_text)}
            </div>
            <textarea
                node_ref=text_box
                aria-label=store.say(saving::TEXT)
                placeholder=store.say(saving::PASTE_HERE)
                spellcheck="false"
            ></textarea>
            <div class="buttons">
                <label class="button">
                    {store.say(saving::IMPORT_FILE)}
                    <input class="unseen" type="file" data-action="import-file" on:change=import_picked />
                </label>
                {Control::new("import-text", saving::IMPORT_TEXT).button(store, import_pasted)}
            </div>
            {report}
            {rescue}
            {Control::new("reset", saving::RESET).danger().button(store, move || is_asking.set(true))}
        </section>
        {question}
    }
}
