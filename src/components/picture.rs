//! Symbols from `public/art`, and the administrator.

use leptos::prelude::*;
use teratrias_game::mood::Mood;
use teratrias_game::text::ui;

use crate::store::use_store;

/// A symbol, hidden from screen readers.
#[component]
pub fn Picture(
    #[prop(into)] symbol: String,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let symbol = leptos::svg::r#use().attr("href", format!("#{symbol}"));
    view! { <svg class=class aria-hidden="true">{symbol}</svg> }
}

#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! { <Picture class="icon" symbol=format!("icon-{name}") /> }
}

#[component]
pub fn ScreenReaderText(#[prop(into)] text: String) -> impl IntoView {
    view! { <span class="unseen">{text}</span> }
}

#[component]
pub fn Portrait(mood: Mood) -> impl IntoView {
    view! { <Picture class="portrait" symbol=format!("administrator-{}", mood.name()) /> }
}

/// The administrator, saying `line`.
#[component]
pub fn Speech(mood: Mood, #[prop(into)] line: String) -> impl IntoView {
    view! {
        <div class="speech">
            <Portrait mood />
            <div>
                <p class="eyebrow">{use_store().say(ui::ADMINISTRATOR)}</p>
                <p>{line}</p>
            </div>
        </div>
    }
}
