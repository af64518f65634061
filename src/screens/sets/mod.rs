//! A set, as a small campaign: its page, its stages, and one player's results on it.

mod cards;
mod open_set;
mod origin;
mod page;
mod result;
mod stage;
mod summary;

use teratrias_game::sets::stage_in;
use teratrias_game::text::set_play as words;
use teratrias_puzzle::SetLink;

use self::open_set::OpenSet;
use self::page::SetPage;
use self::result::ResultPage;
use self::stage::SetStageScreen;
use crate::platform::history;
use crate::screens::prelude::*;

#[component]
pub fn SetScreen(link: SetLink) -> impl IntoView {
    let store = use_store();
    origin::note(use_navigation().previous_hash());
    let page = |open, fault| view! { <SetPage open fault /> }.into_any();
    match (link.result, stage_in(&history::hash())) {
        (Some(Ok(result)), _) => {
            view! { <ResultPage open=OpenSet::visit(link.set) result /> }.into_any()
        }
        (Some(Err(error)), _) => page(
            OpenSet::visit(link.set),
            Some(store.fill(words::lost_result(error), &[])),
        ),
        (None, Some(index)) => match link.set.stages().len() > index {
            true => view! { <SetStageScreen open=OpenSet::receive(link.set) index /> }.into_any(),
            false => page(
                OpenSet::receive(link.set),
                Some(store.fill(words::NO_SUCH_STAGE, &[&(index + 1)])),
            ),
        },
        (None, None) => page(OpenSet::receive(link.set), None),
    }
}
