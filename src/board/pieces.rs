//! The items and the subject.

use leptos::html::Div;
use leptos::prelude::*;
use teratrias_puzzle::{Cell, Direction, Event, Item, Scene, State, Status, Terrain};

use super::art::{direction_name, item_symbol};
use super::motion::{Motion, facing};
use crate::browser::Animation;
use crate::game::Outcome;
use crate::store::{Beat, Store};
use crate::widgets::picture;

/// Whether `item` has just flown, so that it should appear only as its flight ends.
fn is_landing(beat: RwSignal<Option<Beat>>, item: Item) -> bool {
    beat.with_untracked(|beat| match beat.as_ref().map(|beat| &beat.outcome) {
        Some(Outcome::Acted { from, events }) => events.iter().any(|event| match *event {
            Event::Took {
                item: flown,
                from: at,
            }
            | Event::Laid {
                item: flown,
                on: at,
            } => flown == item && at != *from,
            _ => false,
        }),
        _ => false,
    })
}

#[component]
pub fn Items(state: Memo<State>, beat: RwSignal<Option<Beat>>) -> impl IntoView {
    let lying = Memo::new(move |_| {
        let state = state.read();
        let lying = state
            .item_layer()
            .iter()
            .filter_map(|(cell, item)| Some((cell, item?)));
        lying.collect::<Vec<_>>()
    });
    let show = move |(cell, item): (Cell, Item)| {
        let landing = if is_landing(beat, item) {
            " landing"
        } else {
            ""
        };
        let class = move || {
            let state = state.read();
            let place = match state.terrain(cell) {
                _ if state.player() == cell => " underfoot",
                Terrain::Space | Terrain::Ice => "",
                _ => " aside",
            };
            format!("piece item{place}{landing}")
        };
        view! {
            <div class=class style=("--x", cell.x.to_string()) style=("--y", cell.y.to_string())>
                {picture("", &item_symbol(item))}
            </div>
        }
    };
    view! { <For each=move || lying.get() key=|lying| *lying children=show /> }
}

#[component]
pub fn Subject(state: Memo<State>, beat: RwSignal<Option<Beat>>) -> impl IntoView {
    let store = Store::get();
    let figure = NodeRef::<Div>::new();
    let here = Memo::new(move |_| state.read().player());
    let held = Memo::new(move |_| state.read().held());
    let status = Memo::new(move |_| state.read().status());
    let looks = Memo::new(move |before: Option<&Direction>| {
        let turned = beat.read().as_ref().and_then(|beat| facing(&beat.outcome));
        turned.or(before.copied()).unwrap_or(Direction::Down)
    });

    Effect::new(move |playing: Option<Option<Animation>>| {
        if let Some(animation) = playing.flatten() {
            animation.cancel();
        }
        let motion = Motion::of(&beat.read().as_ref()?.outcome, here.get_untracked())?;
        if untrack(|| store.reduces_motion()) {
            return None;
        }
        Animation::start(
            &figure.get_untracked()?.into(),
            &motion.keyframes(),
            motion.millis(),
        )
    });

    let eyes = move || match status.get() {
        Status::Playing => picture("eyes", "subject-calm"),
        Status::Won => picture("", "subject-glad"),
        Status::Lost => picture("", "subject-dazed"),
    };
    let carried = move || {
        held.get().map(|item| {
            let class = if is_landing(beat, item) {
                "carried landing"
            } else {
                "carried"
            };
            picture(class, &item_symbol(item))
        })
    };
    view! {
        <div
            class="piece subject"
            class:cheering=move || status.get() == Status::Won
            data-facing=move || direction_name(looks.get())
            style=("--x", move || here.get().x.to_string())
            style=("--y", move || here.get().y.to_string())
        >
            <div class="figure" node_ref=figure>
                <div class="pose">
                    {picture("", "subject-body")}
                    <div class="face">{picture("", "subject-visor")} {eyes}</div>
                    {carried}
                </div>
            </div>
        </div>
    }
}
