//! Parts that several screens share.

mod backup;
mod dialog;
mod notice;
mod qr;
mod share;

use leptos::prelude::*;
use teratrias_puzzle::{Medal, Points, StageResult};

pub use backup::{ask_to_persist, backup_offer, download_save};
pub use dialog::{Confirm, Modal, dialog_head};
pub use notice::SaveNotice;
pub use share::{ShareDialog, share, share_level};

use crate::browser;
use crate::live;
use crate::mood::Mood;
use crate::route::Route;
use crate::store::Store;
use crate::text::{Phrase, things, ui};

/// A symbol from `public/art`, hidden from screen readers.
pub fn picture(class: &'static str, symbol: &str) -> AnyView {
    let symbol = leptos::svg::r#use().attr("href", format!("#{symbol}"));
    view! { <svg class=class aria-hidden="true">{symbol}</svg> }.into_any()
}

pub fn sprite(symbol: &str) -> AnyView {
    picture("sprite", symbol)
}

pub fn icon(name: &str) -> AnyView {
    picture("icon", &format!("icon-{name}"))
}

/// Words for a screen reader alone.
pub fn unseen(words: impl Into<String>) -> AnyView {
    view! { <span class="unseen">{words.into()}</span> }.into_any()
}

pub fn portrait(mood: Mood) -> AnyView {
    picture("portrait", &format!("administrator-{}", mood.name()))
}

/// The administrator, saying `line`.
pub fn speech(store: Store, mood: Mood, line: String) -> AnyView {
    view! {
        <div class="speech">
            {portrait(mood)}
            <div>
                <p class="eyebrow">{store.say(ui::ADMINISTRATOR)}</p>
                <p>{line}</p>
            </div>
        </div>
    }
    .into_any()
}

pub fn medal_name(medal: Medal) -> &'static str {
    match medal {
        Medal::Gold => "gold",
        Medal::Silver => "silver",
        Medal::Bronze => "bronze",
    }
}

pub fn medal(store: Store, medal: Medal) -> AnyView {
    (
        sprite(&format!("medal-{}", medal_name(medal))),
        unseen(store.say(things::medal(medal))),
    )
        .into_any()
}

/// A result's medal, or the flag of a stage given up.
pub fn award(store: Store, result: StageResult) -> AnyView {
    match result.clear {
        Some(clear) => medal(store, clear.medal),
        None => (icon("flag"), unseen(store.say(ui::GIVEN_UP))).into_any(),
    }
}

/// The `data-sign` that colours a number of points.
pub fn sign(points: Points) -> &'static str {
    if points < 0 { "minus" } else { "plus" }
}

/// One entry of a `.figures` list.
pub fn figure(label: &'static str, value: impl IntoView) -> AnyView {
    view! {
        <div>
            <dt class="eyebrow">{label}</dt>
            <dd>{value}</dd>
        </div>
    }
    .into_any()
}

/// What a button or a link looks like and is called.
#[derive(Clone, Copy)]
pub struct Control {
    class: &'static str,
    action: &'static str,
    icon: Option<&'static str>,
    label: Phrase,
}

impl Control {
    /// `action` is the stable name in `data-action`.
    pub fn new(action: &'static str, label: Phrase) -> Self {
        Self {
            class: "button",
            action,
            icon: None,
            label,
        }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// The one that the player most likely wants.
    pub fn strong(self) -> Self {
        Self {
            class: "button strong",
            ..self
        }
    }

    pub fn danger(self) -> Self {
        Self {
            class: "button danger",
            ..self
        }
    }

    /// Only its icon shows.
    pub fn plain(self, icon: &'static str) -> Self {
        Self {
            class: PLAIN,
            ..self.icon(icon)
        }
    }

    pub fn button(self, store: Store, press: impl Fn() + Send + 'static) -> AnyView {
        self.boxed_button(store, Box::new(press))
    }

    /// Not generic, so that the download holds one button and not one for each closure.
    fn boxed_button(self, store: Store, press: Box<dyn Fn() + Send>) -> AnyView {
        view! {
            <button class=self.class data-action=self.action title=self.tooltip(store) on:click=move |_| press()>
                {self.content(store)}
            </button>
        }
        .into_any()
    }

    pub fn link(self, store: Store, route: Route) -> AnyView {
        view! {
            <a class=self.class data-action=self.action title=self.tooltip(store) href=route.to_string()>
                {self.content(store)}
            </a>
        }
        .into_any()
    }

    fn tooltip(self, store: Store) -> Option<&'static str> {
        (self.class == PLAIN).then(|| store.say(self.label))
    }

    fn content(self, store: Store) -> impl IntoView {
        let class = (self.class == PLAIN).then_some("unseen");
        (
            self.icon.map(icon),
            view! { <span class=class>{store.say(self.label)}</span> },
        )
    }
}

const PLAIN: &str = "button plain";

/// Names the screen in the tab, and moves focus to `selector` once it is there.
pub fn arrive(name: &str, selector: &'static str) {
    document().set_title(&if name.is_empty() {
        "Teratrias".to_owned()
    } else {
        format!("{name} · Teratrias")
    });
    live::effect(move || browser::focus(selector));
}

/// The heading of a screen that scrolls, with the way back.
pub fn page_head(store: Store, heading: Phrase, back: Control, to: Route) -> AnyView {
    arrive(store.say(heading), "h1");
    view! {
        <header class="page-head">
            {back.plain("back").link(store, to)}
            <h1 tabindex="-1">{store.say(heading)}</h1>
        </header>
    }
    .into_any()
}

pub fn home() -> Control {
    Control::new("home", ui::HOME).icon("home")
}
