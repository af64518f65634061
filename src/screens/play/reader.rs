//! Reads the board aloud: all at once, or under a cursor.

use leptos::prelude::*;
use teratrias_puzzle::{Cell, Direction, Scene, State};

use crate::game::Outcome;
use crate::input::Intent;
use crate::live;
use crate::store::{Session, Store};
use crate::text::reading;

#[derive(Clone, Copy)]
pub struct Reader {
    /// While there is one, directions move it and not the player.
    pub cursor: RwSignal<Option<Cell>>,
    speech: RwSignal<String>,
}

impl Reader {
    pub fn new() -> Self {
        Self {
            cursor: RwSignal::new(None),
            speech: RwSignal::new(String::new()),
        }
    }

    /// Says whether `intent` was for the reader. Only the late part may call this.
    pub fn take(self, store: Store, session: Session, intent: Intent) -> bool {
        let (state, language) = (session.state.get(), store.language());
        let point_at = |cell: Option<Cell>| match cell {
            Some(cell) => {
                self.cursor.set(Some(cell));
                reading::cell(&state, cell, language)
            }
            None => format!("{}.", store.say(reading::EDGE)),
        };
        let words = match (intent, self.cursor.get()) {
            (Intent::Describe, _) => reading::summary(&state, session.aim.get(), language),
            (Intent::Look, None) => {
                format!(
                    "{} {}",
                    store.say(reading::CURSOR_ON),
                    point_at(Some(state.player()))
                )
            }
            (Intent::Look | Intent::Cancel, Some(_)) => {
                self.cursor.set(None);
                store.fill(reading::CURSOR_OFF, &[])
            }
            (Intent::Go(way), Some(at)) => point_at(state.size().next(at, way)),
            (Intent::UseToward(way), Some(at)) => point_at(next_change(&state, at, way)),
            (Intent::Natural | Intent::Use, Some(at)) => {
                session.dispatch(Intent::Walk(at));
                return true;
            }
            _ => return false,
        };
        // A screen reader repeats nothing unless the text changes.
        self.speech.update(|speech| {
            *speech = if *speech == words {
                words + "\u{a0}"
            } else {
                words
            }
        });
        true
    }

    /// Its voice, and buttons for a screen reader on a touch screen, which has no keys.
    pub(super) fn view(self, store: Store, session: Session) -> AnyView {
        // Once the player acts, directions are theirs again.
        live::effect(move || {
            let beat = session.beat.read();
            let has_acted = beat
                .as_ref()
                .is_some_and(|beat| !matches!(beat.outcome, Outcome::NoWalk(_)));
            if has_acted && self.cursor.get_untracked().is_some() {
                self.cursor.set(None);
            }
        });
        let is_looking = Memo::new(move |_| self.cursor.read().is_some());
        let button = move |action: &'static str, label, intent| {
            let press = move |_| _ = untrack(|| self.take(store, session, intent));
            let pressed = move || (intent == Intent::Look).then(|| is_looking.get().to_string());
            let disabled =
                move || (intent == Intent::Natural).then(|| (!is_looking.get()).to_string());
            view! {
                <button class="button" tabindex="-1" data-action=action aria-pressed=pressed aria-disabled=disabled on:click=press>
                    {store.say(label)}
                </button>
            }
        };
        let prompt = live::view(move || {
            let words = store.say(reading::CURSOR_PROMPT);
            is_looking
                .get()
                .then(|| view! { <p class="callout" aria-hidden="true">{words}</p> }.into_any())
        });
        view! {
            {prompt}
            <div class="unseen reader" role="group" aria-label=store.say(reading::READER)>
                {button("describe", reading::DESCRIBE, Intent::Describe)}
                {button("look", reading::LOOK, Intent::Look)}
                {button("walk", reading::WALK, Intent::Natural)}
            </div>
            <p class="unseen" role="status" data-reading="">{live::text(move || self.speech.get())}</p>
        }
        .into_any()
    }
}

/// The first cell that way that is unlike `from`, or else the last.
fn next_change(state: &State, from: Cell, way: Direction) -> Option<Cell> {
    let look = |cell| {
        (
            state.terrain(cell),
            state.item(cell),
            state.player() == cell,
        )
    };
    let ray = || state.size().ray(from, way);
    let plain = (state.terrain(from), None, false);
    ray()
        .find(|&cell| look(cell) != plain)
        .or_else(|| ray().last())
}
