//! Help, as a screen of its own.

use super::guide::Guide;
use crate::screens::prelude::*;

#[component]
pub fn HelpScreen() -> impl IntoView {
    view! {
        <main class="page">
            <PageHead heading=ui::HELP />
            <Guide />
        </main>
    }
}
