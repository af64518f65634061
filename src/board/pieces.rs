//! The items and the subject.

use leptos::html::Div;
use leptos::prelude::*;
use teratrias_game::picture::{LyingItem, has_flown, item_class, item_symbol, rearrange};
use teratrias_puzzle::{Cell, Item, MAX_ITEMS};

use super::Decal;
use crate::components::Picture;
use crate::platform::dom::effect;
use crate::store::{Position, PositionFields, set_if_changed};

/// Something that covers one cell.
#[component]
pub fn Piece(
    #[prop(into)] class: String,
    at: Cell,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class=format!("piece {class}") style=("--x", at.x.to_string()) style=("--y", at.y.to_string())>
            {children.map(|children| children())}
        </div>
    }
}

/// Whether `item` should appear only as its flight ends.
fn is_landing(position: Position, item: Item) -> bool {
    let last = position.last_outcome().read_untracked();
    matches!(&*last, Some(last) if has_flown(&last.outcome, item))
}

/// A place for one item. Its class is a signal of its own, because Leptos sets every attribute of a
/// view that it builds again, and the subject often steps on or off an item.
#[derive(Clone, Copy, Default)]
struct ItemSlot {
    lying: RwSignal<Option<LyingItem>>,
    class: RwSignal<&'static str>,
}

/// A fixed set of places for items, so that a move wakes only those that change.
#[component]
pub fn Items(position: Position) -> impl IntoView {
    let slots = [(); MAX_ITEMS].map(|()| ItemSlot::default());
    let update = move || {
        let mut wanted = slots.map(|slot| slot.lying.get_untracked());
        rearrange(&mut wanted, &position.items().read());
        let (terrain, player) = (position.terrain().read(), position.player().get());
        for (slot, lying) in slots.iter().zip(wanted) {
            set_if_changed(slot.lying, &lying);
            if let Some(LyingItem { cell, .. }) = lying {
                set_if_changed(slot.class, &item_class(terrain[cell], cell == player));
            }
        }
    };
    untrack(update);
    effect(update);
    let piece = move |slot: ItemSlot| {
        let LyingItem { cell, item } = slot.lying.get()?;
        let landing = if is_landing(position, item) {
            " landing"
        } else {
            ""
        };
        let class = move || format!("piece {}{landing}", slot.class.get());
        Some(view! {
            <div class=class style=("--x", cell.x.to_string()) style=("--y", cell.y.to_string())>
                <Decal symbol=Box::new(move || Some(item_symbol(item))) />
            </div>
        }.into_any())
    };
    Vec::from(slots.map(|slot| view! { {move || piece(slot)} }.into_any()))
}

#[component]
pub fn Subject(position: Position, body: NodeRef<Div>, face: NodeRef<Div>) -> impl IntoView {
    let carried = move |item| {
        let class = if is_landing(position, item) {
            "carried landing"
        } else {
            "carried"
        };
        view! { <Decal class symbol=Box::new(move || Some(item_symbol(item))) /> }.into_any()
    };
    let place = move || {
        let Cell { x, y } = position.player().get();
        format!("translate({x}00%,{y}00%)")
    };
    view! {
        <div class="piece subject" style=("transform", place) node_ref=body>
            <div class="marker"></div>
            <div class="pose">
                {move || position.held().get().map(carried)}
                <Picture class="arms" symbol="arms-calm" />
                <Picture symbol="subject-body" />
                <Picture class="grip" symbol="arms-grip" />
                <div class="face" node_ref=face><Picture symbol="subject-visor" /> <div class="eyes"><Picture symbol="face-calm" /></div></div>
            </div>
        </div>
    }
}
