//! Tells the player, once, of each trouble with the save.

use leptos::prelude::*;
use teratrias_save::Trouble;

use super::{Control, icon};
use crate::route::Route;
use crate::store::Store;
use crate::text::ui;
use crate::{browser, live};
use teratrias_save::messages as saving;

#[component]
pub fn SaveNotice() -> impl IntoView {
    let store = Store::get();
    let dismissed = RwSignal::new(0);
    live::view(move || {
        let trouble = store.troubles().get(dismissed.get())?.clone();
        let dismiss = move || {
            *dismissed.write() += 1;
            browser::catch_focus();
        };
        let export = move || {
            dismiss();
            store.go(Route::Settings);
        };
        let offers_export = !matches!(trouble, Trouble::Damaged(_));
        Some(view! {
            <div class="save-notice card" role="alert">
                {icon("warning")}
                <p>{saving::trouble(&trouble, store.language())}</p>
                {Control::new("dismiss", ui::CLOSE).plain("close").button(store, dismiss)}
                {offers_export.then(|| Control::new("export", saving::EXPORT).button(store, export))}
            </div>
        }.into_any())
    })
}
