//! Spreads the building of a large view over several tasks, so that a slow phone answers between them.

use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::tick;
use wasm_bindgen_futures::JsFuture;

use crate::platform::dom::spawn;

/// Signals that become true one after another, each in a task of its own.
pub fn in_turn<const N: usize>() -> [RwSignal<bool>; N] {
    let turns = [(); N].map(|()| RwSignal::new(false));
    spawn(take_turns(turns.to_vec()));
    turns
}

/// Lets the browser take input and draw, before the caller goes on.
pub async fn next_task() {
    let timer = Promise::new(&mut |resolve, _| _ = window().set_timeout_with_callback(&resolve));
    _ = JsFuture::from(timer).await;
}

async fn take_turns(turns: Vec<RwSignal<bool>>) {
    for turn in turns {
        next_task().await;
        turn.try_set(true);
        // What the turn has added is laid out now, or that would fall into one task with painting it.
        tick().await;
        if let Some(body) = document().body() {
            body.offset_width();
        }
    }
}
