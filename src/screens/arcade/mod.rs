//! The additional experiments.

use leptos::prelude::*;
use teratrias_game::Experiment;
use teratrias_game::text::lab;

use crate::components::PageHead;

#[component]
pub fn ArcadeList() -> impl IntoView {
    view! { <main class="page hub"><PageHead heading=lab::HEADING /></main> }
}

#[component]
pub fn ArcadeScreen(experiment: Experiment) -> impl IntoView {
    view! { <main class="page"><PageHead heading=lab::name(experiment) /></main> }
}
