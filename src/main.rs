//! Teratrias in the browser.
//!
//! Data goes one way: an event becomes an [`input::Intent`], the [`game::Game`] answers with an
//! [`game::Outcome`], and the picture, the sound, the words and the save all follow from that.

mod app;
mod board;
mod browser;
mod counsel;
mod game;
mod input;
mod late;
mod live;
mod mood;
mod offline;
mod route;
mod screens;
mod sound;
mod source;
mod store;
mod text;
mod walk;
mod widgets;

fn main() {
    if let Some(splash) = leptos::prelude::document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(app::App);
}
