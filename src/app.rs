//! The root: shows the screen that the address names.

use leptos::ev;
use leptos::prelude::*;
use teratrias_save::Save;

use crate::browser::on_window;
use crate::live;
use crate::route::{Address, Route};
use crate::store::{Store, mirror_appearance};
use crate::widgets::SaveNotice;
use crate::{input, screens, sound};

#[component]
pub fn App() -> impl IntoView {
    let store = Store::open();
    provide_context(store);
    mirror_appearance(store);
    live::effect(move || {
        if let Some(late) = store.late().get() {
            (late.listen_to_gamepads)();
        }
    });
    input::ignore_held_keys_on_controls();
    on_window(ev::pointerup, move |_| sound::wake(store.settings()));

    // Words are not reactive one by one: a new language builds the screen again. A reset in
    // another tab does the same to a stage.
    let edition = Memo::new(move |_| match store.address() {
        Ok(
            Address::Route(Route::Stage(_) | Route::Trial(_) | Route::Daily(_)) | Address::Link(_),
        ) => store.with_save(Save::resets),
        _ => 0,
    });
    let screen = live::view(move || {
        let (address, ..) = (store.address(), store.language(), edition.get());
        window().scroll_to_with_x_and_y(0.0, 0.0);
        Some(untrack(|| screens::show(store, address)))
    });

    view! {
        {screen}
        <SaveNotice />
    }
}
