//! The table that the challenge in the address belongs in. It is apart from the stage, which loads earlier.

use teratrias_game::modes::has_help_mark;
use teratrias_game::results::Tables;
use teratrias_game::text::set_play as words;
use teratrias_puzzle::{Link as StageLink, MarkedRun, Sender};

use crate::platform::{clock, history};
use crate::screens::prelude::*;
use crate::screens::results::open_table;

/// Puts the challenge into its table, and shows nothing.
#[component]
pub fn ChallengeFiling() -> impl IntoView {
    if let Some((tables, _)) = challenge_in_address() {
        add(use_store(), tables);
    }
}

/// Leads to that table. A player who has a name and a clear stands in a single stage's table too.
#[component]
pub fn ChallengeTableButton() -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let (tables, sender) = challenge_in_address()?;
    let id = tables.all().last()?.subject().id();
    let is_daily = sender.daily.is_some();
    let open = move || {
        let (level, name) = (session.level.get_value(), untrack(|| store.player_name()));
        if let Some(run) = session.mode().best_clear(&level)
            && name.is_some()
            && !is_daily
        {
            let (mut own, mut sender) = (Tables::default(), Sender::default());
            sender.name = name;
            own.add_challenge(&level, run, sender);
            add(store, own);
        }
        open_table(&id, navigation);
    };
    Some(view! { <Button action="table" label=words::TABLE icon="challenge" on_press=open /> })
}

fn challenge_in_address() -> Option<(Tables, Sender)> {
    let hash = history::hash();
    let link = StageLink::read(&hash).ok()?;
    let sender = super::shared::table_sender(&link)?.clone();
    let run = MarkedRun {
        run: link.challenge?.ok()?,
        assisted: has_help_mark(&hash),
    };
    let mut tables = Tables::default();
    tables.add_challenge(&link.level, run, sender.clone());
    Some((tables, sender))
}

fn add(store: Store, tables: Tables) {
    store.with_save_store(|it| it.add_tables(tables, clock::seconds_since_1970()));
}
