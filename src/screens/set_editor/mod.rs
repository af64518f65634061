//! Making a set.

mod checks;
mod picker;
mod sharing;
mod sources;
mod stage_row;
mod state;

use teratrias_game::editor::DraftId;
use teratrias_game::sets::SetDraft;
use teratrias_game::text::{editor, level_files, set_editor as words};
use teratrias_puzzle::{MAX_SET_STAGES, MAX_TITLE_CHARS, SetRules};

use super::editor::panel::Switch;
use super::editor::text_boxes::TextBoxes;
use crate::screens::prelude::*;
use checks::Checks;
use picker::{PICKER, Picker};
use stage_row::StageRow;
use state::{SetEditor, use_set_editor};

#[component]
pub fn SetEditorScreen(id: DraftId) -> impl IntoView {
    let Some(draft) = use_store().with_save_store(|save_store| save_store.set_draft(id)) else {
        return view! { <Missing /> }.into_any();
    };
    let state = SetEditor::open(id, draft);
    provide_context(state);
    view! { <Show when=move || !state.is_deleted.get() fallback=Missing><Workspace /></Show> }
        .into_any()
}

#[component]
fn Missing() -> impl IntoView {
    let store = use_store();
    view! {
        <MessagePage mood=Mood::Doubtful heading=store.say(ui::WRONG_TURN)>
            <p role="alert">{store.say(words::MISSING)}</p>
            <Link action="my-stages" label=ui::MY_STAGES icon="folder" look=Look::Strong to=Route::MyStages />
        </MessagePage>
    }
}

#[component]
fn Workspace() -> impl IntoView {
    let state = use_set_editor();
    provide_context(Checks::open(state));
    let title = Signal::derive(move || state.draft.read().title.clone());
    let type_title = move |(language, typed): (_, String)| {
        state.change(|draft: &mut SetDraft| draft.type_title(language, &typed));
    };
    view! {
        <main class="page narrow set-editor">
            <PageHead heading=words::HEADING>
                <Link action="my-stages" label=ui::MY_STAGES icon="back" look=Look::IconOnly to=Route::MyStages />
            </PageHead>
            <TextBoxes name="set-title" label=editor::TITLE placeholder=words::TITLE_EXAMPLE most=MAX_TITLE_CHARS text=title on_type=Callback::new(type_title) />
            <Stages />
            <section class="card set-switches">
                <Rule action="set-hints" label=words::HINTS note=words::HINTS_NOTE field=|rules| &mut rules.hints />
                <Rule action="set-blind" label=words::BLIND note=words::BLIND_NOTE field=|rules| &mut rules.blind />
            </section>
            <Show when=move || state.count() != 0>
                <sharing::LinkLength />
                <div class="buttons set-actions">
                    <sharing::Action action="export-set" label=level_files::EXPORT icon="export" look=Look::IconOnly press=|state| state.store.export_set(&state.draft.read_untracked()) />
                    <sharing::Action action="try-set" label=words::TRY icon="play" look=Look::Normal press=SetEditor::try_out />
                    <sharing::Action action="share-set" label=words::SHARE icon="share" look=Look::Strong press=sharing::share />
                </div>
            </Show>
            <p class="unseen" role="status">{move || state.spoken.get()}</p>
        </main>
        <Picker />
        <sharing::SharingDialogs />
    }
}

#[component]
fn Stages() -> impl IntoView {
    let (store, navigation, state) = (use_store(), use_navigation(), use_set_editor());
    let removed = move || {
        let title = text::title(&state.removed.read().last()?.1, store.language());
        Some(view! {
            <div class="removed">
                <p>{store.fill(words::REMOVED, &[&title])}</p>
                <Button action="put-back" label=words::PUT_BACK icon="undo" on_press=move || state.put_back() />
            </div>
        })
    };
    view! {
        <section class="stack">
            <h2 class="eyebrow">{move || store.fill(words::COUNT, &[&state.count(), &MAX_SET_STAGES])}</h2>
            <Show when=move || state.count() != 0 fallback=move || view! { <p class="note">{store.say(words::EMPTY)}</p> }>
                <ol class="set-stages stack">
                    <For each=move || state.keys.get() key=|stage| *stage let:stage><StageRow stage /></For>
                </ol>
            </Show>
            <Show when=move || !state.draft.read().is_full()>{removed}</Show>
            <button class="button" class:strong=move || state.count() == 0 data-action="add-stages" on:click=move |_| navigation.open_dialog(PICKER)>
                <Icon name="plus" /> {store.say(words::ADD)}
            </button>
        </section>
    }
}

#[component]
fn Rule(
    action: &'static str,
    label: Phrase,
    note: Phrase,
    field: fn(&mut SetRules) -> &mut bool,
) -> impl IntoView {
    let state = use_set_editor();
    let is_on = Signal::derive(move || {
        let mut rules = state.draft.read().rules;
        *field(&mut rules)
    });
    let switch = move |is_on| state.change(|draft| *field(&mut draft.rules) = is_on);
    view! {
        <Switch action label is_on on_change=Callback::new(switch) attr:aria-describedby=action />
        <p class="note" id=action>{state.store.say(note)}</p>
    }
}
