//! What runs beside every screen.

use std::time::Duration;

use leptos::ev;
use teratrias_save::{SaveProblem, messages};

use crate::platform::dom::on_window;
use crate::platform::{audio, clock, input, site};
use crate::screens::prelude::*;

/// Timers stop while a device sleeps, so one set for midnight would not be enough.
const DATE_CHECK_INTERVAL: Duration = Duration::from_secs(5);

#[component]
pub fn Background() -> impl IntoView {
    let store = use_store();
    site::store_for_offline_play();
    input::listen_to_gamepads();
    on_window(ev::pointerup, move |_| {
        audio::wake(untrack(|| store.settings()))
    });
    on_window(ev::focus, move |_| store.check_date());
    clock::every(DATE_CHECK_INTERVAL, move || store.check_date());

    // The player is told once of each problem with the save.
    let dismissed = RwSignal::new(0);
    let notice = Memo::new(move |_| {
        let problem = store.problems().read().get(dismissed.get())?.clone();
        Some((problem, store.language.get()))
    });
    view! {
        <Keyed key=move || notice.get() let:notice>
            {notice.map(|(problem, _)| view! { <SaveNotice problem on_dismiss=move || *dismissed.write() += 1 /> })}
        </Keyed>
    }
}

#[component]
fn SaveNotice(problem: SaveProblem, #[prop(into)] on_dismiss: Callback<()>) -> impl IntoView {
    let navigation = use_navigation();
    let dismiss = move || {
        on_dismiss.run(());
        navigation.rescue_focus();
    };
    let export = move || {
        dismiss();
        navigation.go(Route::Settings);
    };
    let offers_export = !matches!(problem, SaveProblem::Damaged(_));
    view! {
        <div class="save-notice card" role="alert">
            <Icon name="warning" />
            <p>{messages::problem(&problem, use_store().language())}</p>
            <Button action="dismiss" label=ui::CLOSE icon="close" look=Look::IconOnly on_press=dismiss />
            {offers_export.then(|| view! { <Button action="export" label=messages::EXPORT on_press=export /> })}
        </div>
    }
}
