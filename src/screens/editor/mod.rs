//! The editor.

mod analysis;
mod canvas;
mod details;
mod dialogs;
mod field;
mod header;
mod ideas;
mod keyboard;
pub mod notes;
mod palette;
pub mod panel;
mod pointer;
mod report;
mod route;
pub mod share_check;
mod state;
pub mod text_boxes;
mod viewport;

use teratrias_game::editor::{DraftId, Sketch};
use teratrias_game::text::{editor as words, links};

use super::error::{ErrorPage, Obstacle};
use super::import::{ImportDialog, PastedLink};
use crate::screens::prelude::*;
use analysis::Analysis;
use state::{EditorState, use_editor};

/// Without a draft, it opens the latest or a new one, whose own address then takes this one's place.
#[component]
pub fn EditorScreen(draft: Option<DraftId>) -> impl IntoView {
    let store = use_store();
    let latest = || {
        store.with_save_store(|save_store| {
            let mut ids = save_store.draft_ids().into_iter();
            ids.find(|&id| save_store.draft(id).is_some())
        })
    };
    let id = draft
        .or_else(latest)
        .or_else(|| store.add_draft(Sketch::default()).ok());
    let missing = || view! { <ErrorPage obstacle=Obstacle::NoSuchDraft /> };
    let editor = id.and_then(|id| store.with_save_store(|save_store| save_store.editor(id)));
    let Some((id, editor)) = id.zip(editor) else {
        return missing().into_any();
    };
    use_navigation().rename(Route::Editor(Some(id)));
    let state = EditorState::open(id, editor);
    provide_context(state);
    view! { <Show when=move || !state.is_deleted.get() fallback=missing><Workspace /></Show> }
        .into_any()
}

#[component]
fn Workspace() -> impl IntoView {
    let (navigation, state) = (use_navigation(), use_editor());
    let analysis = Analysis::open(state);
    provide_context(analysis);
    provide_context(route::RouteView::open(state, analysis));
    navigation.set_title(state.store.say(ui::EDITOR));
    keyboard::listen();
    let share = move || {
        if state.finished().is_some() {
            navigation.open_dialog(dialogs::SHARE);
        }
    };
    let remarks = Memo::new(move |_| report::remarks(state, analysis));
    view! {
        <main class="editor" data-panel=move || state.panel.get().name()>
            <header::Header />
            <canvas::Canvas />
            <div class="verdict-bar">
                <report::VerdictButton remarks />
                <Button action="share-stage" label=links::SHARE_STAGE icon="share" look=Look::IconOnly on_press=share />
                <Button action="test" label=words::TEST icon="play" look=Look::Strong on_press=move || state.test() />
            </div>
            <palette::Palette />
            <div class="side"><details::Details /> <report::Report remarks /></div>
        </main>
        <dialogs::EditorDialogs />
        <notes::NotesDialog />
        <ImportDialog pasted_link=PastedLink::Draft />
    }
}
