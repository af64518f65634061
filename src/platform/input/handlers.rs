//! The components that take intents.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::{on_cleanup, untrack};
use teratrias_game::input::Intent;

/// Says whether it took the intent.
type Handler = Rc<dyn Fn(Intent) -> bool>;

thread_local! {
    static HANDLERS: RefCell<Vec<Handler>> = const { RefCell::new(Vec::new()) };
    /// The key that may repeat. One that is still held from another screen does nothing.
    pub(super) static HELD_KEY: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Offers each intent to `handler`, for as long as the calling component lives.
pub fn on_intent(handler: impl Fn(Intent) -> bool + 'static) {
    add(Rc::new(handler));
}

fn add(handler: Handler) {
    let id = Rc::as_ptr(&handler).addr();
    HANDLERS.with_borrow_mut(|handlers| handlers.push(handler));
    on_cleanup(move || {
        HELD_KEY.set(None);
        HANDLERS
            .with_borrow_mut(|handlers| handlers.retain(|other| Rc::as_ptr(other).addr() != id));
    });
}

/// Whether a component took `intent`. The one that began to listen last is asked first.
pub fn offer(intent: Intent) -> bool {
    let handlers = HANDLERS.with_borrow(Vec::clone);
    untrack(|| handlers.iter().rev().any(|handler| handler(intent)))
}
