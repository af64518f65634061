//! Taking in level files and links, by picker, drop or paste. The editor and My stages share this.

use leptos::ev;
use leptos::html::Textarea;
use teratrias_game::editor::{DraftId, Sketch, file_name};
use teratrias_game::text::{level_files as words, links};
use teratrias_puzzle::{Level, LevelError, MAX_FILE_BYTES, Reading, Run, Warning};
use teratrias_save::{MAX_DRAFTS, messages};
use web_sys::{DataTransfer, Event, File};

use crate::platform::dom::{happened_in, on_window, spawn};
use crate::platform::files::{self, FileError};
use crate::screens::prelude::*;

pub const IMPORT: DialogId = DialogId("import");

/// Offers a sketch as a level file, unless it has problems.
pub fn export(store: Store, sketch: &Sketch, shortest: Option<&Run>) -> Option<()> {
    let title = sketch.tidy_title();
    let title = title
        .as_ref()
        .map_or("", |title| title.get(store.language()));
    files::download(&file_name(title), &sketch.file(shortest)?)
}

/// What a pasted link is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PastedLink {
    Draft,
    StageToPlay,
}

/// What became of one file or text.
#[derive(Clone)]
struct Imported {
    /// What to call it: a file's name, or words for a pasted text.
    name: String,
    outcome: Result<(DraftId, Vec<Warning>), String>,
}

#[derive(Clone, Copy)]
struct Importer {
    store: Store,
    navigation: Navigation,
    pasted_link: PastedLink,
    imported: RwSignal<Vec<Imported>>,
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
        imported: RwSignal::default(),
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
    on_cleanup(move || _ = importer.imported.try_set(Vec::new()));
    view! {
        {move || importer.imported.get().into_iter().map(|imported| view! { <ImportedNote imported /> }).collect_view()}
        <FilePicker label=words::PICK icon="import" multiple=true on_pick=Callback::new(move |files| importer.take_files(files)) />
        <textarea node_ref=text_box aria-label=store.say(words::PASTE_HERE) placeholder=store.say(words::PASTE_HERE) spellcheck="false"></textarea>
        <Button action="import-text" label=messages::IMPORT_TEXT on_press=take_typed />
        <p class="note">{store.say(words::DROP_NOTE)}</p>
    }
}

#[component]
fn ImportedNote(imported: Imported) -> impl IntoView {
    let store = use_store();
    let (role, heading, lines, draft) = match imported.outcome {
        Ok((id, warnings)) => {
            let lines = words::warnings(&warnings, store.language());
            ("status", words::IMPORTED, lines, Some(id))
        }
        Err(cause) => ("alert", words::NOT_IMPORTED, vec![cause], None),
    };
    view! {
        <div class="receipt" role=role>
            <h3>{store.fill(heading, &[&imported.name])}</h3>
            {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            {draft.map(|id| view! { <Link action="open" label=words::OPEN look=Look::Strong to=Route::Editor(Some(id)) /> })}
        </div>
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
        match (Route::of_stage_in(text), link_in(text), self.pasted_link) {
            (Some(Route::Stage(stage)), _, PastedLink::Draft) => {
                let copy = teratrias_stages::level(stage).map(Sketch::from);
                self.navigation
                    .go(self.store.new_draft_route(copy.unwrap_or_default()));
            }
            (Some(route), ..) => self.navigation.go(route),
            (_, Some(Ok(link)), PastedLink::StageToPlay) => {
                self.navigation.go_to_hash(&match link.challenge {
                    Some(Ok(challenge)) => link.level.to_challenge_link(&challenge),
                    _ => link.level.to_link(),
                })
            }
            _ => self.report(vec![Imported {
                name: self.store.fill(words::THE_TEXT, &[]),
                outcome: self.add_draft(text),
            }]),
        }
    }

    fn take_files(self, picked: Vec<File>) {
        spawn(async move {
            let (mut imported, language) = (Vec::new(), self.store.language());
            for file in picked {
                let outcome = match files::read_json(&file, MAX_FILE_BYTES).await {
                    Ok(text) => self.add_draft(&text),
                    Err(FileError::TooLarge) => Err(words::cause(&LevelError::TooLarge, language)),
                    Err(FileError::Unreadable) => {
                        Err(messages::UNREADABLE_FILE.fill(language, &[]))
                    }
                };
                let name = file.name();
                imported.push(Imported { name, outcome });
            }
            self.report(imported);
        });
    }

    fn add_draft(self, text: &str) -> Result<(DraftId, Vec<Warning>), String> {
        let language = self.store.language();
        let Reading { level, warnings } = match link_in(text) {
            Some(link) => Reading {
                level: link.map_err(|error| links::fault(error, language))?.level,
                warnings: Vec::new(),
            },
            None => Level::read_decoded(text).map_err(|error| words::cause(&error, language))?,
        };
        let id = self.store.add_draft(level.into());
        let id = id.map_err(|_| words::FULL.fill(language, &[&MAX_DRAFTS]))?;
        Ok((id, warnings))
    }

    /// One file with nothing to remark on opens at once.
    fn report(self, imported: Vec<Imported>) {
        // The player may have left the screen while the files were read.
        if imported.is_empty() || self.imported.is_disposed() {
            return;
        }
        if let [only] = &imported[..]
            && let Ok((id, warnings)) = &only.outcome
            && warnings.is_empty()
        {
            return self.navigation.go(Route::Editor(Some(*id)));
        }
        self.imported.set(imported);
        self.on_import.notify();
        self.navigation.open_dialog(IMPORT);
    }
}

fn link_in(text: &str) -> Option<Result<teratrias_puzzle::Link, teratrias_puzzle::LinkError>> {
    (text.len() <= MAX_FILE_BYTES && teratrias_puzzle::Link::is_in(text))
        .then(|| teratrias_puzzle::Link::read(text))
}
