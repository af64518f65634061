//! The readings that are always in view.

use teratrias_game::input::Intent;
use teratrias_game::picture::{item_symbol, sign_name};
use teratrias_game::text::{links, things};
use teratrias_puzzle::Item;

use super::Slots;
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
    let score = match expect_context::<Slots>().score {
        Some(gauge) => Some(gauge.run()),
        None => session.score(0).map(|_| view! {
            <Gauge label=ui::SCORE><b data-sign=move || sign_name(points()).to_owned()>{move || text::points(points())}</b></Gauge>
        }.into_any()),
    };
    let par = move || {
        let (label, reading) = par_reading(session);
        let proved = session.par_way().map(|way| way.moves.to_string());
        view! { <Gauge label><b data-par=proved>{reading}</b></Gauge> }.into_any()
    };
    view! {
        <div class="gauges card">
            {score}
            <Gauge label=ui::MOVES><b>{move || moves.get().to_string()}</b></Gauge>
            {move || par()}
            <Gauge label=ui::KEYS><KeysLeft /></Gauge>
            <Hand />
        </div>
    }
}

/// Par once it is proved. Until then, the best that is known.
pub fn par_reading(session: Session) -> (Phrase, String) {
    match session.par_way() {
        Some(way) => (ui::PAR, way.moves.to_string()),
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
        let pictures = all.iter().map(|letter| {
            let class = if left.contains(letter) {
                "sprite"
            } else {
                "sprite spent"
            };
            view! { <Picture class symbol=item_symbol(Item::Key(*letter)) /> }.into_any()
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
            {move || view! { <ItemOrIcon item=held.get() icon="hand" /> }.into_any()}
        </button>
    }
}

#[component]
pub fn ItemOrIcon(item: Option<Item>, icon: &'static str) -> impl IntoView {
    match item {
        Some(item) => view! { <Picture class="sprite" symbol=item_symbol(item) /> }.into_any(),
        None => view! { <Icon name=icon /> }.into_any(),
    }
}
