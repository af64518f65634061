//! What a stage gains with the late part: the marks of a hint, of a walk and of the cursor, the reader and the pad.
//!
//! A first visit has the pad off, and any other finds the late part in the cache.

use leptos::ev;
use leptos::prelude::*;
use teratrias_puzzle::Direction;

use super::pointer::previewed;
use super::reader::Reader;
use super::{REST, hint};
use crate::board::{direction_name, piece, trail};
use crate::input::Intent;
use crate::store::{Adviser, Session, Store};
use crate::text::{controls, things};
use crate::widgets::icon;
use crate::{browser, live, walk};

/// Drawn over the board. Only [`crate::late`] may name this.
pub fn marks(reader: Reader, session: Session, adviser: Adviser) -> AnyView {
    let goal = Memo::new(move |_| previewed(session));
    let preview = live::view(move || {
        let (goal, state) = (goal.get()?, session.state.read());
        let route = walk::route(&state, goal).ok()?;
        let cost = view! { <b>{format!("+{}", route.len())}</b> };
        Some((trail("planned", &state, &route), piece("goal", goal, cost)).into_any())
    });
    let cursor = live::view(move || Some(piece("reading", reader.cursor.get()?, ())));
    (hint::line(session, adviser), preview, cursor).into_any()
}

/// Only [`crate::late`] may name this.
pub fn aids(reader: Reader, store: Store, session: Session) -> AnyView {
    // The board shows its focus from a Tab until the next key.
    browser::on_window(ev::keyup, |event| {
        let key = event.key();
        if let Some(board) = browser::find(REST).filter(|_| key != "Shift") {
            _ = board.toggle_attribute_with_force("data-tabbed", key == "Tab");
        }
    });
    (reader.view(store, session), pad(reader, store, session)).into_any()
}

/// The four directions. Hidden, they are still there for a screen reader, which takes swipes for itself.
fn pad(reader: Reader, store: Store, session: Session) -> AnyView {
    let buttons = Direction::ALL.map(|way| {
        let press = move |_| {
            if !untrack(|| reader.take(store, session, Intent::Go(way))) {
                session.dispatch(Intent::Go(way));
            }
        };
        view! {
            <button
                class="button"
                tabindex="-1"
                data-action="go"
                data-direction=direction_name(way)
                aria-label=store.say(things::direction(way))
                on:click=press
            >
                {icon("back")}
            </button>
        }
        .into_any()
    });
    let class = live::text(move || {
        if store.settings().shows_pad {
            "pad"
        } else {
            "pad unseen"
        }
    });
    view! { <div class=class role="group" aria-label=store.say(controls::PAD)>{Vec::from(buttons)}</div> }.into_any()
}
