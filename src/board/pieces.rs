//! The items and the subject.

use leptos::html::Div;
use leptos::prelude::*;
use teratrias_puzzle::{Cell, Direction, Event, Item, Scene, State, Status, Terrain};

use super::art::{direction_name, item_symbol};
use super::motion::{Motion, facing};
use crate::browser::Animation;
use crate::game::Outcome;
use crate::live;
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
        let class = live::text(move || {
            let state = state.read();
            let place = match state.terrain(cell) {
                _ if state.player() == cell => " underfoot",
                Terrain::Space | Terrain::Ice => "",
                _ => " aside",
            };
            format!("piece item{place}{landing}")
        });
        view! {
            <div class=class style=("--x", cell.x.to_string()) style=("--y", cell.y.to_string())>
                {picture("", &item_symbol(item))}
            </div>
        }
    };
    live::view(move || Some(lying.get().into_iter().map(show).collect_view().into_any()))
}

#[component]
pub fn Subject(state: Memo<State>, beat: RwSignal<Option<Beat>>) -> impl IntoView {
    let store = Store::get();
    let figure = NodeRef::<Div>::new();
    let here = move || state.read().player();
    let held = Memo::new(move |_| state.read().held());
    let status = Memo::new(move |_| state.read().status());
    let looks = StoredValue::new(Direction::Down);
    let facing = live::text(move || {
        if let Some(turned) = beat.read().as_ref().and_then(|beat| facing(&beat.outcome)) {
            looks.set_value(turned);
        }
        direction_name(looks.get_value())
    });

    let animate = move |beat: &Beat| {
        let motion = Motion::of(&beat.outcome, here()).filter(|_| !store.reduces_motion())?;
        Animation::start(&figure.get()?.into(), &motion.keyframes(), motion.millis())
    };
    let mut playing = None::<Animation>;
    live::effect(move || {
        if let Some(cut_short) = playing.take() {
            cut_short.cancel();
        }
        playing = beat.with(|beat| untrack(|| animate(beat.as_ref()?)));
    });

    let eyes = live::view(move || {
        Some(match status.get() {
            Status::Playing => picture("eyes", "subject-calm"),
            Status::Won => picture("", "subject-glad"),
            Status::Lost => picture("", "subject-dazed"),
        })
    });
    let carried = live::view(move || {
        held.get().map(|item| {
            let class = if is_landing(beat, item) {
                "carried landing"
            } else {
                "carried"
            };
            picture(class, &item_symbol(item))
        })
    });
    view! {
        <div
            class="piece subject"
            data-facing=facing
            style=("--x", live::text(move || here().x))
            style=("--y", live::text(move || here().y))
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
