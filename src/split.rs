//! What is in which download. No other file decides that.
//!
//! The build splits the page's wasm by what each function can reach. The first download holds what
//! [`screen`] names directly. Whatever is reached only through a `#[wasm_split]` function goes
//! into a file of its own.

use leptos::prelude::*;
use teratrias_game::route::{Address, Route, RouteError};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::components::{DownloadNotice, Keyed, Lazy, LazyParts, Part};
use crate::platform::{dom, site};
use crate::screens::{self, arcade, modes, play};

/// The first download is enough to play a stage that a link leads to. Every other screen is lazy.
pub fn screen(address: Result<Address, RouteError>) -> AnyView {
    let part = match address {
        Ok(Address::Route(Route::Stage(stage))) => {
            return view! { <modes::CampaignScreen stage /> }.into_any();
        }
        Ok(Address::Route(Route::Daily(date))) => {
            return view! { <modes::DailyScreen date /> }.into_any();
        }
        Ok(Address::Link(link)) => return view! { <modes::SharedScreen link /> }.into_any(),
        Ok(Address::Route(Route::Title)) => Part::Title,
        Ok(Address::Route(Route::Lab(Some(experiment)))) => Part::Arcade(experiment),
        Ok(Address::Route(route)) => Part::Page(Ok(route)),
        Err(error) => Part::Page(Err(error)),
    };
    view! { <Lazy part is_needed=true /> }.into_any()
}

/// Builds the parts that one download holds.
type Builder = fn(Part) -> AnyView;

#[wasm_split(lazy, fallible)]
fn load_lazy() -> Result<Builder, SplitLoaderError> {
    Ok(|part| match part {
        Part::Page(route) => screens::page(route),
        Part::Background => view! { <screens::Background /> }.into_any(),
        Part::BoardMarks => view! { <play::BoardMarks /> }.into_any(),
        Part::PlayAids => view! { <play::PlayAids /> }.into_any(),
        Part::PlayDialogs => view! { <play::PlayDialogs /> }.into_any(),
        Part::Calendar(date) => view! { <modes::CalendarDialog date /> }.into_any(),
        Part::ShareDay(date) => view! { <modes::ShareDay date /> }.into_any(),
        Part::Title | Part::Arcade(_) => ().into_any(),
    })
}

/// The title has a small download of its own, so that a visit to the site does not wait for the lazy one.
#[wasm_split(title, fallible)]
fn load_title() -> Result<Builder, SplitLoaderError> {
    Ok(|_| view! { <screens::TitleScreen /> }.into_any())
}

#[wasm_split(arcade, fallible)]
fn load_arcade() -> Result<Builder, SplitLoaderError> {
    Ok(|part| match part {
        Part::Arcade(experiment) => view! { <arcade::ArcadeScreen experiment /> }.into_any(),
        _ => ().into_any(),
    })
}

#[derive(Clone, Copy)]
enum Module {
    Title,
    Lazy,
    Arcade,
}

impl Module {
    async fn load(self) -> Option<Builder> {
        let (style, builder) = match self {
            Self::Title => return load_title().await.ok(),
            Self::Lazy => (site::add_style_sheet("lazy.css")?, load_lazy().await),
            Self::Arcade => (site::add_style_sheet("arcade.css")?, load_arcade().await),
        };
        style.await.ok().and(builder.ok())
    }
}

#[derive(Clone, Copy)]
enum Progress {
    NotStarted,
    Loading,
    Loaded(Builder),
    Failed,
}

#[derive(Clone, Copy)]
struct Download {
    module: Module,
    progress: RwSignal<Progress>,
}

impl Download {
    fn start(self) {
        self.progress.set(Progress::Loading);
        dom::spawn(async move {
            let builder = self.module.load().await;
            self.progress
                .set(builder.map_or(Progress::Failed, Progress::Loaded));
        });
    }
}

/// Makes [`Lazy`] work. Each download starts when the first of its parts is shown.
pub fn provide_lazy_parts() {
    let [title, lazy, arcade] =
        [Module::Title, Module::Lazy, Module::Arcade].map(|module| Download {
            module,
            progress: RwSignal::new(Progress::NotStarted),
        });
    provide_context(LazyParts(Callback::new(move |(part, is_needed)| {
        let download = match part {
            Part::Title => title,
            Part::Arcade(_) => arcade,
            _ => lazy,
        };
        view! { <WhenLoaded download part is_needed /> }.into_any()
    })));
}

#[component]
fn WhenLoaded(download: Download, part: Part, is_needed: Signal<bool>) -> impl IntoView {
    if matches!(download.progress.get_untracked(), Progress::NotStarted) {
        download.start();
    }
    let is_screen = matches!(part, Part::Title | Part::Page(_) | Part::Arcade(_));
    view! {
        <Keyed key=move || download.progress.get() let:progress>
            {match progress {
                Progress::Loaded(build) => build(part.clone()),
                _ => {
                    let has_failed = matches!(progress, Progress::Failed);
                    view! { <DownloadNotice is_needed is_screen has_failed on_retry=move || download.start() /> }.into_any()
                }
            }}
        </Keyed>
    }
}
