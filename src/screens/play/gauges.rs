//! The readings that are always in view.

use std::sync::Arc;

use teratrias_game::input::Intent;
use teratrias_game::picture::{item_symbol, sign_name};
use teratrias_game::text::{blind, links, things};
use teratrias_puzzle::{Item, Points};

use super::use_slots;
use crate::screens::prelude::*;

#[component]
pub fn Gauge(label: Phrase, children: Children) -> impl IntoView {
    view! { <div class="gauge"><span class="eyebrow">{use_store().say(label)}</span> {children()}</div> }
}

#[component]
pub fn Gauges() -> impl IntoView {
    let session = use_session();
    let moves = session.position.moves();
    let points = move || session.score(moves.get()).unwrap_or(0);
    let score = match use_slots().score {
        Some(gauge) => Some(gauge.run()),
        None if session.is_blind() => None,
        None => session.score(0).map(|_| {
            view! {
                <Gauge label=ui::SCORE><Count read=Arc::new(points) is_signed=true /></Gauge>
            }
            .into_any()
        }),
    };
    let par = match session.has_joined.get_untracked() {
        true => view! { <Lazy part=Part::ParGauge /> }.into_any(),
        false => view! { <Gauge label=ui::PAR><b>"…"</b></Gauge> }.into_any(),
    };
    view! {
        <div class="gauges card">
            {score}
            <Gauge label=ui::MOVES><Count read=Arc::new(move || moves.get() as Points) /></Gauge>
            {par}
            <Gauge label=ui::KEYS><KeysLeft /></Gauge>
            <Hand />
        </div>
    }
}

/// A number that changes with every move. Its box changes only with its length, so the page around it is not laid out again.
#[component]
fn Count(
    read: Arc<dyn Fn() -> Points + Send + Sync>,
    /// Whether its colour tells its sign.
    #[prop(optional)]
    is_signed: bool,
) -> impl IntoView {
    let shown = |show: fn(Points) -> String| {
        let read = Arc::clone(&read);
        move || show(read())
    };
    let width = shown(|count| format!("{}ch", text::points(count).chars().count()));
    let signed = is_signed.then(|| Arc::clone(&read));
    let sign = move || String::from_iter(signed.as_ref().map(|read| sign_name(read())));
    view! { <b data-sign=sign style=("width", width)><span class="isolated">{shown(text::points)}</span></b> }
}

#[component]
pub fn ParGauge() -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    move || {
        let (label, reading) = par_reading(session);
        let proved = session.par_way().map(|way| way.moves.to_string());
        let hidden = session
            .is_blind()
            .then(|| view! { <ScreenReaderText text=store.say(blind::HIDDEN) /> });
        view! { <Gauge label><b data-par=proved>{reading} {hidden}</b></Gauge> }.into_any()
    }
}

/// Par once it is proved. Until then, the best that is known.
pub fn par_reading(session: Session) -> (Phrase, String) {
    match session.par_way() {
        Some(way) => (ui::PAR, way.moves.to_string()),
        None if session.is_blind() => (ui::PAR, "?".to_owned()),
        None if let Some(moves) = session.best_known() => (links::BEST_KNOWN, moves.to_string()),
        None if session.par.read().is_final() => (ui::PAR, "–".to_owned()),
        None => (ui::PAR, "…".to_owned()),
    }
}

#[component]
fn KeysLeft() -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let all = session
        .level
        .read_value()
        .board
        .start()
        .keys_left()
        .to_vec();
    let keys = move || {
        let left = session.position.keys_left().get();
        let pictures = all.iter().map(|&letter| {
            let class = if left.contains(&letter) {
                "sprite"
            } else {
                "sprite spent"
            };
            view! { <Decal class symbol=Box::new(move || Some(item_symbol(Item::Key(letter)))) /> }
                .into_any()
        });
        view! { {pictures.collect::<Vec<_>>()} <ScreenReaderText text=store.fill(ui::KEYS_LEFT, &[&left.len()]) /> }.into_any()
    };
    view! { <span class="key-ring">{move || keys()}</span> }
}

/// Shows the held item. Tapping it is Put, which the main button is not on a key's own hole.
#[component]
fn Hand() -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let held = session.position.held();
    let label = move |held: Option<Item>| match held {
        Some(item) => store.fill(ui::HAND_HOLDS, &[&things::item(item, store.language())]),
        None => store.fill(ui::HAND_EMPTY, &[]),
    };
    view! {
        <button class="gauge hand" data-action="put" aria-label=move || label(held.get()) on:click=move |_| session.dispatch(Intent::Put)>
            <span class="eyebrow">{store.say(ui::HAND)}</span>
            <ItemOrIcon item=Arc::new(move || held.get()) icon=Box::new(|| "hand") />
        </button>
    }
}

/// Both are always there, so that a change from one to the other lays nothing out.
#[component]
pub fn ItemOrIcon(
    item: Arc<dyn Fn() -> Option<Item> + Send + Sync>,
    icon: Box<dyn Fn() -> &'static str + Send>,
) -> impl IntoView {
    let shown = Arc::clone(&item);
    let class = move || String::from(shown().map_or("emblem", |_| "emblem filled"));
    let icon = leptos::svg::r#use().attr("href", move || format!("#icon-{}", icon()));
    view! {
        <span class=class>
            <svg class="icon" aria-hidden="true">{icon}</svg>
            <Decal class="sprite" symbol=Box::new(move || item().map(item_symbol)) />
        </span>
    }
}
