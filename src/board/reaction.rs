//! Changes the subject's face and arms. They are set by hand, so that the first download needs no code for them.

use std::time::Duration;

use leptos::prelude::*;
use teratrias_game::picture::Reaction;
use web_sys::Element;

use super::MovingNodes;
use crate::platform::clock;
use crate::platform::dom::effect;
use crate::store::{Position, PositionFields, use_store};

/// Lets the subject react to each outcome, for as long as the calling component lives.
pub fn react(position: Position) {
    let (store, MovingNodes { body, .. }) = (use_store(), expect_context());
    let shown = StoredValue::new(None::<Reaction>);
    let show = move |reaction: Option<Reaction>| {
        // A plain step finds the subject calm, and leaves the page alone.
        if shown.get_value() != reaction
            && let Some(body) = body.get_untracked()
        {
            shown.set_value(reaction);
            draw(&body, reaction);
        }
    };
    let mut is_first = true;
    effect(move || {
        let last = position.last_outcome().read();
        // This may load after a move, which must not be shown again.
        let is_new = !std::mem::take(&mut is_first);
        let outcome = last.as_ref().filter(|_| is_new).map(|last| &last.outcome);
        let status = position.status().get_untracked();
        if untrack(|| store.reduces_motion()) {
            return show(Reaction::still(outcome, status));
        }
        for cue in Reaction::cues(outcome, status) {
            match cue.wait_millis {
                0 => show(cue.reaction),
                wait => clock::after(Duration::from_millis(wait.into()), move || {
                    show(cue.reaction);
                }),
            }
        }
    });
}

fn draw(subject: &Element, reaction: Option<Reaction>) {
    let name = reaction.map_or("calm", Reaction::name);
    _ = subject.set_attribute("data-reaction", name);
    for (selector, part) in [(".eyes use", "face"), (".arms use", "arms")] {
        if let Ok(Some(picture)) = subject.query_selector(selector) {
            _ = picture.set_attribute("href", &format!("#{part}-{name}"));
        }
    }
}
