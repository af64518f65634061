//! A draft on the play screen.

use leptos::prelude::*;
use teratrias_puzzle::Text;
use teratrias_save::DraftId;

use super::dead_end::Obstacle;
use super::play::play;
use crate::source::Source;
use crate::store::{Session, Store};
use crate::text::links;

pub fn test_play(store: Store, id: DraftId) -> Result<AnyView, Obstacle> {
    let draft = store.with_vault(|vault| vault.draft(id));
    let level = draft.ok_or(Obstacle::NoSuchDraft)?.sketch.level();
    let mut level = level.ok_or(Obstacle::Unfinished(id))?;
    let greeting = || Text::Plain(store.fill(links::OWN_ROOM, &[]));
    level.briefing.get_or_insert_with(greeting);
    let session = Session::open(store, Source::Test(id), level, None);
    Ok(play(store, session, RwSignal::new(None)))
}
