//! Teratrias in the browser.
//!
//! Each module may use only those declared above it. `docs/architecture.md` follows a key press through them.

mod platform;

mod store;

mod components;

mod board;

mod screens;

mod split;

mod app;

fn main() {
    if let Some(splash) = leptos::prelude::document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(app::App);
}
