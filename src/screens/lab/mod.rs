//! The additional experiments: the list of them, and the room that the page leaves to one.

mod cabinet;

use leptos::prelude::*;
use teratrias_intercom::{Experiment, HIGH_SCORE, REACH};

pub use self::cabinet::cabinet;
use crate::mood::Mood;
use crate::route::Route;
use crate::store::Store;
use crate::text::lab;
use crate::widgets::{home, page_head, speech};
use crate::{browser, live};

pub fn hub(store: Store) -> AnyView {
    let head = page_head(store, lab::HEADING, home(), Route::Title);
    live::effect(|| browser::focus(".experiment"));
    view! {
        <main class="page hub">
            {head}
            {speech(store, Mood::of(0), store.fill(lab::WELCOME, &[]))}
            <nav>{Vec::from(Experiment::ALL.map(|experiment| card(store, experiment)))}</nav>
        </main>
    }
    .into_any()
}

fn card(store: Store, experiment: Experiment) -> AnyView {
    let name = experiment.name();
    let notebook = store.with_vault(|vault| vault.notebook(name));
    let cleared = notebook
        .bests
        .keys()
        .filter(|name| !name.starts_with(REACH))
        .count();
    let record = match notebook.bests.get(HIGH_SCORE) {
        Some(score) => store.fill(lab::HIGH_SCORE, &[score]),
        None if cleared == 0 => store.fill(lab::UNTRIED, &[]),
        None => store.fill(lab::CLEARED, &[&cleared]),
    };
    view! {
        <a class="experiment card" data-action=name href=Route::Lab(Some(experiment)).to_string()>
            <img alt="" src=format!("lab/{name}.svg") />
            <div>
                <h2>{store.say(lab::name(experiment))}</h2>
                <p>{store.say(lab::introduction(experiment))}</p>
                <p class="eyebrow">{record}</p>
            </div>
        </a>
    }
    .into_any()
}
