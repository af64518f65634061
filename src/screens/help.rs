//! Help, as a screen of its own.

use leptos::prelude::*;
use teratrias_game::text::ui;

use super::guide::Guide;
use crate::components::PageHead;

#[component]
pub fn HelpScreen() -> impl IntoView {
    view! {
        <main class="page">
            <PageHead heading=ui::HELP />
            <Guide />
        </main>
    }
}
