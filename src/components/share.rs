//! Sharing a result or a link.

use leptos::html::Textarea;
use leptos::prelude::*;
use teratrias_game::qr::QrPicture;
use teratrias_game::route::Route;
use teratrias_game::text::{self, Phrase, browser, links, modes};
use teratrias_puzzle::Level;

use super::{Button, Dialog, Look};
use crate::platform::dom::{effect, focus_in_view, spawn};
use crate::platform::share::{SharedBy, copy, has_share_sheet, share};
use crate::platform::site;
use crate::store::{DialogId, SetLinks, use_store};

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
    let shown = move || link.get_value().unwrap_or_else(|| words.get_untracked());
    let press_copy = move || {
        let text = shown();
        spawn(async move { _ = shared_by.try_set(Some(copy(&text).await)) });
    };
    let press_share = move || {
        let (words, link) = (words.get_untracked(), link.get_value());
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
            select();
        }
    });
    let text_box = move || {
        view! {
            <textarea readonly="" aria-label=store.say(name) node_ref=field on:click=move |_| select()>{shown()}</textarea>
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
    message: String,
) -> impl IntoView {
    let store = use_store();
    let link = site::link_to(hash);
    let code = QrPicture::of(&link);
    let no_code = code.is_none().then(|| store.say(links::NO_QR_CODE));
    let label = if has_share_sheet() {
        links::SEND_LINK
    } else {
        links::COPY_LINK
    };
    view! {
        {code.map(|QrPicture { view_box, path }| view! {
            <svg class="qr" role="img" aria-label=store.say(links::QR_CODE) viewBox=view_box><path d=path /></svg>
        })}
        <p class="note">{note} " " {no_code}</p>
        <ShareButton label words=message link />
    }
}

#[component]
pub fn ShareStageDialog(
    id: DialogId,
    #[prop(into)] level: Signal<Option<Level>>,
    /// A route that leads to the stage. Without one, the link holds the whole board.
    #[prop(optional_no_strip)]
    route: Option<Route>,
    /// Shown above the link, such as a warning that the stage cannot be cleared.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let store = use_store();
    let link = move |level: Level| {
        let hash = route.map_or_else(|| level.to_link(), |route| route.to_string());
        let message = store.fill(links::INVITATION, &[&text::title(&level, store.language())]);
        view! { <ShareLink hash message note=store.say(links::STAGE_NOTE) /> }
    };
    view! { <Dialog id heading=links::SHARE_STAGE class="sharing">{children.as_ref().map(|children| children())} {level.get_untracked().map(link)}</Dialog> }
}

/// The Share control of a set, outside any of its stages.
#[component]
pub fn ShareSetDialog(
    id: DialogId,
    #[prop(into)] links: Signal<Option<SetLinks>>,
) -> impl IntoView {
    let link = |links: SetLinks| view! { <ShareLink hash=links.set.to_link() message=String::new() note="" /> };
    view! { <Dialog id heading=modes::SHARE class="sharing">{links.get_untracked().map(link)}</Dialog> }
}
