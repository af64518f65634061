//! A finger or a mouse on the play screen: a swipe moves, and a tap on a cell walks there.

use leptos::ev;
use leptos::html::Div;
use teratrias_game::input::{Intent, Swipe};
use teratrias_puzzle::Cell;
use web_sys::PointerEvent;

use crate::platform::dom::{happened_in, on_window};
use crate::platform::input::offer;
use crate::screens::prelude::*;

/// Under this many CSS pixels a finger may miss its cell, so the first tap only shows the walk.
const SURE_CELL: f64 = 32.0;

const STAGE: &str = "[data-joined]";

/// Listens to the stage. `frame` holds its board.
pub fn listen(session: Session, frame: NodeRef<Div>) {
    listen_on(STAGE, session, frame);
}

/// Listens to the element that matches `screen`. It does so on the window, because a mouse may be let go anywhere.
pub fn listen_on(screen: &'static str, session: Session, frame: NodeRef<Div>) {
    let navigation = use_navigation();
    let swipe = StoredValue::new(Swipe::default());
    let point = |event: &PointerEvent| [event.client_x(), event.client_y()];
    on_window(ev::pointerdown, move |event| {
        if event.button() == 0 && happened_in(&event, screen) && !happened_in(&event, ".button") {
            swipe
                .write_value()
                .begin(event.pointer_id(), point(&event), event.is_primary());
        }
    });
    on_window(ev::pointermove, move |event| {
        let direction = swipe.write_value().drag(event.pointer_id(), point(&event));
        if let Some(direction) = direction {
            offer(Intent::Go(direction));
        }
    });
    on_window(ev::pointerup, move |event| {
        let tap = swipe.write_value().lift(event.pointer_id());
        // A zoomed board reaches on under whatever is around its frame.
        let tap = tap.filter(|_| happened_in(&event, "[data-board]"));
        if let Some(intent) = tap.and_then(|at| untrack(|| tapped(session, frame, at))) {
            offer(intent);
        }
    });
    on_window(ev::pointercancel, move |event| {
        _ = swipe.write_value().lift(event.pointer_id())
    });

    // The focus stays on the board, so that a screen reader is not told of it again at each press.
    on_window(ev::mousedown, move |event| {
        if happened_in(&event, screen) {
            event.prevent_default();
        }
    });
    // A click leaves no focus on its button. A screen reader's press counts no click, and its user
    // must stay on the button.
    on_window(ev::mouseup, move |event| {
        if event.detail() > 0 {
            navigation.restore_focus();
        }
    });
}

fn tapped(session: Session, frame: NodeRef<Div>, [x, y]: [i32; 2]) -> Option<Intent> {
    let board = frame.get()?.first_element_child()?;
    let board = board.get_bounding_client_rect();
    let size = session.position.terrain().read().size();
    let side = board.width() / f64::from(size.width());
    let index = |pixel: i32, edge: f64| {
        let cells = (f64::from(pixel) - edge) / side;
        (cells >= 0.0).then_some(cells as u8)
    };
    let cell = Cell::new(index(x, board.left())?, index(y, board.top())?);
    let is_sure = side >= SURE_CELL || session.previewed_walk() == Some(cell);
    size.contains(cell).then_some(if is_sure {
        Intent::Walk(cell)
    } else {
        Intent::PreviewWalk(cell)
    })
}
