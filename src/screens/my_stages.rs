//! The drafts, the received stages and the sets.

mod sets;
mod shelf;

use teratrias_game::editor::{DraftId, Origin, Sketch};
use teratrias_game::text::{level_files as words, links, set_editor};
use teratrias_puzzle::{Fingerprint, Level};
use teratrias_save::{MAX_DRAFTS, MAX_SET_DRAFTS, Received, SaveStore};

use super::editor::share_check::SolvingShareCheck;
use super::import::{IMPORT, ImportDialog, PastedLink};
use crate::screens::prelude::*;
use sets::{SetDialogs, SetShelf, Sets};
use shelf::{Kind, Shelf, ShelfView};

const SHARE: DialogId = DialogId("share");
const DELETE: DialogId = DialogId("delete");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Draft(DraftId),
    Received(Fingerprint),
}

/// The stage that a dialog is about.
#[derive(Clone)]
struct Chosen {
    entry: Entry,
    title: String,
    level: Option<Level>,
}

#[component]
pub fn MyStagesScreen() -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let changed = Trigger::new();
    on_stored_change(move |change| {
        if change.is_any_stage() || change.is_any_set() || change.is_any_set_draft() {
            changed.notify();
        }
    });
    let drafts = Shelf::new(
        Kind::Drafts,
        changed,
        SaveStore::draft_ids,
        |save_store, id| Some((id, save_store.draft(id)?)),
    );
    let received = Shelf::new(
        Kind::Received,
        changed,
        SaveStore::received_boards,
        SaveStore::received,
    );
    let sets = Sets::open(changed);
    // The example alone does not push the player's own work down the page.
    let are_sets_first = untrack(|| sets.pages.total()) > 1;
    let has_room_for_set = move || {
        changed.track();
        store.with_save_store(SaveStore::has_room_for_set_draft)
    };

    let chosen = RwSignal::new(None::<Chosen>);
    let consequence = Signal::derive(move || {
        let words = chosen.get().map(|Chosen { entry, title, .. }| match entry {
            Entry::Draft(_) => store.fill(words::DELETE_DRAFT, &[&title]),
            Entry::Received(_) => store.fill(words::DELETE_RECEIVED, &[&title]),
        });
        words.unwrap_or_default()
    });
    let delete = move || {
        let entry = chosen.get_untracked().map(|chosen| chosen.entry);
        store.with_save_store(|save_store| match entry {
            Some(Entry::Draft(id)) => save_store.delete_draft(id),
            Some(Entry::Received(board)) => save_store.delete_received(board),
            None => {}
        });
        changed.notify();
    };
    use_navigation().keep_scroll(Route::MyStages);

    view! {
        <main class="page my-stages">
            <PageHead heading=ui::MY_STAGES />
            <div class="buttons">
                <Button action="new" label=words::NEW_STAGE icon="plus" look=Look::Strong on_press=move || navigation.go(store.blank_draft_route()) />
                <Button action="new-set" label=set_editor::NEW_SET icon="stages" on_press=move || navigation.go_to_hash(&store.blank_set_address()) />
                <Button action="import" label=words::IMPORT icon="import" on_press=move || navigation.open_dialog(IMPORT) />
                <Link action="results" label=set_editor::RESULTS icon="report" to=Route::Results />
            </div>
            <Show when=move || MAX_DRAFTS <= drafts.pages.total()>
                <p class="card" role="alert">{store.fill(words::FULL, &[&MAX_DRAFTS])}</p>
            </Show>
            <Show when=move || !has_room_for_set()>
                <p class="card" role="alert">{store.fill(set_editor::NO_ROOM, &[&MAX_SET_DRAFTS])}</p>
            </Show>
            {are_sets_first.then(|| view! { <SetShelf sets /> })}
            <ShelfView pages=drafts.pages>
                <For each=move || drafts.shown.get() key=|(id, draft)| format!("{id} {}", draft.changed) let((id, draft))>
                    <DraftCard id sketch=draft.sketch chosen />
                </For>
            </ShelfView>
            <ShelfView pages=received.pages>
                <For each=move || received.shown.get() key=|stage| format!("{} {:?}", stage.link(), stage.best.as_ref().map(|best| (best.run.moves(), best.assisted))) let:stage>
                    <ReceivedCard stage chosen />
                </For>
            </ShelfView>
            {(!are_sets_first).then(|| view! { <SetShelf sets /> })}
            <Show when=move || drafts.pages.total() != 0><BackupOffer /></Show>
        </main>
        <ShareStageDialog id=SHARE level=Signal::derive(move || chosen.get()?.level)>
            {chosen.get_untracked().and_then(|chosen| chosen.level).map(|level| view! { <SolvingShareCheck board=level.board /> })}
        </ShareStageDialog>
        <Confirm id=DELETE question=words::DELETE_TITLE detail=consequence verb=words::DELETE on_confirm=delete />
        <SetDialogs sets />
        <ImportDialog pasted_link=PastedLink::StageToPlay on_import=changed />
    }
}

#[component]
fn DraftCard(id: DraftId, sketch: Sketch, chosen: RwSignal<Option<Chosen>>) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let (route, is_playable) = (Route::Editor(Some(id)), sketch.board().is_some());
    let mut notes = vec![sketch.drawing.size().to_string()];
    notes.extend((!is_playable).then(|| store.fill(words::UNFINISHED, &[])));
    let level = sketch.level();
    let play = move || navigation.go(store.new_test_route(id));
    view! {
        <Card entry=Entry::Draft(id) sketch level hash=route.to_string() notes chosen>
            <Link action="edit" label=words::EDIT icon="edit" look=Look::IconOnly to=route />
            {is_playable.then(|| view! { <Button action="play" label=words::PLAY icon="play" look=Look::IconOnly on_press=play /> })}
        </Card>
    }
}

#[component]
fn ReceivedCard(stage: Received, chosen: RwSignal<Option<Chosen>>) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let mut notes = vec![match &stage.best {
        Some(best) => store.fill(words::BEST, &[&best.run.moves()]),
        None => store.fill(words::NOT_CLEARED, &[]),
    }];
    if stage.best.as_ref().is_some_and(|best| best.assisted) {
        notes.push(store.fill(ui::ASSISTED, &[]));
    }
    if let Some(challenge) = &stage.challenge {
        notes.push(store.fill(links::SENDERS_COUNT, &[&challenge.moves()]));
        notes.extend((stage.is_challenge_assisted).then(|| store.fill(ui::ASSISTED, &[])));
    }
    let (entry, hash) = (Entry::Received(stage.board()), stage.link());
    let origin = Origin::Sender {
        is_cleared: stage.best.is_some(),
    };
    let level = Some(stage.level.clone());
    let sketch = Sketch::from(origin.copy_of(stage.level.clone()));
    let stage = StoredValue::new(stage);
    let edit = move || navigation.go(store.copy_route(stage.get_value().level, origin));
    let play = move || navigation.go_to_hash(&stage.read_value().link());
    view! {
        <Card entry sketch level hash notes chosen>
            <Button action="edit" label=links::EDIT_COPY icon="edit" look=Look::IconOnly on_press=edit />
            <Button action="play" label=words::PLAY icon="play" look=Look::IconOnly on_press=play />
        </Card>
    }
}

#[component]
fn Card(
    entry: Entry,
    /// What is shown and exported.
    sketch: Sketch,
    /// What is shared. It may hold a note that the player has yet to earn.
    level: Option<Level>,
    hash: String,
    notes: Vec<String>,
    chosen: RwSignal<Option<Chosen>>,
    children: Children,
) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let title = text::name(sketch.tidy_title().as_ref(), store.language());
    let drawing = sketch.drawing.clone();
    let is_valid = level.is_some();
    let own = StoredValue::new(Chosen {
        entry,
        title: title.clone(),
        level,
    });
    let open = move |dialog| {
        chosen.set(Some(own.get_value()));
        navigation.open_dialog(dialog);
    };
    view! {
        <li class="card">
            <a href=hash data-action="open" draggable="false">
                <Thumbnail terrain=drawing.terrain().clone() items=drawing.items().clone() player=drawing.start() />
                <div><h3>{title.clone()}</h3> <p class="note">{notes.join(" · ")}</p></div>
            </a>
            <div class="card-actions" role="group" aria-label=title>
                {children()}
                {is_valid.then(|| view! {
                    <Button action="share-stage" label=links::SHARE_STAGE icon="share" look=Look::IconOnly on_press=move || open(SHARE) />
                    <Button action="export" label=words::EXPORT icon="export" look=Look::IconOnly on_press=move || _ = store.export_sketch(sketch.clone(), None) />
                })}
                <Button action="delete" label=words::DELETE icon="delete" look=Look::IconOnly on_press=move || open(DELETE) />
            </div>
        </li>
    }
}
