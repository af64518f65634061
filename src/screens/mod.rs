//! One file or folder for each route.

pub mod arcade;
mod background;
mod editor;
mod ending;
mod error;
mod fellows;
mod guide;
mod help;
mod ideas;
mod import;
pub mod modes;
mod my_stages;
pub mod play;
mod prelude;
mod results;
mod set_editor;
mod sets;
mod settings;
mod stages;
mod title;
mod transfer;
pub mod wings;

use leptos::prelude::*;
use teratrias_game::route::{Route, RouteError};
use teratrias_game::sets::{draft_at, set_link_in};
use teratrias_puzzle::{Fragment, LinkError};
use teratrias_save::LinkedSave;

pub use background::{Background, StageMusic};
use error::{ErrorPage, Obstacle};
pub use fellows::{Entrance, FellowRemark};
pub use results::ResultsScreen;
pub use title::TitleScreen;

/// The screen of a route in the lazy download. Only `src/split.rs` may call this.
pub fn page(route: Result<Route, RouteError>) -> AnyView {
    let route = match route {
        Ok(route) => route,
        Err(error) => return view! { <ErrorPage obstacle=Obstacle::Address(error) /> }.into_any(),
    };
    match route {
        Route::Stages(campaign) => view! { <stages::StagesScreen campaign /> }.into_any(),
        Route::Ending(campaign) => view! { <ending::EndingScreen campaign /> }.into_any(),
        Route::Run(mode) => view! { <modes::RunScreen mode /> }.into_any(),
        Route::Practice(course) => view! { <modes::PracticeScreen course /> }.into_any(),
        Route::Ideas => view! { <ideas::IdeasScreen /> }.into_any(),
        Route::Editor(draft) => view! { <editor::EditorScreen draft /> }.into_any(),
        Route::Test(draft) => view! { <modes::TestPlayScreen draft /> }.into_any(),
        Route::MyStages => view! { <my_stages::MyStagesScreen /> }.into_any(),
        Route::Lab(_) => view! { <arcade::ArcadeList /> }.into_any(),
        Route::Settings => view! { <settings::SettingsScreen /> }.into_any(),
        Route::Help => view! { <help::HelpScreen /> }.into_any(),
        // `split.rs` shows these itself.
        Route::Title | Route::Stage(_) | Route::Daily(_) | Route::Results => ().into_any(),
    }
}

/// The screen of an address that holds a set or a transfer.
pub fn coded_page(hash: &str) -> AnyView {
    if let Some(id) = draft_at(hash) {
        return view! { <set_editor::SetEditorScreen id /> }.into_any();
    }
    if let Some(linked) = LinkedSave::find(hash) {
        return view! { <transfer::TransferScreen linked /> }.into_any();
    }
    let screen = |fragment: &Fragment| {
        Some(set_link_in(fragment)?.map(|link| view! { <sets::SetScreen link /> }.into_any()))
    };
    let screen = Fragment::all_in(hash).first().and_then(screen);
    (screen.unwrap_or(Err(LinkError::NoLink))).unwrap_or_else(|error| {
        view! { <ErrorPage obstacle=Obstacle::Address(RouteError::Link(error)) /> }.into_any()
    })
}
