//! The part of the page that loads once a stage can be played.
//!
//! The build moves all that only [`load`] leads to into a wasm file of its own. So code stays out of
//! the first download for as long as it is entered through [`Late`] alone.

use leptos::prelude::*;
use teratrias_puzzle::State;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::counsel::Tip;
use crate::input::{self, Intent};
use crate::route::Route;
use crate::screens::{self, Overlay, Reader};
use crate::store::{Adviser, Session, Store};
use crate::text::{modes, ui};
use crate::widgets::{Control, icon};
use crate::{browser, live, offline};

/// The ways into the late part.
#[derive(Clone, Copy)]
pub struct Late {
    /// Runs once, when it has arrived.
    begin: fn(),
    /// Any screen that is not the title or a stage.
    pub page: fn(Store, Route) -> AnyView,
    /// What lies over a stage: its menu, its result, its review.
    pub dialog: fn(Store, Session, RwSignal<Option<Overlay>>) -> Option<AnyView>,
    /// A hint in words.
    pub hint: fn(Store, Adviser, &Tip, &State) -> AnyView,
    /// The way of a hint or a walk, and the reader's cursor, over the board.
    pub marks: fn(Reader, Session, Adviser) -> AnyView,
    /// The direction pad, and what reads a board aloud.
    pub aids: fn(Reader, Store, Session) -> AnyView,
    /// Offers that reader an intent.
    pub read: fn(Reader, Store, Session, Intent) -> bool,
    pub listen_to_gamepads: fn(),
}

#[wasm_split(late, fallible)]
fn load() -> Result<Late, SplitLoaderError> {
    Ok(Late {
        begin: offline::keep_release,
        page: screens::page,
        dialog: screens::dialog,
        hint: screens::hint,
        marks: screens::marks,
        aids: screens::aids,
        read: Reader::take,
        listen_to_gamepads: input::listen_to_gamepads,
    })
}

async fn load_with_style() -> Option<Late> {
    let style = browser::add_style_sheet("lazy.css")?;
    let late = load().await;
    style.await.ok().and(late.ok())
}

#[derive(Clone, Copy)]
enum Progress {
    Awaited,
    Arrived(Late),
    Failed,
}

/// The download of the late part.
#[derive(Clone, Copy)]
pub struct Delivery(RwSignal<Progress>);

impl Delivery {
    pub fn order() -> Self {
        let delivery = Self(RwSignal::new(Progress::Awaited));
        delivery.fetch();
        delivery
    }

    /// The late part, once it is here.
    pub fn get(self) -> Option<Late> {
        match self.0.get() {
            Progress::Arrived(late) => Some(late),
            Progress::Awaited | Progress::Failed => None,
        }
    }

    /// What stands in for something of the late part: a sign of waiting, or the way to try again.
    pub fn stand_in(self, store: Store) -> AnyView {
        let has_failed = matches!(self.0.get(), Progress::Failed);
        let (role, words) = if has_failed {
            ("alert", ui::REST_FAILED)
        } else {
            ("status", ui::REST_AWAITED)
        };
        let again = Control::new("try-again", modes::TRY_AGAIN).strong();
        view! {
            <div class="save-notice card stand-in" role=role>
                {icon(if has_failed { "warning" } else { "time-attack" })}
                <p>{store.say(words)}</p>
                {has_failed.then(|| again.button(store, move || self.fetch()))}
            </div>
        }
        .into_any()
    }

    /// A view from the late part, or its stand-in until then.
    pub fn view(self, store: Store, draw: impl Fn(Late) -> AnyView + Send + 'static) -> AnyView {
        live::view(move || {
            Some(match self.get() {
                Some(late) => untrack(|| draw(late)),
                None => self.stand_in(store),
            })
        })
    }

    fn fetch(self) {
        self.0.set(Progress::Awaited);
        browser::spawn(async move {
            let late = load_with_style().await;
            late.iter().for_each(|late| (late.begin)());
            self.0.set(late.map_or(Progress::Failed, Progress::Arrived));
        });
    }
}
