//! A stage that came by link, with or without a challenge.

use leptos::prelude::*;
use teratrias_puzzle::{Challenge, Level, Link, Text};

use super::help;
use super::play::play;
use crate::browser;
use crate::source::Source;
use crate::store::{Session, Store};
use crate::text::links;

pub fn shared(store: Store, link: &Link) -> AnyView {
    let mut level = link.level.clone();
    let challenge = link.challenge.clone().and_then(Result::ok);
    level.briefing = Some(Text::Plain(briefing(store, &level, challenge.as_ref())));
    store.with_vault(|vault| {
        vault.receive(link.level.clone(), challenge, browser::seconds_since_1970())
    });

    let session = Session::open(store, Source::Link(level.board.fingerprint()), level, None);
    session.challenge.set_value(link.challenge.clone());
    play(store, session, RwSignal::new(None))
}

fn briefing(store: Store, level: &Level, challenge: Option<&Challenge>) -> String {
    let kept = store.with_vault(|vault| vault.received(level.board.fingerprint()));
    match (challenge, kept.and_then(|kept| kept.best)) {
        (Some(challenge), _) => links::dare(challenge.moves(), store.language()),
        (None, Some(best)) => store.fill(links::RETURN_VISIT, &[&best.run.moves()]),
        (None, None) => help::introduce(store, &help::novelties(store, &level.board))
            .unwrap_or_else(|| store.fill(links::OUTSIDE, &[])),
    }
}
