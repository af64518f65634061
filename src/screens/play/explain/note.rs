//! The note beside a cell.

use glam::DVec2;
use leptos::html::Div;
use teratrias_game::explain::{Rectangle, Thing, place_note};
use teratrias_game::text::warm_up as words;
use teratrias_puzzle::Cell;
use web_sys::{Element, HtmlElement};

use super::{Note, STAGE_BOARD, Source};
use crate::platform::dom::effect;
use crate::screens::play::warm_up::warm_up_for;
use crate::screens::prelude::*;

fn area(element: &Element) -> Rectangle {
    let it = element.get_bounding_client_rect();
    Rectangle {
        corner: DVec2::new(it.left(), it.top()),
        size: DVec2::new(it.width(), it.height()),
    }
}

fn area_of(selector: &str) -> Option<Rectangle> {
    Some(area(&document().query_selector(selector).ok()??))
}

pub fn board_area() -> Option<Rectangle> {
    area_of(&format!("{STAGE_BOARD} > .board"))
}

#[component]
pub(super) fn CellNote(note: Note, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let (position, card) = (session.position, NodeRef::<Div>::new());
    let Note {
        cell,
        things,
        source,
    } = note;
    let ring = NodeRef::<Div>::new();
    effect(move || {
        if let Some((card, ring)) = card.get().zip(ring.get()) {
            lay_out(&card, &ring, cell, position);
        }
    });
    on_cleanup(move || navigation.rescue_focus());

    // A hover's note goes as the mouse comes for it, and a warm-up would stop a clock.
    let can_try = source != Source::Hover && !session.mode().is_timed();
    let element = things
        .iter()
        .find_map(|it| it.element())
        .filter(|_| can_try);
    let entry = |thing: Thing| {
        let picture = match thing {
            Thing::Item(item) => view! { <Swatch item /> }.into_any(),
            Thing::Terrain(terrain) => view! { <Swatch terrain /> }.into_any(),
        };
        view! {
            <div class="thing">
                {picture}
                <p><b>{thing.name(store.language())}</b> " " {thing.rule(store.language())}</p>
            </div>
        }
    };
    view! {
        <div class="noted-cell" node_ref=ring></div>
        <div class="cell-note card" class:passing={source == Source::Hover} data-note="" translate="yes" node_ref=card>
            <div on:click=move |_| on_close.run(())>{things.into_iter().map(entry).collect_view()}</div>
            {element.map(|element| view! {
                <Button action="try-it" label=words::TRY_IT on_press=move || navigation.open_dialog(warm_up_for(element)) />
            })}
        </div>
    }
}

/// Puts `ring` on `cell`, and `card` beside it.
fn lay_out(card: &HtmlElement, ring: &HtmlElement, cell: Cell, position: Position) -> Option<()> {
    let (board, screen) = (board_area()?, area_of("main[data-joined]")?);
    let size = position.terrain().read_untracked().size();
    let [cell, player] =
        [cell, position.player().get_untracked()].map(|it| board.of_cell(it, size));
    let others = [".controls", ".briefing", ".pad:not(.unseen)"].into_iter();
    let others = Vec::from_iter(others.filter_map(area_of));
    let corner = place_note(area(card).size, cell, player, &others, screen);
    for (element, names, pixels) in [
        (card, ["left", "top"], corner - screen.corner),
        (ring, ["left", "top"], cell.corner - screen.corner),
        (ring, ["width", "height"], cell.size),
    ] {
        for (name, pixels) in names.into_iter().zip(pixels.to_array()) {
            _ = HtmlElement::style(element).set_property(name, &format!("{pixels}px"));
        }
    }
    Some(())
}
