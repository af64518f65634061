//! Dialogs, which hold the focus until they are closed.

use leptos::html;
use leptos::prelude::*;
use teratrias_game::text::{Phrase, ui};
use web_sys::Event;

use super::{Button, Look};
use crate::platform::dom::{effect, focus, is_unfocused_frame};
use crate::store::{DialogId, use_navigation, use_store};

/// A dialog with a heading. `Navigation::open_dialog(id)` shows it. Its button, Esc and Back close it.
#[component]
pub fn Dialog(
    id: DialogId,
    heading: Phrase,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let close = move || navigation.close_dialog();
    let children = StoredValue::new(children);
    view! {
        <StackedModal id label=heading class>
            <header class="dialog-head">
                <h2>{store.say(heading)}</h2>
                <Button action="close" label=ui::CLOSE icon="close" look=Look::IconOnly on_press=close />
            </header>
            {children.get_value()()}
        </StackedModal>
    }
}

/// Asks before something that costs the player. The safe answer has the focus.
#[component]
pub fn Confirm(
    id: DialogId,
    question: Phrase,
    #[prop(into)] detail: Signal<String>,
    verb: Phrase,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let close = move || navigation.close_dialog();
    let confirm = move || {
        close();
        on_confirm.run(());
    };
    view! {
        <StackedModal id label=question>
            <h2>{store.say(question)}</h2>
            <p>{move || detail.get()}</p>
            <div class="buttons">
                <Button action="confirm" label=verb look=Look::Danger on_press=confirm />
                <Button action="cancel" label=ui::CANCEL look=Look::Strong on_press=close />
            </div>
        </StackedModal>
    }
}

/// A [`Modal`] that is shown while `id` is on top of the navigation's stack. Dismissing it takes it off.
#[component]
pub fn StackedModal(
    id: DialogId,
    label: Phrase,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let navigation = use_navigation();
    let children = StoredValue::new(children);
    view! {
        <Show when=move || navigation.is_on_top(id)>
            <Modal label class on_dismiss=move || navigation.close_dialog()>{children.get_value()()}</Modal>
        </Show>
    }
}

/// A `<dialog>` that is open for as long as it is in the view. The focus starts on its strong button.
#[component]
fn Modal(
    label: Phrase,
    #[prop(optional)] class: &'static str,
    /// Called for Esc, a gamepad's B, or a phone's back gesture.
    #[prop(into)]
    on_dismiss: Callback<()>,
    children: Children,
) -> impl IntoView {
    let navigation = use_navigation();
    let element = NodeRef::<html::Dialog>::new();
    effect(move || {
        let Some(dialog) = element.get() else {
            return;
        };
        // A dialog takes the focus as it opens, even from the page around a frame, unless it is inert.
        dialog.set_inert(is_unfocused_frame());
        _ = dialog.show_modal();
        dialog.set_inert(false);
        if let Ok(Some(strong)) = dialog.query_selector(".strong") {
            dialog.set_scroll_top(0);
            focus(&strong);
        }
    });
    // Closing, unlike removing, gives the focus back to where it was.
    on_cleanup(move || {
        if let Some(dialog) = element.try_get_untracked().flatten() {
            dialog.close();
        }
        navigation.rescue_focus();
    });
    let cancel = move |event: Event| {
        // A file picker inside the dialog sends this event too.
        if event.target() == event.current_target() {
            on_dismiss.run(());
        }
    };
    view! {
        <dialog class=class aria-label=use_store().say(label) node_ref=element on:cancel=cancel>
            <div class="dialog-body">{children()}</div>
        </dialog>
    }
}
