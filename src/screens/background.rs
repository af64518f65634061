//! What runs beside every screen.

mod music;
mod notices;

use std::time::Duration;

use leptos::ev;
pub use music::StageMusic;
use notices::Notices;

use crate::platform::device::activity;
use crate::platform::dom::{effect, on_page_hidden, on_window, spawn};
use crate::platform::{audio, clock, input, site};
use crate::screens::prelude::*;

/// Timers stop while a device sleeps, so one set for midnight would not be enough.
const DATE_CHECK_INTERVAL: Duration = Duration::from_secs(5);

const ICONS: &str = include_str!("../../public/art/lazy-icons.svg");

#[component]
pub fn Background() -> impl IntoView {
    let store = use_store();
    spawn(async { _ = site::store_for_offline_play().await });
    site::add_manifest();
    activity::watch();
    input::listen_to_gamepads();
    input::follow_keyboard_layout();
    input::keep_keys_in_frame();
    on_window(ev::pointerup, move |_| {
        audio::wake(untrack(|| store.settings()))
    });
    on_page_hidden(audio::suspend);
    music::play();
    on_window(ev::focus, move |_| store.check_date());
    effect(move || {
        if !activity::is_hidden() {
            store.check_date();
            clock::every(DATE_CHECK_INTERVAL, move || store.check_date());
        }
    });
    view! { <div hidden inner_html=ICONS></div> <Notices /> }
}
