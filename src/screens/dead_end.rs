//! The page for an address that leads nowhere, or nowhere yet.

use leptos::prelude::*;
use teratrias_puzzle::StageId;
use teratrias_save::DraftId;

use crate::mood::Mood;
use crate::route::{Route, RouteError};
use crate::store::Store;
use crate::text::{daily, links, ui};
use crate::widgets::{Control, arrive, home, portrait};

pub enum Obstacle {
    Address(RouteError),
    /// The player has not opened the campaign.
    Locked,
    /// The ending needs this stage, and all after it, to be played.
    Unplayed(StageId),
    NoSuchDraft,
    /// The draft has problems, so it cannot be played.
    Unfinished(DraftId),
}

#[component]
pub fn DeadEnd(obstacle: Obstacle) -> impl IntoView {
    let store = Store::get();
    let (heading, mood) = match obstacle {
        Obstacle::Address(RouteError::Link(_)) => (links::BROKEN_LINK, Mood::Doubtful),
        Obstacle::Address(_) | Obstacle::NoSuchDraft => (ui::WRONG_TURN, Mood::Doubtful),
        _ => (ui::NOT_YET, Mood::Hopeful),
    };
    let way_back = match obstacle {
        Obstacle::NoSuchDraft => Some(("my-stages", ui::MY_STAGES, Route::MyStages)),
        Obstacle::Unfinished(id) => Some(("edit", links::BACK_TO_EDITOR, Route::Editor(Some(id)))),
        _ => None,
    };
    let cause = match obstacle {
        Obstacle::Address(RouteError::NoSuchPage(page)) => store.fill(ui::NO_SUCH_PAGE, &[&page]),
        Obstacle::Address(RouteError::NoSuchStage(stage)) => {
            store.fill(ui::NO_SUCH_STAGE, &[&stage])
        }
        Obstacle::Address(RouteError::NoSuchDate(date)) => {
            store.fill(daily::NO_SUCH_DATE, &[&date])
        }
        Obstacle::Address(RouteError::Cut) => store.fill(ui::LINK_CUT, &[]),
        Obstacle::Address(RouteError::Link(error)) => links::fault(error, store.language()),
        Obstacle::NoSuchDraft => store.fill(links::NO_SUCH_DRAFT, &[]),
        Obstacle::Unfinished(_) => store.fill(links::UNFINISHED_DRAFT, &[]),
        Obstacle::Locked => store.fill(ui::EX_LOCKED, &[]),
        Obstacle::Unplayed(stage) => store.fill(ui::NO_ENDING, &[&stage.number()]),
    };
    arrive(store.say(heading), "h1");
    view! {
        <main class="page dead-end">
            {portrait(mood)}
            <h1 tabindex="-1">{store.say(heading)}</h1>
            <p role="alert">{cause}</p>
            {way_back.map(|(action, label, route)| Control::new(action, label).link(store, route))}
            {home().strong().link(store, Route::Title)}
        </main>
    }
}
