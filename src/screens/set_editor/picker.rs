//! The dialog in which a press adds a stage to the set, and another takes it out.

use teratrias_game::sets::StageKey;
use teratrias_game::text::{ideas, modes, set_editor as words};
use teratrias_puzzle::{Idea, Level, MAX_SET_STAGES};

use super::sources::Source;
use super::state::use_set_editor;
use crate::platform::dom::spawn;
use crate::screens::prelude::*;

pub const PICKER: DialogId = DialogId("picker");

/// How many stages are drawn at first, and at each request for more. All the bundled ones fit.
const BATCH: usize = 48;

#[component]
pub fn Picker() -> impl IntoView {
    let (store, navigation, state) = (use_store(), use_navigation(), use_set_editor());
    let source = RwSignal::new(Source::likeliest(store));
    let (idea, retry) = (RwSignal::new(0_usize), Trigger::new());
    let choice = move |(choice, value, label): (Source, &'static str, Phrase)| {
        view! { <Choice action="source" value label=store.say(label) is_chosen=Signal::derive(move || source.get() == choice) on_press=move || source.set(choice) /> }
    };
    let wanted = move || {
        retry.track();
        (source.get(), Idea::ALL[idea.get() % Idea::ALL.len()])
    };
    let count = move || match state.count() {
        MAX_SET_STAGES.. => store.fill(words::SET_FULL, &[&MAX_SET_STAGES]),
        count => store.fill(words::COUNT, &[&count, &MAX_SET_STAGES]),
    };
    view! {
        <Dialog id=PICKER heading=words::ADD class="picker">
            <div class="choices" role="group" aria-label=store.say(words::SOURCE)>{Source::ALL.map(choice)}</div>
            <div class="shelf">
                <Show when=move || source.get() == Source::Practice><IdeaChooser idea /></Show>
                <Keyed key=wanted children=move |(source, idea): (Source, Idea)| view! { <Candidates source idea retry /> } />
            </div>
            <footer>
                <p role="status">{count}</p>
                <Button action="done" label=words::DONE look=Look::Strong on_press=move || navigation.close_dialog() />
            </footer>
        </Dialog>
    }
}

/// `idea` is a place in [`Idea::ALL`]. The buttons serve a gamepad, which cannot open a list.
#[component]
fn IdeaChooser(idea: RwSignal<usize>) -> impl IntoView {
    let (store, count) = (use_store(), Idea::ALL.len());
    let step = move |step: usize| idea.update(|place| *place = (*place + step) % count);
    let option = move |(place, &one): (usize, &Idea)| {
        view! { <option value=place.to_string() prop:selected=move || idea.get() == place>{store.say(ideas::name(one))}</option> }
    };
    let explanation = move || Some(store.say(ideas::explanation(*Idea::ALL.get(idea.get())?)));
    view! {
        <div class="idea-chooser">
            <Button action="previous-idea" label=words::PREVIOUS_IDEA icon="step-back" look=Look::IconOnly attr:data-repeats="" on_press=move || step(count - 1) />
            <select name="idea" aria-label=store.say(words::IDEA) on:change=move |event| idea.set(event_target_value(&event).parse().unwrap_or(0))>
                {Idea::ALL.iter().enumerate().map(option).collect_view()}
            </select>
            <Button action="next-idea" label=words::NEXT_IDEA icon="step-on" look=Look::IconOnly attr:data-repeats="" on_press=move || step(1) />
        </div>
        <p class="note" aria-live="polite">{explanation}</p>
    }
}

#[component]
fn Candidates(source: Source, idea: Idea, retry: Trigger) -> impl IntoView {
    let store = use_store();
    let stages = RwSignal::new(None);
    spawn(async move { _ = stages.try_set(Some(source.stages(store, idea).await)) });
    move || {
        match stages.get() {
        None => view! { <p class="note" data-waiting="">{store.say(words::FETCHING)}</p> }.into_any(),
        Some(Ok(stages)) => view! { <Picks stages /> }.into_any(),
        Some(Err(cause)) => view! {
            <p class="note" role="status">{store.say(cause)}</p>
            {(source == Source::Practice).then(|| view! { <Button action="try-again" label=modes::TRY_AGAIN icon="restart" on_press=move || retry.notify() /> })}
        }
        .into_any(),
    }
    }
}

#[component]
fn Picks(stages: Vec<Level>) -> impl IntoView {
    let (total, stages) = (stages.len(), StoredValue::new(stages));
    let shown = RwSignal::new(BATCH);
    let pick = move |index: usize| {
        let level = stages.read_value().get(index).cloned();
        level.map(|level| view! { <Pick level /> })
    };
    let show_more = move || {
        *shown.write() += BATCH;
    };
    view! {
        <ul class="picks"><For each=move || 0..total.min(shown.get()) key=|index| *index children=pick /></ul>
        <Show when=move || shown.get() < total><Button action="more" label=words::MORE on_press=show_more /></Show>
    }
}

#[component]
fn Pick(level: Level) -> impl IntoView {
    let (store, state) = (use_store(), use_set_editor());
    let (stage, board) = (StageKey::of(&level), level.board.clone());
    let title = text::title(&level, store.language());
    let par = level.par.map(|par| store.fill(words::PAR, &[&par]));
    let place = Memo::new(move |_| state.place(stage));
    let is_idle = move || place.get().is_none() && state.count() >= MAX_SET_STAGES;
    let toggle = move |_| match place.get_untracked() {
        Some(_) => state.remove(stage),
        None if untrack(is_idle) => {}
        None => state.add(level.clone()),
    };
    view! {
        <li>
            <button data-action="pick" aria-pressed=move || place.get().is_some().to_string() aria-disabled=move || is_idle().to_string() on:click=toggle>
                <BoardThumbnail board />
                <span>{title}</span>
                <small>{par}</small>
                {move || place.get().map(|place| view! { <b class="badge">{place + 1}</b> })}
            </button>
        </li>
    }
}
