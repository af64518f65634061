//! What the editor's side panels share.

use super::state::use_editor;
use crate::screens::prelude::*;

/// Its header shows only on a screen too small for both the panel and the brushes.
#[component]
pub fn SidePanel(class: &'static str, heading: Phrase, children: Children) -> impl IntoView {
    let (heading, state) = (use_store().say(heading), use_editor());
    view! {
        <section class=format!("{class} card") aria-label=heading>
            <header class="panel-head">
                <h2 class="eyebrow">{heading}</h2>
                <Button action="close-panel" label=ui::CLOSE icon="close" look=Look::IconOnly on_press=move || state.close_panel() />
            </header>
            {children()}
        </section>
    }
}

#[component]
pub fn Switch(
    action: &'static str,
    label: Phrase,
    #[prop(into)] is_on: Signal<bool>,
    on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <button class="switch" role="switch" data-action=action aria-checked=move || is_on.get().to_string() on:click=move |_| on_change.run(!is_on.get())>
            {use_store().say(label)}
        </button>
    }
}
