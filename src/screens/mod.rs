//! One screen for each route.

mod daily;
mod dead_end;
mod editor;
mod ending;
mod help;
mod lab;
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
use teratrias_puzzle::{Campaign, Progress, StageId};

use crate::live;
use crate::route::{Address, Route, RouteError};
use crate::source::Source;
use crate::store::{Session, Store};
use dead_end::{DeadEnd, Obstacle};
pub use play::{Overlay, Reader, aids, dialog, hint, marks};

/// The title and the stages come with the first download, and every other screen with the late part.
pub fn show(store: Store, address: Result<Address, RouteError>) -> AnyView {
    match address {
        Ok(Address::Route(Route::Title)) => title::Title().into_any(),
        Ok(Address::Route(Route::Stage(stage))) => bundled(store, stage),
        Ok(Address::Route(Route::Daily(date))) => daily::daily(store, date),
        Ok(Address::Route(route)) => store
            .late()
            .view(store, move |late| (late.page)(store, route)),
        Ok(Address::Link(link)) => shared::shared(store, &link),
        Err(error) => dead_end(Obstacle::Address(error)),
    }
}

/// Only [`crate::late`] may name this.
pub fn page(store: Store, route: Route) -> AnyView {
    match route {
        Route::Title | Route::Stage(_) | Route::Daily(_) => show(store, Ok(Address::Route(route))),
        Route::Help => help::Help().into_any(),
        Route::Settings => settings::SettingsScreen().into_any(),
        Route::Editor(id) => editor::editor(store, id).unwrap_or_else(dead_end),
        Route::Test(id) => test_play::test_play(store, id).unwrap_or_else(dead_end),
        Route::MyStages => my_stages::my_stages(store),
        Route::Lab(None) => lab::hub(store),
        Route::Lab(Some(experiment)) => lab::cabinet(store, experiment),
        Route::Trial(mode) => trial::trial(store, mode),
        Route::Stages(campaign) => following_progress(store, campaign, |store, progress| {
            Ok(stages::stages(store, progress))
        }),
        Route::Ending(campaign) => following_progress(store, campaign, ending::ending),
    }
}

fn bundled(store: Store, stage: StageId) -> AnyView {
    let Some(level) = teratrias_stages::level(stage) else {
        return dead_end(Obstacle::Address(RouteError::NoSuchStage(
            stage.to_string(),
        )));
    };
    let session = Session::open(store, Source::Stage(stage), level, None);
    play::play(store, session, RwSignal::new(None))
}

fn dead_end(obstacle: Obstacle) -> AnyView {
    view! { <DeadEnd obstacle /> }.into_any()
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
        Some(drawn.unwrap_or_else(dead_end))
    })
}
