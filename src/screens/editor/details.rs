//! The title, the notes, the size, the budget and throwing.

use teratrias_game::editor::{Corner, Entry, Side, suggested_budget};
use teratrias_game::text::{editor as words, set_editor};
use teratrias_puzzle::{Language, Text};

use super::analysis::use_analysis;
use super::field::Field;
use super::notes::NotesButton;
use super::panel::{SidePanel, Switch};
use super::state::use_editor;
use crate::screens::prelude::*;

#[component]
pub fn Details() -> impl IntoView {
    let (store, state) = (use_store(), use_editor());
    let has_two_titles = move || {
        let editor = state.editor.read();
        matches!(editor.sketch().title, Some(Text::Translated { .. }))
    };
    let choose_corner = move |is_top_left| {
        state.corner.set(if is_top_left {
            Corner::TopLeft
        } else {
            Corner::BottomRight
        })
    };
    view! {
        <SidePanel class="details" heading=words::DETAILS>
            <Show when=has_two_titles fallback=move || view! { <Title name="title" label=words::TITLE language=store.language() /> }>
                <Title name="title" label=words::ENGLISH_TITLE language=Language::English />
                <Title name="title-ko" label=words::KOREAN_TITLE language=Language::Korean />
            </Show>
            <Row label=set_editor::NOTES><NotesButton /></Row>
            <Length side=Side::Width />
            <Length side=Side::Height />
            <Switch action="corner" label=words::AT_TOP_LEFT is_on=Signal::derive(move || state.corner.get() == Corner::TopLeft) on_change=Callback::new(choose_corner) />
            <Budget />
            <Switch
                action="throwing"
                label=words::ALLOW_THROWING
                is_on=Signal::derive(move || state.editor.read().sketch().abilities.throw)
                on_change=Callback::new(move |is_on| state.change(|editor| editor.set_throwing(is_on)))
            />
        </SidePanel>
    }
}

#[component]
fn Title(name: &'static str, label: Phrase, language: Language) -> impl IntoView {
    view! { <Row label><Field name label placeholder=ui::UNTITLED entry=Entry::Title(language) /></Row> }
}

#[component]
fn Length(side: Side) -> impl IntoView {
    let state = use_editor();
    let add = move |cells: isize| {
        let old = state.drawing.read_untracked().size();
        match side.changed(old, side.of(old).saturating_add_signed(cells)) {
            Ok(size) => state.change(|editor| editor.resize(size, state.corner.get_untracked())),
            Err(fault) => state.refuse(fault),
        }
    };
    let (name, label) = match side {
        Side::Width => ("columns", words::COLUMNS),
        Side::Height => ("rows", words::ROWS),
    };
    let (fewer, more) = match side {
        Side::Width => (("narrower", words::NARROWER), ("wider", words::WIDER)),
        Side::Height => (("shorter", words::SHORTER), ("taller", words::TALLER)),
    };
    view! {
        <Row label>
            <Button action=fewer.0 label=fewer.1 icon="minus" look=Look::IconOnly attr:data-repeats="" on_press=move || add(-1) />
            <Field name label entry=Entry::Side(side) />
            <Button action=more.0 label=more.1 icon="plus" look=Look::IconOnly attr:data-repeats="" on_press=move || add(1) />
        </Row>
    }
}

#[component]
fn Budget() -> impl IntoView {
    let (store, state, analysis) = (use_store(), use_editor(), use_analysis());
    let set = move |moves| state.change(|editor| editor.set_budget(Some(moves)));
    // A memo keeps the button's element while the solver goes on reporting.
    let suggested = Memo::new(move |_| analysis.best_moves().map(suggested_budget));
    view! {
        <Row label=words::BUDGET>
            <Field name="budget" label=words::BUDGET placeholder=words::NO_BUDGET entry=Entry::Budget />
            {move || suggested.get().map(|moves| view! {
                <button class="button" data-action="suggest-budget" on:click=move |_| set(moves)>{store.fill(words::SUGGEST, &[&moves])}</button>
            })}
        </Row>
    }
}

#[component]
fn Row(label: Phrase, children: Children) -> impl IntoView {
    view! { <div class="labelled"><span aria-hidden="true">{use_store().say(label)}</span> {children()}</div> }
}
