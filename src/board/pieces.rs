//! The items and the subject.

use leptos::html::Div;
use leptos::prelude::*;
use teratrias_puzzle::{Cell, Direction, Event, Item, MAX_ITEMS, Scene, State, Status, Terrain};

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

/// The place on the page of one item. An item keeps its slot for as long as it lies still.
#[derive(Clone, Copy)]
struct Slot {
    lying: RwSignal<Option<(Cell, Item)>>,
    /// How it makes room for what shares its cell.
    stance: RwSignal<&'static str>,
}

/// Brings the slots up to date, touching only those whose item has moved or must make room.
fn arrange(slots: &[Slot], state: &State) {
    let layer = state.item_layer().iter();
    let mut unplaced: Vec<_> = layer
        .filter_map(|(cell, item)| Some((cell, item?)))
        .collect();
    let mut shown: Vec<_> = slots
        .iter()
        .map(|slot| slot.lying.get_untracked())
        .collect();
    for lying in &mut shown {
        let place = unplaced.iter().position(|&other| Some(other) == *lying);
        *lying = place.map(|place| unplaced.swap_remove(place));
    }
    for (slot, lying) in slots.iter().zip(shown) {
        let lying = lying.or_else(|| unplaced.pop());
        let stance = lying.map_or("", |(cell, _)| match state.terrain(cell) {
            _ if state.player() == cell => " underfoot",
            Terrain::Space | Terrain::Ice => "",
            _ => " aside",
        });
        live::set_if_changed(slot.stance, stance);
        live::set_if_changed(slot.lying, lying);
    }
}

#[component]
pub fn Items(state: Memo<State>, beat: RwSignal<Option<Beat>>) -> impl IntoView {
    let empty = |_| Slot {
        lying: RwSignal::new(None),
        stance: RwSignal::new(""),
    };
    let slots: Vec<_> = (0..MAX_ITEMS).map(empty).collect();
    arrange(&slots, &state.read_untracked());
    let show = |&slot: &Slot| {
        live::view(move || {
            let (cell, item) = slot.lying.get()?;
            let landing = if is_landing(beat, item) {
                " landing"
            } else {
                ""
            };
            let class = live::text(move || format!("piece item{}{landing}", slot.stance.get()));
            let piece = view! {
                <div class=class style=("--x", cell.x.to_string()) style=("--y", cell.y.to_string())>
                    {picture("", &item_symbol(item))}
                </div>
            };
            Some(piece.into_any())
        })
    };
    let pieces: Vec<_> = slots.iter().map(show).collect();
    live::effect(move || arrange(&slots, &state.read()));
    pieces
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
