//! When the falling score is explained: once as a newcomer first sees it fall, and at a tap on its gauge.

use std::time::Duration;

use leptos::ev;

use super::use_slots;
use super::warm_up::Offer;
use crate::platform::clock;
use crate::platform::dom::{happened_in, on_window};
use crate::screens::prelude::*;

const READING_TIME: Duration = Duration::from_secs(7);

/// Whether the note is due just now. It waits until `offer`, which has the same place, is gone.
pub fn score_note(offer: Offer) -> RwSignal<bool> {
    let (store, session, is_due) = (use_store(), use_session(), RwSignal::new(false));
    if use_slots().score.is_some() || session.score(0).is_none() {
        return is_due;
    }
    on_window(ev::click, move |event| {
        if !untrack(|| session.is_blind())
            && happened_in(&event, "main[data-joined] .gauge:first-child")
        {
            is_due.update(|is_due| *is_due = !*is_due);
        }
    });
    Effect::new(move || {
        if is_due.get() {
            clock::after(READING_TIME, move || is_due.set(false));
        }
    });
    // Once it is known, this reads no signal and so never runs again.
    Effect::new(move || {
        let position = session.position;
        if !store.knows_score()
            && !session.is_blind()
            && position.moves().get() > 0
            && position.last_outcome().read().is_some()
            && !offer.stands()
        {
            store.update(|save| save.experience.learn_score());
            is_due.set(true);
        }
    });
    is_due
}
