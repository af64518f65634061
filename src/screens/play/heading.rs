//! The stage's name, and what a clear of it would count as.

use teratrias_game::text::{advice, blind, links, wings};

use crate::screens::prelude::*;
use crate::screens::wings::stage_wing;

#[component]
pub fn Heading() -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let mode = session.mode();
    let (name, sent) = (mode.label(), mode.challenge().map(|it| it.moves()));
    let label = move || match sent {
        Some(moves) => {
            let goal = store.fill(links::goal(moves, &session.par.read()), &[&moves]);
            match session.mode().short_route() {
                Some(_) => format!("{name} · {goal}"),
                None => goal,
            }
        }
        None => name.clone(),
    };
    let badge = move |label: Phrase, note: Phrase| {
        let note = store.say(note);
        let is = |kind| (label == kind).then_some("");
        view! {
            <span class="badge" role="status" data-practice=is(ui::PREVIEW) data-assisted=is(ui::ASSISTED) data-blind=is(blind::BLIND) title=note>
                {store.say(label)} <ScreenReaderText text=format!(". {note}") />
            </span>
        }
        .into_any()
    };
    let preview = move || Some(badge(ui::PREVIEW, session.mode().preview_note()?));
    let assisted =
        move || (session.is_assisted.get()).then(|| badge(ui::ASSISTED, advice::HINT_RULE));
    let unseen = session.is_blind().then(|| badge(blind::BLIND, blind::RULE));
    let wing = store.say(wings::name(stage_wing(session)));
    view! { <Names label=view! { {move || label()} <span class="wing-name">{wing}</span> {move || preview()} }.into_any() badge=view! { {unseen} {move || assisted()} }.into_any() /> }
}

/// The heading without what only the stage's mode and the save know.
#[component]
pub fn Names(label: AnyView, badge: AnyView) -> impl IntoView {
    let title = text::title(&use_session().level.read_value(), use_store().language());
    view! { <div class="play-title"><p class="eyebrow">{label}</p> <div><h1>{title}</h1> {badge}</div></div> }
}
