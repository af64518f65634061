//! The root: shows the screen that the address names.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::on_window;
use crate::route::Route;
use crate::store::{Store, mirror_appearance};
use crate::widgets::SaveNotice;
use crate::{input, screens, sound};

#[component]
pub fn App() -> impl IntoView {
    let store = Store::open();
    provide_context(store);
    mirror_appearance(store);
    input::ignore_held_keys_on_controls();
    on_window(ev::pointerup, move |_| sound::wake(store.settings()));

    // Words are not reactive one by one: a new language builds the screen again. A reset in
    // another tab does the same to a stage.
    let resets = Memo::new(move |_| store.with_save(|save| save.resets()));
    let in_stage = Memo::new(move |_| matches!(store.route(), Ok(Route::Stage(_))));
    let screen = move || {
        let edition = (store.language(), in_stage.get().then(|| resets.get()));
        [(store.route(), edition)]
    };

    Effect::new(move |earlier: Option<()>| {
        _ = store.route();
        if earlier.is_some() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });

    view! {
        <For each=screen key=Clone::clone children=move |(route, _)| screens::show(store, route) />
        <SaveNotice />
    }
}
