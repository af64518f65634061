//! The drafts and the received stages. It is entered through [`my_stages`] alone.

use leptos::ev;
use leptos::prelude::*;
use teratrias_game::editor::Sketch;
use teratrias_puzzle::{Fingerprint, Level};
use teratrias_save::{DraftId, MAX_DRAFTS, Received};

use super::level_files::{Importer, Links, export};
use crate::board::miniature;
use crate::browser::{self, on_window};
use crate::live;
use crate::route::Route;
use crate::store::Store;
use crate::text::{self, Phrase, level_files as words, links, ui};
use crate::widgets::{Confirm, Control, backup_offer, home, page_head, share_level};

#[derive(Clone, Copy)]
enum Entry {
    Draft(DraftId),
    Received(Fingerprint),
}

#[derive(Clone)]
enum Dialog {
    Share(Box<Level>),
    /// With the stage's title.
    Delete(Entry, String),
}

#[derive(Clone, Copy)]
struct Cabinet {
    store: Store,
    dialog: RwSignal<Option<Dialog>>,
    changed: Trigger,
}

pub fn my_stages(store: Store) -> AnyView {
    let cabinet = Cabinet {
        store,
        dialog: RwSignal::new(None),
        changed: Trigger::new(),
    };
    let importer = Importer::listen(store, Links::StagesToPlay);
    on_window(ev::storage, move |_| cabinet.changed.notify());
    let contents = Memo::new(move |_| {
        cabinet.changed.track();
        importer.track();
        store.with_vault(|vault| (vault.drafts(), vault.all_received()))
    });
    let shelves = live::view(move || {
        let (drafts, received) = contents.get();
        let is_full = drafts.len() >= MAX_DRAFTS;
        let limit = is_full.then(|| {
            view! { <p class="card" role="alert">{store.fill(words::FULL, &[&MAX_DRAFTS])}</p> }
        });
        let backup = (!drafts.is_empty()).then(|| backup_offer(store));
        let drafts = drafts
            .into_iter()
            .map(|(id, draft)| cabinet.draft(id, draft.sketch));
        let received = received.into_iter().map(|stage| cabinet.received(stage));
        let shelves = vec![
            shelf(
                store,
                "drafts",
                words::DRAFTS,
                words::NO_DRAFTS,
                drafts.collect(),
            ),
            shelf(
                store,
                "received",
                words::RECEIVED,
                words::NONE_RECEIVED,
                received.collect(),
            ),
        ];
        Some((limit, shelves, backup).into_any())
    });
    let dialog = live::view(move || {
        let dialog = cabinet.dialog.get()?;
        Some(untrack(|| cabinet.show(dialog)))
    });
    view! {
        <main class="page my-stages">
            {page_head(store, ui::MY_STAGES, home(), Route::Title)}
            <div class="buttons">
                {Control::new("new", words::NEW_STAGE).icon("plus").strong().button(store, move || store.edit_blank())}
                {Control::new("import", words::IMPORT).icon("import").button(store, move || importer.open())}
            </div>
            {shelves}
        </main>
        {vec![dialog, importer.view()]}
    }
    .into_any()
}

fn shelf(
    store: Store,
    name: &'static str,
    heading: Phrase,
    if_empty: Phrase,
    cards: Vec<AnyView>,
) -> AnyView {
    let contents = if cards.is_empty() {
        view! { <p class="note">{store.say(if_empty)}</p> }.into_any()
    } else {
        view! { <ul class="shelf">{cards}</ul> }.into_any()
    };
    view! { <section data-shelf=name><h2 class="eyebrow">{store.say(heading)}</h2> {contents}</section> }.into_any()
}

impl Cabinet {
    fn draft(self, id: DraftId, sketch: Sketch) -> AnyView {
        let store = self.store;
        let route = Route::Editor(Some(id));
        let mut deeds = vec![
            Control::new("edit", words::EDIT)
                .plain("edit")
                .link(store, route),
        ];
        let mut notes = vec![sketch.drawing.size().to_string()];
        if sketch.board().is_some() {
            deeds.push(
                Control::new("play", words::PLAY)
                    .plain("play")
                    .button(store, move || store.test(id)),
            );
        } else {
            notes.push(store.fill(words::UNFINISHED, &[]));
        }
        self.card(Entry::Draft(id), sketch, route.to_string(), notes, deeds)
    }

    fn received(self, stage: Received) -> AnyView {
        let store = self.store;
        let (link, sketch) = (stage.link(), Sketch::from(stage.level.clone()));
        let mut notes = vec![match &stage.best {
            Some(best) => store.fill(words::BEST, &[&best.run.moves()]),
            None => store.fill(words::NOT_CLEARED, &[]),
        }];
        let is_assisted = stage.best.as_ref().is_some_and(|best| best.assisted);
        notes.extend(is_assisted.then(|| store.fill(ui::ASSISTED, &[])));
        notes.extend(
            stage
                .challenge
                .as_ref()
                .map(|rival| store.fill(links::TO_BEAT, &[&rival.moves()])),
        );
        let (address, copy) = (link.clone(), sketch.clone());
        let deeds = vec![
            Control::new("edit", links::EDIT_COPY)
                .plain("edit")
                .button(store, move || store.edit_anew(copy.clone())),
            Control::new("play", words::PLAY)
                .plain("play")
                .button(store, move || store.follow(&address)),
        ];
        self.card(Entry::Received(stage.board()), sketch, link, notes, deeds)
    }

    fn card(
        self,
        entry: Entry,
        sketch: Sketch,
        address: String,
        notes: Vec<String>,
        mut deeds: Vec<AnyView>,
    ) -> AnyView {
        let store = self.store;
        let title = text::name(sketch.tidy_title().as_ref(), store.language());
        let drawing = &sketch.drawing;
        let picture = miniature(drawing.terrain(), drawing.items(), drawing.start());
        let opener = |control: Control, dialog: Dialog| {
            control.button(store, move || self.dialog.set(Some(dialog.clone())))
        };
        if let Some(level) = sketch.level() {
            deeds.extend([
                opener(
                    Control::new("share-stage", links::SHARE_STAGE).plain("share"),
                    Dialog::Share(Box::new(level)),
                ),
                Control::new("export", words::EXPORT)
                    .plain("export")
                    .button(store, move || _ = export(store, &sketch, None)),
            ]);
        }
        deeds.push(opener(
            Control::new("delete", words::DELETE).plain("delete"),
            Dialog::Delete(entry, title.clone()),
        ));
        view! {
            <li class="card">
                <a href=address data-action="open" draggable="false">
                    {picture}
                    <div>
                        <h3>{title.clone()}</h3>
                        <p class="note">{notes.join(" · ")}</p>
                    </div>
                </a>
                <div class="deeds" role="group" aria-label=title>{deeds}</div>
            </li>
        }
        .into_any()
    }

    fn show(self, dialog: Dialog) -> AnyView {
        let store = self.store;
        match dialog {
            Dialog::Share(level) => share_level(
                store,
                &level,
                level.to_link(),
                Callback::new(move |()| self.dialog.set(None)),
            ),
            Dialog::Delete(entry, title) => {
                let consequence = match entry {
                    Entry::Draft(_) => words::DELETE_DRAFT,
                    Entry::Received(_) => words::DELETE_RECEIVED,
                };
                let detail = store.fill(consequence, &[&title]);
                let answer = Callback::new(move |is_sure| {
                    self.dialog.set(None);
                    if is_sure {
                        self.delete(entry);
                    }
                });
                view! { <Confirm question=words::DELETE_TITLE detail verb=words::DELETE answer /> }
                    .into_any()
            }
        }
    }

    fn delete(self, entry: Entry) {
        self.store.with_vault(|vault| match entry {
            Entry::Draft(id) => vault.delete_draft(id),
            Entry::Received(board) => vault.delete_received(board),
        });
        self.changed.notify();
        // The button that had the focus has gone with its card.
        request_animation_frame(|| browser::focus("h1"));
    }
}
