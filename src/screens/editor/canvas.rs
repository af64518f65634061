//! The board being drawn, with what is marked on it.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use teratrias_game::editor::Problem;
use teratrias_puzzle::{Cell, Direction, Grid, Item, Size, Terrain};

use super::Workshop;
use super::desk::Desk;
use super::lens::Lens;
use super::pointer::Pointers;
use crate::board::{direction_name, ground, item_symbol, piece, trail};
use crate::browser::on_window;
use crate::live;
use crate::text::{editor as words, things, ui};
use crate::widgets::{icon, picture, unseen};

const NOTICE_TIME: Duration = Duration::from_secs(3);

pub fn canvas(shop: Workshop) -> AnyView {
    let Workshop { desk, lens, .. } = shop;
    let store = desk.store;
    let size = Memo::new(move |_| desk.drawing.read().size());
    let pointers = Pointers::new(desk, lens);
    live::effect(move || {
        size.track();
        lens.fit();
    });
    live::effect(move || {
        desk.panel.track();
        lens.look();
    });
    on_window(ev::resize, move |_| _ = lens.look());
    on_window(ev::pointerup, move |event| pointers.release(&event));
    on_window(ev::pointercancel, move |event| pointers.release(&event));
    let label =
        live::text(move || store.fill(ui::BOARD, &[&size.get().width(), &size.get().height()]));
    let board = live::view(move || {
        let size = size.get();
        Some(untrack(|| board(shop, size)))
    });

    view! {
        <div class="easel">
            <div
                class="canvas arena"
                role="application"
                tabindex="0"
                aria-label=label
                aria-description=store.say(words::KEYS_IN_BRIEF)
                data-terrain=live::text(move || desk.drawing.read().terrain_rows().join(" "))
                data-items=live::text(move || desk.drawing.read().item_rows().join(" "))
                on:pointerdown=move |event| pointers.press(&event)
                on:pointermove=move |event| pointers.travel(&event)
                on:pointerleave=move |_| desk.shows_cursor.set(false)
                on:wheel=move |event| pointers.turn_wheel(&event)
                // Otherwise a quick stroke counts as a fling, and the next tap only stops it.
                on:touchmove=|event| event.prevent_default()
                on:contextmenu=|event| event.prevent_default()
                on:scroll=move |_| _ = lens.look()
            >
                {board}
            </div>
            {Vec::from([0, 1, 2, 3].map(|side| pan_button(desk, lens, side)))}
            {notice(desk)}
            <p class="unseen" role="status">{live::text(move || desk.spoken.get())}</p>
        </div>
    }
    .into_any()
}

fn board(shop: Workshop, size: Size) -> AnyView {
    let Workshop { desk, survey, .. } = shop;
    // A drawing of another size gets a board of its own. Until then these tiles keep their cells.
    let terrain = Memo::new(move |_| {
        let drawing = desk.drawing.read();
        Grid::from_fn(size, |cell| {
            drawing.terrain().get(cell).unwrap_or(Terrain::Space)
        })
    });
    let gates_open = Memo::new(move |_| {
        let drawing = desk.drawing.read();
        let mut items = drawing.items().iter();
        items.any(|(cell, item)| item.is_some() && drawing.terrain()[cell] == Terrain::Plate)
    });
    let pieces = live::view(move || {
        let drawing = desk.drawing.read();
        let lying = |(cell, item): (Cell, Option<Item>)| {
            let class = match drawing.terrain()[cell] {
                Terrain::Space | Terrain::Ice => "item",
                _ => "item aside",
            };
            Some(piece(class, cell, picture("", &item_symbol(item?))))
        };
        let start = drawing
            .start()
            .map(|cell| piece("subject", cell, picture("", "subject")));
        Some(
            drawing
                .items()
                .iter()
                .filter_map(lying)
                .chain(start)
                .collect_view()
                .into_any(),
        )
    });
    let marks = live::view(move || {
        let problems = desk.problems.get().into_iter().filter_map(Problem::cell);
        let problems = problems.map(|cell| piece("flaw", cell, picture("", "mark-flaw")));
        let idle = survey.idle_cells().into_iter();
        let idle = idle.map(|cell| piece("spare", cell, picture("", "mark-idle")));
        Some(problems.chain(idle).collect_view().into_any())
    });
    let route = live::view(move || {
        let (board, run) = survey.route().filter(|_| survey.shows_route.get())?;
        Some(trail("advised", board.start(), &run))
    });
    let cursor = Memo::new(move |_| desk.shows_cursor.get().then(|| desk.cursor()));
    let cursor = live::view(move || Some(piece("cursor", cursor.get()?, ())));

    view! {
        <div
            class="board"
            style=("--columns", size.width().to_string())
            style=("--rows", size.height().to_string())
        >
            {vec![ground(terrain, gates_open), pieces, route, marks, cursor]}
        </div>
    }
    .into_any()
}

/// Shown only where there is more to see, so it covers no cell that cannot be moved from under it.
fn pan_button(desk: Desk, lens: Lens, side: usize) -> AnyView {
    let (store, way) = (desk.store, Direction::ALL[side]);
    view! {
        <button
            class="button pan"
            data-action=format!("pan-{}", direction_name(way))
            data-shown=live::text(move || lens.hides.get()[side])
            on:click=move |_| lens.pan(way)
        >
            {icon("step-on")}
            {unseen(store.fill(words::PAN, &[&store.say(things::direction(way))]))}
        </button>
    }
    .into_any()
}

fn notice(desk: Desk) -> AnyView {
    let words = live::view(move || {
        let words = desk.notice.get()?;
        if let Ok(timer) = set_timeout_with_handle(move || desk.notice.set(None), NOTICE_TIME) {
            on_cleanup(move || timer.clear());
        }
        Some(view! { <p>{words}</p> }.into_any())
    });
    view! { <div class="notice" role="status">{words}</div> }.into_any()
}
