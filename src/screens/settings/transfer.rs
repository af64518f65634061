//! Exporting, importing and erasing the save.

use leptos::html::Textarea;
use teratrias_game::text::browser;
use teratrias_puzzle::Language;
use teratrias_save::{
    ImportReport, LinkedSave, MAX_IMPORT_BYTES, ReadError, SaveStore, TransferError, messages,
};
use web_sys::File;

use super::departure::{DEPARTURE, DepartureDialogs};
use crate::platform::dom::{focus_in_view, spawn};
use crate::platform::files::{self, FileError, TextFile};
use crate::platform::storage;
use crate::screens::prelude::*;

const ERASE: DialogId = DialogId("erase");

/// What the last button did, or why it could not. It is put in words only as it is shown.
#[derive(Clone)]
pub enum Message {
    Done(Phrase),
    Downloaded(TextFile),
    Imported(ImportReport),
    NoText(Phrase),
    Refused(ReadError),
    BadLink(TransferError),
}

impl Message {
    /// Merges in what a link held, and says how that went.
    pub fn of_merging(linked: &LinkedSave, store: Store) -> Self {
        let report = store.with_save_store(|save_store| save_store.import(linked.export()));
        report.map_or_else(Self::Refused, Self::Imported)
    }
}

#[component]
pub fn Transfer(message: RwSignal<Option<Message>>) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let text_box = NodeRef::<Textarea>::new();
    let tell = move |news| _ = message.try_set(Some(news));
    let export_text = move || {
        if let Some(text_box) = text_box.get_untracked() {
            text_box.set_value(&store.with_save_store(SaveStore::export));
            focus_in_view(&text_box);
            text_box.select();
            tell(Message::Done(messages::EXPORTED));
        }
    };
    let import = move |read: fn(&mut SaveStore, &str) -> Result<ImportReport, ReadError>,
                       text: &str| {
        match LinkedSave::find(text) {
            Some(Ok(linked)) => Message::of_merging(&linked, store),
            Some(Err(error)) => Message::BadLink(error),
            None => store
                .with_save_store(|save_store| read(save_store, text))
                .map_or_else(Message::Refused, Message::Imported),
        }
    };
    let import_pasted = move || {
        let text = text_box.get_untracked().map(|text_box| text_box.value());
        let text = text.unwrap_or_default();
        tell(if text.trim().is_empty() {
            Message::NoText(messages::NO_TEXT)
        } else {
            import(SaveStore::import_pasted, &text)
        });
    };
    let import_picked = Callback::new(move |picked: Vec<File>| {
        spawn(async move {
            let Some(file) = picked.first() else { return };
            tell(match files::read_json(file, MAX_IMPORT_BYTES).await {
                Ok(text) => import(SaveStore::import, &text),
                Err(FileError::TooLarge) => Message::Refused(ReadError::TooLarge),
                Err(FileError::Unreadable) => Message::NoText(messages::UNREADABLE_FILE),
            });
        });
    });
    let erase = move || {
        store.with_save_store(SaveStore::reset);
        tell(Message::Done(messages::ERASED));
    };
    let download = move |file: TextFile| {
        file.download();
        tell(Message::Downloaded(file));
    };
    let read_damaged = move || store.with_save_store(|save_store| save_store.damaged_texts());
    let damaged = RwSignal::new(read_damaged());
    let look_again = move || set_if_changed(damaged, &read_damaged());
    on_stored_change(move |_| look_again());
    Effect::watch(
        move || store.problems().track(),
        move |_, _, _| look_again(),
        false,
    );
    let download_damaged = move || {
        download(TextFile {
            name: "teratrias-damaged.txt".into(),
            text: damaged.read_untracked().join("\n"),
        });
    };

    view! {
        <section class="settings card">
            <h2>{store.say(messages::HEADING)}</h2>
            <p class="note">{store.say(messages::NOTE)} " " {store.say(messages::IMPORT_NOTE)}</p>
            {storage::is_safari_tab().then(|| view! { <p class="note">{store.say(browser::SAFARI_ERASES)} " " {store.say(browser::SAFARI_APP)}</p> })}
            <Button action="transfer" label=messages::TO_DEVICE icon="share" on_press=move || navigation.open_dialog(DEPARTURE) />
            <div class="buttons">
                <Button action="export-file" label=messages::EXPORT_FILE on_press=move || download(save_file(store)) />
                <Button action="export-text" label=messages::EXPORT_TEXT on_press=export_text />
            </div>
            <textarea node_ref=text_box aria-label=store.say(messages::TEXT) placeholder=store.say(messages::PASTE_HERE) spellcheck="false"></textarea>
            <div class="buttons">
                <FilePicker label=messages::IMPORT_FILE on_pick=import_picked />
                <Button action="import-text" label=messages::IMPORT_TEXT on_press=import_pasted />
            </div>
            {move || message.get().map(|message| view! { <Report message language=store.language() /> })}
            <Show when=move || !damaged.read().is_empty()>
                <Button action="export-damaged" label=messages::EXPORT_DAMAGED on_press=download_damaged />
            </Show>
            <Button action="reset" label=messages::RESET look=Look::Danger on_press=move || navigation.open_dialog(ERASE) />
        </section>
        <DepartureDialogs />
        <Confirm id=ERASE question=messages::RESET_TITLE detail=store.say(messages::RESET_NOTE) verb=messages::ERASE on_confirm=erase />
    }
}

#[component]
pub fn Report(message: Message, language: Language) -> impl IntoView {
    let refusal = |cause: &str| {
        let words = messages::NOT_IMPORTED.fill(language, &[&cause]);
        ("alert", "minus", words)
    };
    let (role, sign, words) = match message {
        Message::Done(phrase) => ("status", "plus", phrase.fill(language, &[])),
        Message::Downloaded(file) => return view! { <DownloadReceipt file /> }.into_any(),
        Message::Imported(report) => ("status", "plus", messages::imported(&report, language)),
        Message::NoText(cause) => refusal(cause.get(language)),
        Message::Refused(error) => refusal(&messages::cause(&error, language)),
        Message::BadLink(error) => refusal(&messages::transfer_cause(&error, language)),
    };
    view! { <p role=role data-sign=sign>{words}</p> }.into_any()
}
