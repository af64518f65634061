//! Taking in level files, set files and links, by picker, drop or paste. The editor and My stages share this.

mod batch;
mod receipt;

use leptos::ev;
use leptos::html::Textarea;
use teratrias_game::import::{Fault, MAX_TEXT_BYTES};
use teratrias_game::text::level_files as words;
use teratrias_puzzle::file::Decoding;
use teratrias_save::messages;
use web_sys::{DataTransfer, Event, File};

use self::batch::Batch;
use self::receipt::{Receipt, Receipts};
use crate::platform::dom::{happened_in, on_window, spawn};
use crate::platform::files::{self, FileError};
use crate::screens::prelude::*;

pub const IMPORT: DialogId = DialogId("import");

/// What a pasted link is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PastedLink {
    Draft,
    StageToPlay,
}

#[derive(Clone, Copy)]
struct Importer {
    store: Store,
    navigation: Navigation,
    pasted_link: PastedLink,
    receipts: RwSignal<Vec<Receipt>>,
    on_import: Trigger,
}

/// The dialog [`IMPORT`]. It also takes whatever is dropped or pasted anywhere on the screen.
#[component]
pub fn ImportDialog(
    pasted_link: PastedLink,
    /// Notified after an import that stays on the screen.
    #[prop(optional)]
    on_import: Trigger,
) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let importer = Importer {
        store,
        navigation,
        pasted_link,
        receipts: RwSignal::default(),
        on_import,
    };
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, move |event| {
        importer.receive(&event, event.data_transfer())
    });
    on_window(ev::paste, move |event| {
        importer.receive(&event, event.clipboard_data())
    });
    view! { <Dialog id=IMPORT heading=words::IMPORT_HEADING class="import"><ImportForm importer /></Dialog> }
}

#[component]
fn ImportForm(importer: Importer) -> impl IntoView {
    let store = use_store();
    let text_box = NodeRef::<Textarea>::new();
    let take_typed = move || {
        if let Some(text_box) = text_box.get_untracked() {
            importer.take_text(&text_box.value());
        }
    };
    on_cleanup(move || _ = importer.receipts.try_set(Vec::new()));
    view! {
        {move || view! { <Receipts receipts=importer.receipts.get() /> }}
        <FilePicker label=words::PICK icon="import" multiple=true on_pick=Callback::new(move |files| importer.take_files(files)) />
        <textarea node_ref=text_box aria-label=store.say(words::PASTE_HERE) placeholder=store.say(words::PASTE_HERE) spellcheck="false"></textarea>
        <Button action="import-text" label=messages::IMPORT_TEXT on_press=take_typed />
        <p class="note">{store.say(words::DROP_NOTE)}</p>
    }
}

impl Importer {
    fn receive(self, event: &Event, data: Option<DataTransfer>) {
        let Some(data) = data else { return };
        let files = files::list(data.files());
        if !files.is_empty() {
            event.prevent_default();
            self.take_files(files);
        } else if !happened_in(event, "input, textarea") {
            event.prevent_default();
            self.take_text(&data.get_data("text/plain").unwrap_or_default());
        }
    }

    fn take_text(self, text: &str) {
        let mut batch = Batch::new(self.store, self.pasted_link);
        let name = self.store.fill(words::THE_TEXT, &[]);
        batch.add_text(&name, text, Decoding::Exact);
        self.report(batch.finish());
    }

    fn take_files(self, picked: Vec<File>) {
        spawn(async move {
            let mut batch = Batch::new(self.store, self.pasted_link);
            let language = self.store.language();
            for file in picked {
                let name = file.name();
                match files::read_json(&file, MAX_TEXT_BYTES).await {
                    Ok(text) => batch.add_text(&name, &text, Decoding::Lossy),
                    Err(FileError::TooLarge) => {
                        batch.refuse(name, words::fault(&Fault::TooLarge, language));
                    }
                    Err(FileError::Unreadable) => {
                        batch.refuse(name, messages::UNREADABLE_FILE.fill(language, &[]));
                    }
                }
            }
            self.report(batch.finish());
        });
    }

    /// One stage with nothing to remark on opens at once.
    fn report(self, receipts: Vec<Receipt>) {
        // The player may have left the screen while the files were read.
        if receipts.is_empty() || self.receipts.is_disposed() {
            return;
        }
        if let [only] = &receipts[..]
            && let Ok(taken) = &only.outcome
            && taken.warnings.is_empty()
        {
            return taken.destination.open(self.navigation);
        }
        self.receipts.set(receipts);
        self.on_import.notify();
        self.navigation.open_dialog(IMPORT);
    }
}
