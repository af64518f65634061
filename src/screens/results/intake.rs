//! Taking in chat logs, by paste, drop or picker, a slice at a time.

use std::collections::VecDeque;

use leptos::ev;
use leptos::html::Textarea;
use teratrias_game::import::MAX_TEXT_BYTES;
use teratrias_game::results::{LogReader, Table, Tables};
use teratrias_game::text::{level_files, results as words};
use web_sys::{DataTransfer, Event, File};

use super::kept::KeptTables;
use super::receipt::{Receipt, ReceiptNote};
use crate::platform::clock;
use crate::platform::dom::{on_window, spawn};
use crate::platform::files::{self, FileError};
use crate::screens::prelude::*;

/// How long reading may go on before the page gets a turn.
const SLICE_MILLIS: u64 = 12;

/// What one paste, drop or pick brought.
enum Input {
    Text(String),
    Files(Vec<File>),
}

#[derive(Clone, Copy)]
pub struct Intake {
    store: Store,
    navigation: Navigation,
    kept: KeptTables,
    /// Inputs are read in the order in which they came, since in a blind set the first run counts.
    waiting: StoredValue<VecDeque<Input>, LocalStorage>,
    /// While something is being read, the share of it that has been.
    progress: RwSignal<Option<f64>>,
    receipt: RwSignal<Option<Receipt>>,
}

impl Intake {
    /// Takes whatever is pasted or dropped anywhere on the screen.
    pub fn listen(kept: KeptTables) -> Self {
        let intake = Self {
            store: use_store(),
            navigation: use_navigation(),
            kept,
            waiting: StoredValue::new_local(VecDeque::new()),
            progress: RwSignal::new(None),
            receipt: RwSignal::new(None),
        };
        on_window(ev::dragover, |event| event.prevent_default());
        on_window(ev::drop, move |event| {
            intake.receive(&event, event.data_transfer())
        });
        on_window(ev::paste, move |event| {
            intake.receive(&event, event.clipboard_data())
        });
        intake
    }

    /// A paste into the box is taken too, since laying out a long log there would hold up the page.
    fn receive(self, event: &Event, data: Option<DataTransfer>) {
        let Some(data) = data else { return };
        event.prevent_default();
        let files = files::list(data.files());
        self.take(match files.is_empty() {
            true => Input::Text(data.get_data("text/plain").unwrap_or_default()),
            false => Input::Files(files),
        });
    }

    fn take(self, input: Input) {
        self.navigation.close_all();
        self.waiting.write_value().push_back(input);
        if self.progress.get_untracked().is_some() {
            return;
        }
        self.progress.set(Some(0.0));
        self.receipt.set(None);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        spawn(async move {
            let mut receipt = Receipt::default();
            while let Some(input) = self.waiting.try_update_value(VecDeque::pop_front).flatten() {
                self.keep(input, &mut receipt).await;
            }
            self.receipt.try_set(Some(receipt));
            self.progress.try_set(None);
        });
    }

    /// What was begun is finished and kept, even if the player leaves the screen.
    async fn keep(self, input: Input, receipt: &mut Receipt) {
        let mut tables = Tables::default();
        match input {
            Input::Text(text) => self.read(None, &text, &mut tables, receipt).await,
            Input::Files(picked) => {
                for file in picked {
                    self.read_file(&file, &mut tables, receipt).await;
                }
            }
        }
        if tables.all().is_empty() {
            return;
        }
        receipt.count(&tables);
        next_task().await;
        let now = clock::seconds_since_1970();
        let added = self.store.with_save_store(|it| it.add_tables(tables, now));
        receipt.has_news |= added.has_news;
        receipt.left_out += added.left_out;
        next_task().await;
        if !self.progress.is_disposed() {
            self.kept
                .show(added.tables.into_iter().max_by_key(Table::player_count));
            self.navigation.rescue_focus();
        }
    }

    /// A link is plain ASCII, so it is found whatever became of the other letters.
    async fn read_file(self, file: &File, tables: &mut Tables, receipt: &mut Receipt) {
        let name = file.name();
        match files::read_text(file, MAX_TEXT_BYTES).await {
            // UTF-16 with no byte-order mark comes out with a zero beside each letter.
            Ok(text) => {
                self.read(Some(&name), &text.replace('\0', ""), tables, receipt)
                    .await
            }
            Err(FileError::TooLarge) => receipt.refusals.push(self.too_large(&name)),
            Err(FileError::Unreadable) => receipt
                .refusals
                .push(self.store.fill(words::UNREADABLE, &[&name])),
        }
    }

    async fn read(
        self,
        file: Option<&str>,
        text: &str,
        tables: &mut Tables,
        receipt: &mut Receipt,
    ) {
        // A refusal would take the tables of the earlier files with it.
        let fitting =
            (text.len() <= MAX_TEXT_BYTES).then(|| LogReader::new(text, std::mem::take(tables)));
        let Some(Ok(mut reader)) = fitting else {
            let name = file.unwrap_or(self.store.say(level_files::THE_TEXT));
            return receipt.refusals.push(self.too_large(name));
        };
        let mut began = clock::now();
        while reader.advance() {
            if clock::now().saturating_sub(began) >= SLICE_MILLIS {
                let left = reader.bytes_left() as f64 / text.len() as f64;
                self.progress.try_set(Some(1.0 - left));
                next_task().await;
                began = clock::now();
            }
        }
        let log = reader.finish();
        receipt.add(file, text, &log, self.store.language());
        *tables = log.tables;
    }

    fn too_large(self, name: &str) -> String {
        self.store
            .fill(words::TOO_LARGE, &[&name, &(MAX_TEXT_BYTES >> 20)])
    }
}

/// The progress of the reading, and then what it took.
#[component]
pub fn IntakeStatus(intake: Intake) -> impl IntoView {
    let label = use_store().say(words::READING);
    let (progress, receipt) = (intake.progress, intake.receipt);
    view! {
        <div class="intake-status" role="status">
            <Show when=move || progress.read().is_some()>
                <p class="note">{label}</p>
                <progress aria-hidden="true" value=move || progress.get().unwrap_or(1.0).to_string()></progress>
            </Show>
            <Keyed key=move || receipt.get() let:receipt>
                {receipt.map(|receipt| view! { <ReceiptNote receipt /> })}
            </Keyed>
        </div>
    }
}

#[component]
pub fn IntakeForm(intake: Intake) -> impl IntoView {
    let store = use_store();
    let text_box = NodeRef::<Textarea>::new();
    let take_typed = move || {
        if let Some(text_box) = text_box.get_untracked() {
            intake.take(Input::Text(text_box.value()));
            text_box.set_value("");
        }
    };
    let take_picked = Callback::new(move |picked: Vec<File>| {
        if !picked.is_empty() {
            intake.take(Input::Files(picked));
        }
    });
    view! {
        <section class="import intake">
            <h2 class="eyebrow">{store.say(words::ADD)}</h2>
            <textarea node_ref=text_box aria-label=store.say(words::PASTE_HERE) placeholder=store.say(words::PASTE_HERE) spellcheck="false"></textarea>
            <div class="buttons">
                <Button action="import-text" label=words::READ on_press=take_typed />
                <FilePicker label=words::PICK icon="import" multiple=true on_pick=take_picked />
            </div>
            <p class="note">{store.say(words::DROP_NOTE)}</p>
        </section>
    }
}
