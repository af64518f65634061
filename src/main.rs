//! Teratrias in the browser.
//!
//! Data goes one way: an event becomes an [`input::Intent`], the [`game::Game`] answers with an
//! [`game::Outcome`], and the picture, the sound, the words and the save all follow from that.

mod app;
mod board;
mod browser;
mod input;
mod late;
mod live;
mod offline;
mod screens;
mod sound;
mod source;
mod store;
mod widgets;

use teratrias_game::play::{self as game, walk};
use teratrias_game::{hints as counsel, mood, route, text};

fn main() {
    if let Some(splash) = leptos::prelude::document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(app::App);
}
