//! One stage of the set: its picture, its place and its notes.

use leptos::html::Li;
use teratrias_game::editor::Note;
use teratrias_game::sets::StageKey;
use teratrias_game::text::set_editor as words;
use teratrias_puzzle::Language;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::checks::Doubt;
use super::state::use_set_editor;
use crate::platform::dom::focus_in_view;
use crate::screens::editor::notes::NoteBoxes;
use crate::screens::prelude::*;

#[component]
pub fn StageRow(stage: StageKey) -> impl IntoView {
    let (store, state) = (use_store(), use_set_editor());
    let (row, shows_notes) = (NodeRef::<Li>::new(), RwSignal::new(false));
    let title = Memo::new(move |_| {
        let title = state.with_stage(stage, |level| text::title(level, store.language()));
        title.unwrap_or_default()
    });
    let board = untrack(|| state.with_stage(stage, |level| level.board.clone()));
    let written = move |note: Note| {
        state.with_stage(stage, |it| {
            note.choose(&it.briefing, &it.debriefing).clone()
        })?
    };
    let type_note = move |(note, language, typed): (Note, Language, String)| {
        state.change(|draft| draft.type_note(stage, note, language, &typed));
    };
    let preview = move |note: Note, icon: &'static str| {
        let text = written(note).filter(|_| !shows_notes.get())?;
        let text = text::name(Some(&text.tidy(usize::MAX)?), store.language());
        Some(view! { <p class="note written"><Icon name=icon /> <span>{text}</span></p> })
    };
    let mover = move |action, label, step: isize| {
        let is_at_end = move || {
            let target = state
                .place(stage)
                .and_then(|it| it.checked_add_signed(step));
            target.is_none_or(|place| place >= state.count())
        };
        let shift = move || {
            state.shift(stage, step);
            if let Some(row) = row.get_untracked() {
                follow(row.into(), action);
            }
        };
        view! { <Button action label icon="next" look=Look::IconOnly attr:data-repeats="" attr:aria-disabled=move || is_at_end().to_string() on_press=shift /> }
    };
    let remove = move || {
        let neighbour = row.get_untracked().and_then(|row| {
            (row.next_element_sibling()).or_else(|| row.previous_element_sibling())
        });
        state.remove(stage);
        match neighbour {
            Some(neighbour) => focus_button(&neighbour, "notes"),
            None => state.navigation.rescue_focus(),
        }
    };
    view! {
        <li class="card" node_ref=row>
            {board.map(|board| view! { <BoardThumbnail board /> })}
            <div class="about">
                <h3><b>{move || state.place(stage).map(|place| place + 1)}</b> " " {move || title.get()}</h3>
                <Doubt stage />
                {move || preview(Note::Briefing, "report")}
                {move || preview(Note::Debriefing, "lock")}
            </div>
            <div class="row-actions" role="group" aria-label=move || title.get()>
                <button class="button" data-action="notes" aria-expanded=move || shows_notes.get().to_string() on:click=move |_| shows_notes.update(|it| *it = !*it)>
                    {store.say(words::NOTES)}
                </button>
                {mover("earlier", words::EARLIER, -1)}
                {mover("later", words::LATER, 1)}
                <Button action="remove" label=words::REMOVE icon="close" look=Look::IconOnly on_press=remove />
            </div>
            <Show when=move || shows_notes.get()>
                <NoteBoxes written=Callback::new(written) on_type=Callback::new(type_note) />
            </Show>
        </li>
    }
}

/// Once the row has moved, scrolls it back under the finger, and gives its button the focus that moving took.
fn follow(row: Element, action: &'static str) {
    let before = row.get_bounding_client_rect().top();
    request_animation_frame(move || {
        window().scroll_by_with_x_and_y(0.0, row.get_bounding_client_rect().top() - before);
        focus_button(&row, action);
    });
}

fn focus_button(row: &Element, action: &str) {
    if let Ok(Some(button)) = row.query_selector(&format!("[data-action={action}]"))
        && let Some(button) = button.dyn_ref::<HtmlElement>()
    {
        focus_in_view(button);
    }
}
