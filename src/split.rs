//! What is in which download. No other file decides that.
//!
//! The build splits the page's wasm by what each function can reach. The first download holds what
//! [`screen`] names directly. Whatever is reached only through a `#[wasm_split]` function goes
//! into a file of its own.

use leptos::prelude::*;
use teratrias_game::route::{Address, Route, RouteError};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::components::{DownloadNotice, Keyed, LazyParts, LazyScreen, Need, Part};
use crate::platform::{dom, site};
use crate::screens::{self, arcade, modes, play, wings};
use crate::store::{Navigation, Store, mirror_mood};

/// The first download is enough to play a bundled or a linked stage. Every other screen is lazy.
pub fn screen(address: Result<Address, RouteError>) -> AnyView {
    let part = match address {
        Ok(Address::Route(Route::Stage(stage))) => {
            return view! { <play::BundledStage stage /> }.into_any();
        }
        Ok(Address::Link(link)) => return view! { <play::LinkedStage link /> }.into_any(),
        Ok(Address::Coded(hash)) => Part::Coded(hash),
        Ok(Address::Route(Route::Daily(date))) => Part::Daily(date),
        Ok(Address::Route(Route::Title)) => Part::Title,
        Ok(Address::Route(Route::Lab(Some(experiment)))) => Part::Arcade(experiment),
        Ok(Address::Route(route)) => Part::Page(Ok(route)),
        Err(error) => Part::Page(Err(error)),
    };
    view! { <LazyScreen part /> }.into_any()
}

/// Builds a part, if its download holds that.
type Builder = fn(Part) -> Option<AnyView>;

/// Starts what needs the save, before any part is built.
type Opener = fn(Store, Navigation);

const SECOND_SPRITES: &str = concat!(
    include_str!("../public/art/second-icons.svg"),
    include_str!("../public/art/reactions.svg"),
);

/// The save, and the screens with which a visit usually begins. It is small, and all else waits for it.
#[wasm_split(second, fallible)]
fn load_second() -> Result<(Opener, Builder), SplitLoaderError> {
    let open: Opener = |store, navigation| {
        dom::add_sprites(SECOND_SPRITES);
        store.open_save();
        mirror_mood(store, navigation);
    };
    Ok((open, |part| {
        Some(match part {
            Part::Title => view! { <screens::TitleScreen /> }.into_any(),
            Part::Campaign(stage) => view! { <modes::CampaignScreen stage /> }.into_any(),
            Part::Shared(link) => view! { <modes::LinkScreen link /> }.into_any(),
            Part::Daily(date) => view! { <modes::DailyScreen date /> }.into_any(),
            Part::Heading => view! { <play::Heading /> }.into_any(),
            Part::ParGauge => view! { <play::ParGauge /> }.into_any(),
            _ => return None,
        })
    }))
}

#[wasm_split(lazy, fallible)]
fn load_lazy() -> Result<Builder, SplitLoaderError> {
    Ok(|part| {
        Some(match part {
            Part::Page(route) if route != Ok(Route::Results) => screens::page(route),
            Part::Background => view! { <screens::Background /> <wings::Wings /> }.into_any(),
            Part::BoardMarks => view! { <wings::StageWing /> <play::BoardMarks /> }.into_any(),
            Part::PlayAids => view! { <play::PlayAids /> <screens::StageMusic /> }.into_any(),
            Part::PlayDialogs => view! { <play::PlayDialogs /> }.into_any(),
            Part::Entrance => view! { <screens::Entrance /> }.into_any(),
            Part::FellowRemark => view! { <screens::FellowRemark /> }.into_any(),
            Part::Calendar(date) => view! { <modes::CalendarDialog date /> }.into_any(),
            Part::DailyInvitation => view! { <modes::DailyInvitation /> }.into_any(),
            Part::SharedInvitation => view! { <modes::SharedInvitation /> }.into_any(),
            Part::ChallengeFiling => view! { <modes::ChallengeFiling /> }.into_any(),
            Part::ChallengeTable => view! { <modes::ChallengeTableButton /> }.into_any(),
            Part::DayReport(date) => view! { <modes::DayReport date /> }.into_any(),
            Part::ShareDay(date) => view! { <modes::ShareDay date /> }.into_any(),
            Part::BlindSwitch => view! { <modes::BlindSwitch /> }.into_any(),
            Part::DailyChallenge(date) => view! { <modes::DailyChallenge date /> }.into_any(),
            _ => return None,
        })
    })
}

/// Sets, their tables and transfers, which a stage's dialogs should not wait for. It follows the lazy download.
#[wasm_split(sets, fallible)]
fn load_sets() -> Result<Builder, SplitLoaderError> {
    Ok(|part| match part {
        Part::Coded(hash) => Some(screens::coded_page(&hash)),
        Part::Page(Ok(Route::Results)) => Some(view! { <screens::ResultsScreen /> }.into_any()),
        _ => None,
    })
}

#[wasm_split(arcade, fallible)]
fn load_arcade() -> Result<Builder, SplitLoaderError> {
    Ok(|part| match part {
        Part::Arcade(experiment) => Some(view! { <arcade::ArcadeScreen experiment /> }.into_any()),
        _ => None,
    })
}

#[derive(Clone, Copy)]
enum Module {
    Second,
    Lazy,
    Sets,
    Arcade,
}

impl Module {
    async fn load(self, store: Store, navigation: Navigation) -> Option<Builder> {
        let (style, builder) = match self {
            Self::Second => {
                let style = site::add_style_sheet("second.css")?;
                let (open, builder) = load_second().await.ok()?;
                style.await.ok()?;
                open(store, navigation);
                return Some(builder);
            }
            Self::Lazy => (site::add_style_sheet("lazy.css")?, load_lazy().await),
            Self::Sets => return load_sets().await.ok(),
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
    store: Store,
    navigation: Navigation,
    module: Module,
    progress: RwSignal<Progress>,
}

impl Download {
    /// Shows `part` once this has arrived. If this does not hold it, it is left to each of `later` in turn.
    fn show(self, part: Part, need: Need, [next, last]: [Option<Self>; 2]) -> AnyView {
        let view = move |progress| match progress {
            Progress::Loaded(build) => build(part.clone())
                .or_else(|| Some(next?.show(part.clone(), need, [last, None])))
                .unwrap_or_else(|| ().into_any()),
            _ => {
                let has_failed = matches!(progress, Progress::Failed);
                view! { <DownloadNotice need has_failed on_retry=move || self.start() /> }
                    .into_any()
            }
        };
        view! { <Keyed key=move || self.follow() children=view /> }.into_any()
    }

    /// How far it has come. The first to ask starts it.
    fn follow(self) -> Progress {
        if matches!(self.progress.get_untracked(), Progress::NotStarted) {
            self.start();
        }
        self.progress.get()
    }

    fn start(self) {
        self.progress.set(Progress::Loading);
        dom::spawn(async move {
            let builder = self.module.load(self.store, self.navigation).await;
            self.progress
                .set(builder.map_or(Progress::Failed, Progress::Loaded));
        });
    }
}

/// Makes `Lazy` work. Each later download starts when the first of its parts is shown.
pub fn provide_lazy_parts(store: Store, navigation: Navigation) {
    let [second, lazy, sets, arcade] = [Module::Second, Module::Lazy, Module::Sets, Module::Arcade]
        .map(|module| Download {
            store,
            navigation,
            module,
            progress: RwSignal::new(Progress::NotStarted),
        });
    // Every screen needs it, so it is asked for before the first one is built.
    second.start();
    provide_context(LazyParts(Callback::new(
        move |(part, need): (Part, Need)| {
            let later = match part {
                Part::Arcade(_) => [Some(arcade), None],
                _ => [Some(lazy), Some(sets)],
            };
            second.show(part, need, later)
        },
    )));
}
