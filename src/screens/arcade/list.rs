//! The list of the games, at `#/lab`.

use teratrias_arcade::play::{HIGH_SCORE, REACH};
use teratrias_game::Experiment;
use teratrias_game::text::lab;
use web_sys::Element;

use crate::screens::prelude::*;

#[component]
pub fn ArcadeList() -> impl IntoView {
    view! {
        <main class="page hub">
            <PageHead heading=lab::HEADING />
            <Speech mood=Mood::of(0) line=use_store().say(lab::WELCOME) />
            <nav>{Vec::from(Experiment::ALL.map(|experiment| view! { <GameCard experiment /> }))}</nav>
        </main>
    }
}

#[component]
fn GameCard(experiment: Experiment) -> impl IntoView {
    let (store, name) = (use_store(), experiment.name());
    let bests = store.with_save_store(|save| save.arcade_record(name)).bests;
    let cleared = bests.keys().filter(|name| !name.starts_with(REACH)).count();
    let record = match bests.get(HIGH_SCORE) {
        Some(score) => store.fill(lab::HIGH_SCORE, &[score]),
        None if cleared == 0 => store.fill(lab::UNTRIED, &[]),
        None => store.fill(lab::CLEARED, &[&cleared]),
    };
    let focus_if_first = move |card: Element| {
        if experiment == Experiment::ALL[0] {
            focus_home(card);
        }
    };
    view! {
        <a class="experiment card" data-action=name href=Route::Lab(Some(experiment)).to_string() use:focus_if_first>
            <img alt="" src=format!("lab/{name}.svg") />
            <div>
                <h2>{store.say(lab::name(experiment))}</h2>
                <p>{store.say(lab::introduction(experiment))}</p>
                <p class="eyebrow">{record}</p>
            </div>
        </a>
    }
}
