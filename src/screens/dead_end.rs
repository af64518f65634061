//! The page for an address that leads nowhere, or nowhere yet.

use leptos::prelude::*;
use teratrias_puzzle::StageId;

use crate::mood::Mood;
use crate::route::{Route, RouteError};
use crate::store::Store;
use crate::text::{daily, links, ui};
use crate::widgets::{arrive, home, portrait};

pub enum Obstacle {
    Address(RouteError),
    /// The player has not opened the campaign.
    Locked,
    /// The ending needs this stage, and all after it, to be played.
    Unplayed(StageId),
}

#[component]
pub fn DeadEnd(obstacle: Obstacle) -> impl IntoView {
    let store = Store::get();
    let (heading, mood) = match obstacle {
        Obstacle::Address(RouteError::Link(_)) => (links::BROKEN_LINK, Mood::Doubtful),
        Obstacle::Address(_) => (ui::WRONG_TURN, Mood::Doubtful),
        _ => (ui::NOT_YET, Mood::Hopeful),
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
        Obstacle::Locked => store.fill(ui::EX_LOCKED, &[]),
        Obstacle::Unplayed(stage) => store.fill(ui::NO_ENDING, &[&stage.number()]),
    };
    arrive(store.say(heading), "h1");
    view! {
        <main class="page dead-end">
            {portrait(mood)}
            <h1 tabindex="-1">{store.say(heading)}</h1>
            <p role="alert">{cause}</p>
            {home().strong().link(store, Route::Title)}
        </main>
    }
}
