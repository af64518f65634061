//! Endless and Time Attack: the lobby, the wait for a stage, or the play screen.

mod lobby;

use leptos::ev;
use leptos::prelude::*;
use teratrias_game::modes::{Mode, Ticket};
use teratrias_puzzle::{Level, Text};

use super::play::{Overlay, play};
use super::{help, waiting};
use crate::browser::on_window;
use crate::live;
use crate::source::Source;
use crate::store::{Phase, Runner, Session, Store};
use crate::text::{Phrase, modes};

pub fn trial(store: Store, mode: Mode) -> AnyView {
    // Time Attack is paused while anything is open over it, and only the player ends a pause.
    let at_rest = (mode == Mode::TimeAttack).then_some(Overlay::Menu);
    let overlay = RwSignal::new(at_rest);
    let runner = Runner::open(store, mode, Memo::new(move |_| overlay.read().is_some()));
    let pause = move || {
        if at_rest.is_some() && overlay.read_untracked().is_none() {
            runner.charge_time();
            overlay.set(at_rest);
        }
    };
    on_window(ev::blur, move |_| pause());
    on_window(ev::pagehide, move |_| pause());
    on_window(ev::visibilitychange, move |_| {
        if document().hidden() {
            pause();
        }
    });
    let start = Callback::new(move |()| {
        overlay.set(None);
        runner.start();
    });

    let has_played = StoredValue::new(false);
    let introduced = StoredValue::new(Vec::new());
    live::view(move || {
        let phase = runner.phase.get();
        Some(untrack(|| match phase {
            Phase::Lobby => {
                overlay.set(at_rest);
                lobby::lobby(store, runner, has_played.get_value(), start)
            }
            Phase::Waiting(ticket) => wait(store, runner, ticket),
            Phase::Playing(ticket, mut level) => {
                has_played.set_value(true);
                let line = briefing(store, ticket, &level, &mut introduced.write_value());
                level.briefing = Some(Text::Plain(line));
                let session = Session::open(store, Source::Trial(ticket), *level, Some(runner));
                play(store, session, overlay)
            }
        }))
    })
}

fn wait(store: Store, runner: Runner, ticket: Ticket) -> AnyView {
    let has_failed = Memo::new(move |_| runner.foundry.has_failed());
    live::view(move || {
        let heading = Source::Trial(ticket).full_label(store.language());
        Some(if has_failed.get() {
            let retry = Callback::new(move |()| runner.foundry.try_again());
            waiting::failed(store, heading, store.fill(modes::CANNOT_BUILD, &[]), retry)
        } else {
            let note = (ticket.mode == Mode::TimeAttack).then_some(modes::CLOCK_WAITS);
            waiting::waiting(store, heading, modes::BUILDING, note)
        })
    })
}

/// Names what the campaign has not shown the player yet, once a visit. Otherwise small talk.
fn briefing(store: Store, ticket: Ticket, level: &Level, introduced: &mut Vec<Phrase>) -> String {
    let mut novelties = help::novelties(store, &level.board);
    novelties.retain(|name| !introduced.contains(name));
    introduced.extend(&novelties);
    help::introduce(store, &novelties)
        .unwrap_or_else(|| modes::briefing(ticket.mode, ticket.passed, store.language()))
}
