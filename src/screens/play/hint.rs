//! How a hint shows: a line on the board, and a word with the next thing to press.

use leptos::prelude::*;
use teratrias_puzzle::{Action, State};

use crate::board::trail;
use crate::counsel::Tip;
use crate::live;
use crate::store::{Adviser, Session, Store};
use crate::text::advice;
use crate::widgets::icon;

pub fn line(session: Session, adviser: Adviser) -> AnyView {
    live::view(move || match adviser.tip.get()? {
        Tip::Way { actions, .. } => Some(trail("advised", &session.state.read(), &actions)),
        _ => None,
    })
}

/// Only [`crate::late`] may name this.
pub fn callout(store: Store, adviser: Adviser, tip: &Tip, state: &State) -> AnyView {
    let say = |phrase| store.fill(phrase, &[]);
    let (words, offer) = match tip {
        Tip::Thinking => (say(advice::THINKING), None),
        Tip::Way {
            actions,
            is_whole_leg,
            ..
        } => (
            way(store, actions, state),
            (!is_whole_leg).then(|| say(advice::MORE)),
        ),
        Tip::DeadEnd => (say(advice::DEAD_END), Some(say(advice::WAY_BACK))),
        Tip::WayBack(Some(winnable)) => (
            say(if winnable.is_last {
                advice::LAST_CHANCE
            } else {
                advice::A_CHANCE
            }),
            Some(store.fill(advice::UNDO_N, &[&winnable.undos])),
        ),
        Tip::WayBack(None) => (say(advice::NO_WAY_BACK), None),
        Tip::Doubt(winnable) => (
            say(advice::DOUBT),
            Some(store.fill(advice::UNDO_N, &[&winnable.undos])),
        ),
        Tip::Undecided => (say(advice::NO_HINT), None),
        Tip::Unreachable => (say(advice::UNREACHABLE), None),
    };
    let (first, is_optimal) = match tip {
        Tip::Way {
            actions,
            is_optimal,
            ..
        } => (actions.first().map(ToString::to_string), Some(*is_optimal)),
        _ => (None, None),
    };
    let caveat =
        (is_optimal == Some(false)).then(|| view! { <small>{store.say(advice::UNPROVED)}</small> });
    let offer = offer.map(|label| {
        view! { <button class="button" data-action="hint-offer" on:click=move |_| adviser.press()>{label}</button> }
    });
    let mark = if matches!(tip, Tip::Way { .. } | Tip::Thinking) {
        "hint"
    } else {
        "warning"
    };
    view! {
        <div
            class="callout tip"
            role="status"
            data-hint=tip.name()
            data-step=first
            data-optimal=is_optimal.map(|is_optimal| is_optimal.to_string())
        >
            {icon(mark)} <p>{words} {caveat}</p> {offer}
        </div>
    }
    .into_any()
}

/// A walk is told by where it ends. Anything else is told as the next thing to do.
fn way(store: Store, actions: &[Action], state: &State) -> String {
    match actions {
        [walk @ .., last] if matches!(walk.first(), Some(Action::Move(_))) => {
            let mut there = state.clone();
            walk.iter().for_each(|&step| _ = there.apply(step));
            store.fill(
                advice::FOLLOW,
                &[&advice::action(*last, &there, store.language())],
            )
        }
        [next, ..] => advice::action(*next, state, store.language()),
        [] => String::new(),
    }
}
