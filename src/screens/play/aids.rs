//! What helps a player without being needed for a move: messages, sound, the coach, zoom and the direction pad.

use std::cell::Cell;

use leptos::ev;
use teratrias_game::input::Intent;
use teratrias_game::picture::direction_name;
use teratrias_game::text::{advice, announce, controls, modes, things};
use teratrias_puzzle::Direction;

use super::callout::Callout;
use super::explain::Explanations;
use super::reader::{Reader, ReaderControls};
use super::zoom::BoardZoom;
use crate::platform::audio;
use crate::platform::dom::on_window;
use crate::platform::input::use_layout;
use crate::screens::prelude::*;

#[component]
pub fn PlayAids() -> impl IntoView {
    let session = use_session();
    let position = session.position;
    session.start_coach();
    // The board shows its focus from a Tab until the next key.
    let is_tabbed = Cell::new(false);
    on_window(ev::keyup, move |event| {
        let key = event.key();
        if key != "Shift"
            && is_tabbed.replace(key == "Tab") != is_tabbed.get()
            && let Ok(Some(board)) = document().query_selector("[data-board]")
        {
            _ = board.toggle_attribute_with_force("data-tabbed", is_tabbed.get());
        }
    });
    let reader = Reader::listen();
    view! {
        <Callout />
        <AccessAids reader />
        <Explanations />
        <BoardZoom position />
        <KeyHints />
    }
}

/// What any board in play has for the ear, and its direction pad.
#[component]
pub fn AccessAids(reader: Reader) -> impl IntoView {
    let (store, position) = (use_store(), use_session().position);
    Effect::watch(
        move || position.last_outcome().get(),
        move |last, _, _| {
            if let Some(last) = last {
                let status = position.status().get_untracked();
                audio::play(&last.outcome, status, untrack(|| store.settings()));
            }
        },
        false,
    );
    let announcement = move || {
        let LastOutcome { serial, outcome } = position.last_outcome().get()?;
        // A screen reader repeats nothing unless the text changes.
        let change = if serial % 2 == 0 { "" } else { "\u{a0}" };
        let state = position.state().read_untracked();
        Some(announce::outcome(&outcome, &state, store.language()) + change)
    };
    view! {
        <ReaderControls reader />
        <DirectionPad reader />
        <p class="unseen" role="status" data-announcer=""><span class="isolated">{announcement}</span></p>
    }
}

/// When it is hidden, it is still there for a screen reader, which takes swipes for itself.
#[component]
fn DirectionPad(reader: Reader) -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let button = move |direction| {
        let press = move |_| {
            if !reader.take(Intent::Go(direction)) {
                session.dispatch(Intent::Go(direction));
            }
        };
        let label = store.say(things::direction(direction));
        view! {
            <button class="button" tabindex="-1" data-action="go" data-repeats="" data-direction=direction_name(direction) aria-label=label on:click=press>
                <Icon name="back" />
            </button>
        }
    };
    view! {
        <div class="pad" class:unseen=move || !store.settings().shows_pad role="group" aria-label=store.say(controls::PAD)>
            {Direction::ALL.map(button)}
        </div>
    }
}

/// The keys that no button shows.
#[component]
fn KeyHints() -> impl IntoView {
    let (store, session, layout) = (use_store(), use_session(), use_layout());
    let shortcut = move || match session.mode().is_timed() {
        true => Some(("N", modes::SKIP)),
        false => session.has_hints().then_some(("H", advice::HINT)),
    };
    let hints = move || {
        [
            Some(("← ↑ ↓ →", ui::MOVE)),
            Some(("R", ui::RESTART)),
            shortcut(),
            Some(("Esc", ui::MENU)),
        ]
    };
    let hint = move |(us_names, effect)| {
        let names = layout.get().names(us_names);
        (!names.is_empty()).then(|| view! { <Keys names /> <span>{store.say(effect)}</span> })
    };
    view! { <p class="key-hint">{move || hints().into_iter().flatten().map(hint).collect_view()}</p> }
}
