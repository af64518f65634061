//! The screens that take intents from the keyboard and the gamepad.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::on_cleanup;

use super::{Intent, keyboard};

/// Says whether the game took an intent.
pub type Taker = dyn Fn(Intent) -> bool;

thread_local! {
    static TAKERS: RefCell<Vec<Rc<Taker>>> = const { RefCell::new(Vec::new()) };
}

/// Offers the intent of each key and gamepad button to `take`, while the calling component lives.
pub fn listen(take: impl Fn(Intent) -> bool + 'static) {
    enrol(Rc::new(take));
}

fn enrol(take: Rc<Taker>) {
    let address = |taker: &Rc<Taker>| Rc::as_ptr(taker).addr();
    let own = address(&take);
    TAKERS.with_borrow_mut(|takers| takers.push(Rc::clone(&take)));
    on_cleanup(move || {
        TAKERS.with_borrow_mut(|takers| takers.retain(|taker| address(taker) != own))
    });
    keyboard::listen_to_keys(take);
}

/// Whether a screen took `intent`. The latest to listen is asked first.
pub fn offer(intent: Intent) -> bool {
    let takers = TAKERS.with_borrow(Vec::clone);
    takers.iter().rev().any(|take| take(intent))
}
