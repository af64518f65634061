//! Sending a text or a link.

use js_sys::Reflect;
use leptos::html::Textarea;
use leptos::prelude::*;
use teratrias_game::qr::QrPicture;
use teratrias_game::text::{Phrase, browser, links, modes};

use crate::components::{Button, Look, QrCode};
use crate::platform::dom::{effect, focus_in_view, spawn};
use crate::platform::share::{SharedBy, copy, has_share_sheet, share};
use crate::platform::site;
use crate::store::use_store;

/// Shares by the share sheet, or the clipboard, or by showing the text selected. Not every share
/// sheet can copy, so beside one there is a button for that.
#[component]
pub fn ShareButton(
    label: Phrase,
    #[prop(into)] words: Signal<String>,
    /// A link is always in view. Words are shown only where the player must copy them.
    #[prop(optional)]
    link: Option<String>,
    /// Leaves the share sheet out.
    #[prop(optional)]
    only_copies: bool,
    /// The words and the link go as one text, even to the clipboard.
    #[prop(optional)]
    is_one_text: bool,
    /// Hears each press.
    #[prop(optional_no_strip)]
    on_send: Option<Callback<()>>,
) -> impl IntoView {
    let store = use_store();
    let (has_link, shared_by) = (link.is_some(), RwSignal::new(None));
    let (look, name) = if has_link {
        (Look::Strong, links::LINK)
    } else {
        (Look::Normal, label)
    };
    let (copy_label, copy_look) = match (only_copies, has_link) {
        (true, _) => (label, Look::Normal),
        (false, true) => (browser::COPY, Look::Normal),
        (false, false) => (browser::COPY, Look::IconOnly),
    };
    let link = StoredValue::new(link);
    let message = move || match link.get_value() {
        Some(link) if is_one_text => (format!("{}\n{link}", words.get_untracked()), None),
        link => (words.get_untracked(), link),
    };
    let to_copy = move || {
        let (words, link) = message();
        link.unwrap_or(words)
    };
    let tell = move || on_send.into_iter().for_each(|on_send| on_send.run(()));
    let press_copy = move || {
        tell();
        let text = to_copy();
        spawn(async move { _ = shared_by.try_set(Some(copy(&text).await)) });
    };
    let press_share = move || {
        tell();
        let (words, link) = message();
        spawn(async move { _ = shared_by.try_set(Some(share(&words, link.as_deref()).await)) });
    };
    let field = NodeRef::<Textarea>::new();
    let select = move || {
        if let Some(field) = field.get() {
            focus_in_view(&field);
            field.select();
        }
    };
    let must_copy = move || shared_by.get() == Some(SharedBy::Nothing);
    effect(move || {
        if must_copy() {
            if let Some(field) = field.get() {
                _ = Reflect::set(&field, &"value".into(), &to_copy().into());
            }
            select();
        }
    });
    let text_box = move || {
        let shown = link.get_value().unwrap_or_else(to_copy);
        view! {
            <textarea readonly="" aria-label=store.say(name) node_ref=field on:click=move |_| select()>{shown}</textarea>
        }
    };
    let report = move || match shared_by.get()? {
        SharedBy::Sheet => None,
        SharedBy::Clipboard => Some(modes::COPIED),
        SharedBy::Nothing => Some(modes::COPY_THIS),
    };
    view! {
        <div class="share">
            {has_link.then(text_box)}
            {(!only_copies).then(|| view! { <Button action="share" label icon="share" look on_press=press_share /> })}
            {(only_copies || has_share_sheet()).then(|| view! {
                <Button action="copy" label=copy_label icon="duplicate" look=copy_look on_press=press_copy />
            })}
            <Show when=move || must_copy() && !has_link>{text_box()}</Show>
            {move || report().map(|words| view! { <p class="note" role="status">{store.say(words)}</p> })}
        </div>
    }
}

/// An address within the game as a QR code and as a link, with the button that shares it.
#[component]
pub fn ShareLink(
    hash: String,
    /// Tells the sender what the link does.
    #[prop(into)]
    note: String,
    /// Goes with the link to the share sheet.
    #[prop(into)]
    message: Signal<String>,
    /// Whether the message is shown, and is copied with the link.
    #[prop(optional)]
    is_one_text: bool,
    #[prop(optional_no_strip)] on_send: Option<Callback<()>>,
) -> impl IntoView {
    let store = use_store();
    let link = site::link_to(hash);
    let code = QrPicture::of(&link);
    let no_code = code.is_none().then(|| store.say(links::NO_QR_CODE));
    let label = match (has_share_sheet(), is_one_text) {
        (true, true) => modes::SHARE,
        (true, false) => links::SEND_LINK,
        (false, true) => links::COPY_RESULT,
        (false, false) => links::COPY_LINK,
    };
    view! {
        {code.map(|picture| view! { <QrCode picture /> })}
        {is_one_text.then(|| view! { <p class="message">{move || message.get()}</p> })}
        <p class="note">{note} " " {no_code}</p>
        <ShareButton label words=message link is_one_text on_send />
    }
}
