//! Taking in level files and links, by picker, drop or paste.

use js_sys::Uint8Array;
use leptos::ev;
use leptos::html::Textarea;
use leptos::prelude::*;
use teratrias_game::editor::Sketch;
use teratrias_puzzle::{Level, LevelError, Link, MAX_FILE_BYTES, MAX_LINK_BYTES, Reading, Warning};
use teratrias_save::{DraftId, MAX_DRAFTS};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, DragEvent, File, FileList, HtmlInputElement};

use crate::browser::{self, happened_in, on_window};
use crate::live;
use crate::route::{Address, Route};
use crate::store::Store;
use crate::text::{level_files as words, links};
use crate::widgets::{Control, Modal, dialog_head, icon};
use teratrias_save::messages as saving;

/// What a pasted link is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    Drafts,
    StagesToPlay,
}

/// What became of one file or text.
#[derive(Clone)]
struct Receipt {
    /// The name of the file, or nothing for a text.
    name: String,
    outcome: Result<(DraftId, Vec<Warning>), String>,
}

#[derive(Clone, Copy)]
pub struct Importer {
    store: Store,
    links: Links,
    is_open: RwSignal<bool>,
    receipts: RwSignal<Vec<Receipt>>,
}

impl Importer {
    /// Takes whatever is dropped or pasted on the page, for as long as the screen lives.
    pub fn listen(store: Store, links: Links) -> Self {
        let importer = Self {
            store,
            links,
            is_open: RwSignal::new(false),
            receipts: RwSignal::new(Vec::new()),
        };
        let receive = move |event: &web_sys::Event, data: Option<DataTransfer>| {
            let Some(data) = data else { return };
            let files = files(data.files());
            if !files.is_empty() {
                event.prevent_default();
                importer.take_files(files);
            } else if !happened_in(event, "input, textarea") {
                event.prevent_default();
                importer.take_text(&data.get_data("text/plain").unwrap_or_default());
            }
        };
        on_window(ev::dragover, |event: DragEvent| event.prevent_default());
        on_window(ev::drop, move |event| {
            receive(&event, event.data_transfer())
        });
        on_window(ev::paste, move |event| {
            receive(&event, event.clipboard_data())
        });
        importer
    }

    /// Runs the calling effect again after each import that stays on the screen.
    pub fn track(self) {
        self.receipts.track();
    }

    pub fn open(self) {
        self.receipts.set(Vec::new());
        self.is_open.set(true);
    }

    fn take_text(self, text: &str) {
        match (named_stage(text), self.links) {
            (Some(Route::Stage(stage)), Links::Drafts) => {
                let copy = teratrias_stages::level(stage).map(Sketch::from);
                return self.store.edit_anew(copy.unwrap_or_default());
            }
            (Some(route), _) => return self.store.go(route),
            (None, _) => {}
        }
        self.report(
            self.take(String::new(), text.as_bytes())
                .into_iter()
                .collect(),
        );
    }

    fn take_files(self, files: Vec<File>) {
        browser::spawn(async move {
            let mut receipts = Vec::new();
            for file in files {
                let name = file.name();
                receipts.extend(match self.read(&file).await {
                    Ok(bytes) => self.take(name, &bytes),
                    Err(cause) => Some(Receipt {
                        name,
                        outcome: Err(cause),
                    }),
                });
            }
            self.report(receipts);
        });
    }

    async fn read(self, file: &File) -> Result<Vec<u8>, String> {
        if file.size() > MAX_FILE_BYTES as f64 {
            return Err(words::cause(&LevelError::TooLarge, self.store.language()));
        }
        let buffer = JsFuture::from(file.array_buffer()).await;
        let buffer = buffer.map_err(|_| self.store.fill(saving::UNREADABLE_FILE, &[]))?;
        Ok(Uint8Array::new(&buffer).to_vec())
    }

    /// `None` where a link has led elsewhere.
    fn take(self, name: String, bytes: &[u8]) -> Option<Receipt> {
        let (store, language) = (self.store, self.store.language());
        let text = str::from_utf8(bytes)
            .ok()
            .filter(|text| text.len() <= MAX_FILE_BYTES && Link::is_in(text));
        let reading = match text.map(Link::read) {
            Some(Ok(link)) if self.links == Links::StagesToPlay && name.is_empty() => {
                store.follow(&match link.challenge {
                    Some(Ok(challenge)) => link.level.to_challenge_link(&challenge),
                    _ => link.level.to_link(),
                });
                return None;
            }
            Some(Ok(Link { level, .. })) => Ok(Reading {
                level,
                warnings: Vec::new(),
            }),
            Some(Err(error)) => Err(links::fault(error, language)),
            None => Level::read(bytes).map_err(|error| words::cause(&error, language)),
        };
        let outcome = reading.and_then(|Reading { level, warnings }| {
            let id = store.add_draft(level.into());
            Ok((
                id.map_err(|_| store.fill(words::FULL, &[&MAX_DRAFTS]))?,
                warnings,
            ))
        });
        Some(Receipt { name, outcome })
    }

    /// One file with nothing to remark on opens at once.
    fn report(self, receipts: Vec<Receipt>) {
        match &receipts[..] {
            [] => {}
            [
                Receipt {
                    outcome: Ok((id, warnings)),
                    ..
                },
            ] if warnings.is_empty() => {
                self.store.go(Route::Editor(Some(*id)));
            }
            _ => {
                self.receipts.try_set(receipts);
                if self.is_open.try_get_untracked() == Some(false) {
                    self.is_open.set(true);
                }
            }
        }
    }

    /// The dialog, whenever it is open.
    pub fn view(self) -> AnyView {
        live::view(move || self.is_open.get().then(|| untrack(|| self.dialog())))
    }

    fn dialog(self) -> AnyView {
        let store = self.store;
        let dismiss = Callback::new(move |()| self.is_open.set(false));
        let text_box = NodeRef::<Textarea>::new();
        let take_typed =
            move || self.take_text(&text_box.get().map(|text| text.value()).unwrap_or_default());
        let take_picked = move |event| {
            let input: HtmlInputElement = event_target(&event);
            self.take_files(files(input.files()));
            // Otherwise picking the same file again would be no change.
            input.set_value("");
        };
        let receipts = live::view(move || {
            let receipts = self.receipts.get().into_iter();
            Some(
                receipts
                    .map(|one| receipt(store, one))
                    .collect_view()
                    .into_any(),
            )
        });
        view! {
            <Modal label=store.say(words::IMPORT_HEADING) class="import" dismiss>
                {dialog_head(store, words::IMPORT_HEADING, dismiss)}
                {receipts}
                <label class="button">
                    {icon("import")}
                    {store.say(words::PICK)}
                    <input class="unseen" type="file" multiple="" data-action="import-file" on:change=take_picked />
                </label>
                <textarea
                    node_ref=text_box
                    aria-label=store.say(words::PASTE_HERE)
                    placeholder=store.say(words::PASTE_HERE)
                    spellcheck="false"
                ></textarea>
                {Control::new("import-text", saving::IMPORT_TEXT).button(store, take_typed)}
                <p class="note">{store.say(words::DROP_NOTE)}</p>
            </Modal>
        }
        .into_any()
    }
}

/// The route in a link that names a stage, as Share makes for the bundled and the daily ones.
fn named_stage(text: &str) -> Option<Route> {
    let start = text
        .find("#/")
        .filter(|_| text.len() <= MAX_LINK_BYTES && !text.contains('{'))?;
    match Address::parse(text[start..].split_whitespace().next()?) {
        Ok(Address::Route(route @ (Route::Stage(_) | Route::Daily(_)))) => Some(route),
        _ => None,
    }
}

fn files(list: Option<FileList>) -> Vec<File> {
    (0..).map_while(|index| list.as_ref()?.get(index)).collect()
}

fn receipt(store: Store, Receipt { name, outcome }: Receipt) -> AnyView {
    let name = if name.is_empty() {
        store.fill(words::THE_TEXT, &[])
    } else {
        name
    };
    let (role, heading, lines, open) = match outcome {
        Ok((id, warnings)) => {
            let open = Control::new("open", words::OPEN)
                .strong()
                .link(store, Route::Editor(Some(id)));
            (
                "status",
                words::IMPORTED,
                words::warnings(&warnings, store.language()),
                Some(open),
            )
        }
        Err(cause) => ("alert", words::NOT_IMPORTED, vec![cause], None),
    };
    view! {
        <div class="receipt" role=role>
            <h3>{store.fill(heading, &[&name])}</h3>
            {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            {open}
        </div>
    }
    .into_any()
}
