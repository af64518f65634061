//! Buttons and links. Each has a stable name, `action`, which the page shows as `data-action`.

use leptos::prelude::*;
use teratrias_game::route::Route;
use teratrias_game::text::Phrase;
use web_sys::{File, HtmlInputElement};

use super::Icon;
use crate::platform::files;
use crate::store::use_store;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Normal,
    /// The one that the player most likely wants. In a dialog it has the focus.
    Strong,
    Danger,
    /// The label is only a tooltip, and a name for screen readers.
    IconOnly,
}

impl Look {
    fn class(self) -> &'static str {
        match self {
            Self::Normal => "button",
            Self::Strong => "button strong",
            Self::Danger => "button danger",
            Self::IconOnly => "button plain",
        }
    }

    fn tooltip(self, label: Phrase) -> Option<&'static str> {
        (self == Self::IconOnly).then(|| use_store().say(label))
    }
}

#[component]
pub fn Button(
    action: &'static str,
    label: Phrase,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] look: Look,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button class=look.class() data-action=action title=look.tooltip(label) on:click=move |_| on_press.run(())>
            <Label label icon look />
        </button>
    }
}

#[component]
pub fn Link(
    action: &'static str,
    label: Phrase,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] look: Look,
    to: Route,
) -> impl IntoView {
    view! {
        <a class=look.class() data-action=action title=look.tooltip(label) href=to.to_string()>
            <Label label icon look />
        </a>
    }
}

#[component]
fn Label(label: Phrase, icon: Option<&'static str>, look: Look) -> impl IntoView {
    view! {
        {icon.map(|name| view! { <Icon name /> }.into_any())}
        <span class=(look == Look::IconOnly).then_some("unseen")>{use_store().say(label)}</span>
    }
}

/// One of a row of options, in an element of the class `choices`.
#[component]
pub fn Choice(
    action: &'static str,
    #[prop(optional)] value: Option<&'static str>,
    label: &'static str,
    #[prop(into)] is_chosen: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button data-action=action data-value=value aria-pressed=move || is_chosen.get().to_string() on:click=move |_| on_press.run(())>
            {label}
        </button>
    }
}

#[component]
pub fn FilePicker(
    label: Phrase,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] multiple: bool,
    on_pick: Callback<Vec<File>>,
) -> impl IntoView {
    let pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        on_pick.run(files::list(input.files()));
        // Otherwise picking the same file again would be no change.
        input.set_value("");
    };
    view! {
        <label class="button">
            <Label label icon look=Look::Normal />
            <input class="unseen" type="file" multiple=multiple data-action="import-file" on:change=pick />
        </label>
    }
}
