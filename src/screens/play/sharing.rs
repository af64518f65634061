//! The links that lead other people to the stage in play.

use leptos::prelude::*;
use teratrias_puzzle::Challenge;

use crate::browser::link_to;
use crate::store::{Session, Store};
use crate::text::{self, links};
use crate::widgets::{ShareDialog, share_level};

pub fn stage(store: Store, session: Session, dismiss: Callback<()>) -> AnyView {
    let level = session.level.read_value();
    let address =
        (session.source.own_route()).map_or_else(|| level.to_link(), |route| route.to_string());
    share_level(store, &level, address, dismiss)
}

/// `None` until the stage is cleared.
pub fn challenge(store: Store, session: Session, dismiss: Callback<()>) -> Option<AnyView> {
    let level = session.level.read_value();
    let challenge = Challenge::new(&level.board, session.run()).ok()?;
    let link = link_to(level.to_challenge_link(&challenge));
    let title = text::title(&level, store.language());
    let message = links::boast(&title, challenge.moves(), store.language());
    let note = store.fill(links::CHALLENGE_NOTE, &[&challenge.moves()]);
    Some(
        view! { <ShareDialog heading=links::SEND_CHALLENGE note message link dismiss /> }
            .into_any(),
    )
}
