//! The readings that are always in view.

use leptos::prelude::*;
use teratrias_puzzle::{Item, Scene, Status};

use crate::board::item_symbol;
use crate::input::Intent;
use crate::live;
use crate::store::{Session, Store};
use crate::text::{self, Phrase, links, modes, things, ui};
use crate::widgets::{icon, picture, sign, sprite, unseen};

pub fn gauge(label: &'static str, reading: AnyView) -> AnyView {
    view! { <div class="gauge"><span class="eyebrow">{label}</span> {reading}</div> }.into_any()
}

pub fn gauges(store: Store, session: Session) -> AnyView {
    let state = session.state;
    let moves = move || state.read().moves();
    let score = session.score(0).map(|_| {
        // Against the clock the score is worth nothing, and the count of clears is all.
        if let Some(runner) = session.runner.filter(|_| session.source.is_timed()) {
            let cleared = move || runner.with_trial(|trial| trial.tally.cleared).unwrap_or(0);
            let reading = view! { <b>{live::text(cleared)}</b> };
            return gauge(store.say(modes::CLEARED), reading.into_any());
        }
        let score = move || session.score(moves()).unwrap_or(0);
        let (sign, points) = (
            live::text(move || sign(score())),
            live::text(move || text::points(score())),
        );
        let reading = view! { <b data-sign=sign>{points}</b> };
        gauge(store.say(ui::SCORE), reading.into_any())
    });
    let par = Memo::new(move |_| par_reading(session));
    let par = live::view(move || {
        let (label, reading) = par.get();
        let proved = untrack(|| session.proved_par()).map(|par| par.to_string());
        Some(gauge(
            store.say(label),
            view! { <b data-par=proved>{reading}</b> }.into_any(),
        ))
    });
    view! {
        <div class="gauges card">
            {score}
            {gauge(store.say(ui::MOVES), view! { <b>{live::text(moves)}</b> }.into_any())}
            {par}
            {gauge(store.say(ui::KEYS), key_ring(store, session))}
            {hand(store, session)}
        </div>
    }
    .into_any()
}

/// Par once it is proved. Until then the best of the runs that this browser has replayed.
pub fn par_reading(session: Session) -> (Phrase, String) {
    if let Some(par) = session.proved_par() {
        return (ui::PAR, par.to_string());
    }
    let par = session.appraisal.map(|appraisal| appraisal.par.get());
    let state = session.state.read();
    let known = [
        par.as_ref().and_then(|par| Some(par.best()?.moves)),
        session.moves_to_beat(),
        (state.status() == Status::Won).then(|| state.moves()),
    ];
    match known.into_iter().flatten().min() {
        Some(moves) => (links::BEST_KNOWN, moves.to_string()),
        None if par.is_some_and(|par| !par.is_final()) => (ui::PAR, "…".to_owned()),
        None => (ui::PAR, "–".to_owned()),
    }
}

fn key_ring(store: Store, session: Session) -> AnyView {
    let all = session
        .level
        .read_value()
        .board
        .start()
        .keys_left()
        .to_vec();
    let left = Memo::new(move |_| session.state.read().keys_left().to_vec());
    let keys = live::view(move || {
        let left = left.get();
        let keys = all.iter().map(|letter| {
            let class = if left.contains(letter) {
                "sprite"
            } else {
                "sprite spent"
            };
            picture(class, &item_symbol(Item::Key(*letter)))
        });
        let words = unseen(store.fill(ui::KEYS_LEFT, &[&left.len()]));
        Some((keys.collect_view(), words).into_any())
    });
    view! { <span class="key-ring">{keys}</span> }.into_any()
}

/// Shows the held item. Tapping it is Put, which the main button is not on a key's own hole.
fn hand(store: Store, session: Session) -> AnyView {
    let held = Memo::new(move |_| session.state.read().held());
    let label = move || match held.get() {
        Some(item) => store.fill(ui::HAND_HOLDS, &[&things::item(item, store.language())]),
        None => store.fill(ui::HAND_EMPTY, &[]),
    };
    view! {
        <button class="gauge hand" data-action="put" aria-label=live::text(label) on:click=move |_| session.dispatch(Intent::Put)>
            <span class="eyebrow">{store.say(ui::HAND)}</span>
            {live::view(move || Some(held.get().map_or_else(|| icon("hand"), |item| sprite(&item_symbol(item)))))}
        </button>
    }
    .into_any()
}
