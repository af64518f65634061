//! One screen for each route.

mod daily;
mod dead_end;
mod editor;
mod ending;
mod help;
mod level_files;
mod my_stages;
mod play;
mod settings;
mod shared;
mod stages;
mod test_play;
mod title;
mod trial;
mod waiting;

use leptos::prelude::*;
use teratrias_puzzle::{Campaign, Progress};

use crate::live;
use crate::route::{Address, Route, RouteError};
use crate::source::Source;
use crate::store::{Session, Store};
use dead_end::{DeadEnd, Obstacle};

pub fn show(store: Store, address: Result<Address, RouteError>) -> AnyView {
    let screen = match address {
        Ok(Address::Route(route)) => open(store, route),
        Ok(Address::Link(link)) => Ok(shared::shared(store, &link)),
        Err(error) => Err(Obstacle::Address(error)),
    };
    screen.unwrap_or_else(|obstacle| view! { <DeadEnd obstacle /> }.into_any())
}

fn open(store: Store, route: Route) -> Result<AnyView, Obstacle> {
    Ok(match route {
        Route::Title => title::Title().into_any(),
        Route::Help => help::Help().into_any(),
        Route::Settings => settings::SettingsScreen().into_any(),
        Route::Stage(stage) => {
            let level = teratrias_stages::level(stage)
                .ok_or_else(|| Obstacle::Address(RouteError::NoSuchStage(stage.to_string())))?;
            let session = Session::open(store, Source::Stage(stage), level, None);
            play::play(store, session, RwSignal::new(None))
        }
        Route::Editor(id) => editor::editor(store, id)?,
        Route::Test(id) => test_play::test_play(store, id)?,
        Route::MyStages => my_stages::my_stages(store),
        Route::Trial(mode) => trial::trial(store, mode),
        Route::Daily(date) => daily::daily(store, date),
        Route::Stages(campaign) => following_progress(store, campaign, |store, progress| {
            Ok(stages::stages(store, progress))
        }),
        Route::Ending(campaign) => following_progress(store, campaign, ending::ending),
    })
}

/// A screen about a campaign, drawn again when another tab adds to its progress.
fn following_progress(
    store: Store,
    campaign: Campaign,
    draw: fn(Store, &Progress) -> Result<AnyView, Obstacle>,
) -> AnyView {
    let standing = Memo::new(move |_| {
        store.with_save(|save| (save.progress(campaign), save.is_unlocked(campaign)))
    });
    live::view(move || {
        let drawn = match standing.get() {
            (_, false) => Err(Obstacle::Locked),
            (progress, true) => untrack(|| draw(store, &progress)),
        };
        Some(drawn.unwrap_or_else(|obstacle| view! { <DeadEnd obstacle /> }.into_any()))
    })
}
