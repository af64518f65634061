//! Dialogs that hold the focus until they are answered.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::Control;
use crate::store::Store;
use crate::text::{Phrase, ui};
use crate::{browser, live};

/// Open for as long as it is in the view. Focus starts on its strong button.
#[component]
pub fn Modal(
    label: &'static str,
    #[prop(optional)] class: &'static str,
    /// Called for Esc, or a phone's back gesture.
    dismiss: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    live::effect(move || {
        if dialog
            .get()
            .is_some_and(|dialog| dialog.show_modal().is_ok())
        {
            browser::focus("dialog[open] .strong");
        }
    });
    // Closing, unlike removing, gives the focus back to where it was.
    on_cleanup(move || {
        if let Some(dialog) = dialog.try_get_untracked().flatten() {
            dialog.close();
        }
        browser::catch_focus();
    });
    view! {
        <dialog class=class aria-label=label node_ref=dialog on:cancel=move |_: web_sys::Event| dismiss.run(())>
            <div class="dialog-body">{children()}</div>
        </dialog>
    }
}

/// A heading, with the button that closes its dialog.
pub fn dialog_head(store: Store, heading: Phrase, dismiss: Callback<()>) -> AnyView {
    view! {
        <header class="dialog-head">
            <h2>{store.say(heading)}</h2>
            {Control::new("close", ui::CLOSE).plain("close").button(store, move || dismiss.run(()))}
        </header>
    }
    .into_any()
}

/// Asks before something that costs the player. The safe answer has the focus.
#[component]
pub fn Confirm(
    question: Phrase,
    detail: String,
    verb: Phrase,
    answer: Callback<bool>,
) -> impl IntoView {
    let store = Store::get();
    view! {
        <Modal label=store.say(question) dismiss=Callback::new(move |()| answer.run(false))>
            <h2>{store.say(question)}</h2>
            <p>{detail}</p>
            <div class="buttons">
                {Control::new("confirm", verb).danger().button(store, move || answer.run(true))}
                {Control::new("cancel", ui::CANCEL).strong().button(store, move || answer.run(false))}
            </div>
        </Modal>
    }
}
