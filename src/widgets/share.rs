//! Hands a text to other people, by the best means that the browser has.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::*;
use teratrias_puzzle::Level;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlTextAreaElement};

use super::qr::qr_code;
use super::{Control, Modal, dialog_head};
use crate::store::Store;
use crate::text::{self, Phrase, links, modes};
use crate::{browser, live};

/// How the text got out.
#[derive(Clone, Copy)]
enum Means {
    /// The share sheet opened, whatever the player did there.
    Sheet,
    Clipboard,
    /// Neither is to be had, as on plain HTTP.
    ByHand,
}

/// What is handed over. A link goes apart from its words, so that a chat shows its preview.
#[derive(Clone)]
struct Parcel {
    words: String,
    link: Option<String>,
}

impl Parcel {
    /// What is copied. A link goes alone, so that it can be pasted into an address bar.
    fn text(&self) -> &str {
        self.link.as_ref().unwrap_or(&self.words)
    }
}

/// A button that shares `words`: by the share sheet, or the clipboard, or by showing them selected.
pub fn share(store: Store, label: Phrase, words: String) -> AnyView {
    sender(
        store,
        Control::new("share", label),
        label,
        Parcel { words, link: None },
    )
}

/// The dialog that shares a stage, which `address` leads to.
pub fn share_level(store: Store, level: &Level, address: String, dismiss: Callback<()>) -> AnyView {
    let link = browser::link_to(address);
    let message = store.fill(links::INVITATION, &[&text::title(level, store.language())]);
    let note = store.fill(links::STAGE_NOTE, &[]);
    view! { <ShareDialog heading=links::SHARE_STAGE note message link dismiss /> }.into_any()
}

/// A link as a QR code and as text, with the button that shares it.
#[component]
pub fn ShareDialog(
    heading: Phrase,
    /// Tells the sender what the link does.
    note: String,
    /// Goes with the link to the share sheet.
    message: String,
    link: String,
    dismiss: Callback<()>,
) -> impl IntoView {
    let store = Store::get();
    let code = qr_code(&link, store.say(links::QR_CODE));
    let lack = if code.is_some() {
        ""
    } else {
        store.say(links::NO_QR_CODE)
    };
    let has_sheet = Reflect::has(&window().navigator(), &"share".into()) == Ok(true);
    let verb = if has_sheet {
        links::SEND_LINK
    } else {
        links::COPY_LINK
    };
    let parcel = Parcel {
        words: message,
        link: Some(link),
    };
    view! {
        <Modal label=store.say(heading) class="sharing" dismiss>
            {dialog_head(store, heading, dismiss)}
            {code}
            <p class="note">{note} " " {lack}</p>
            {sender(store, Control::new("share", verb).strong(), links::LINK, parcel)}
        </Modal>
    }
}

/// A link is always in view. Words are shown only where they must be copied by hand.
fn sender(store: Store, control: Control, label: Phrase, parcel: Parcel) -> AnyView {
    let field = move |text: &str| {
        view! { <textarea readonly="" aria-label=store.say(label) on:click=|_| select_field()>{text.to_owned()}</textarea> }
            .into_any()
    };
    let link = parcel.link.as_deref().map(field);
    let parcel = StoredValue::new(parcel);
    let means = RwSignal::new(None);
    let press = move || {
        let parcel = parcel.get_value();
        browser::spawn(async move { _ = means.try_set(Some(send(&parcel).await)) });
    };
    let report = live::view(move || {
        let (words, shown) = match means.get()? {
            Means::Sheet => return None,
            Means::Clipboard => (modes::COPIED, None),
            Means::ByHand => {
                live::effect(select_field);
                let parcel = parcel.read_value();
                (
                    modes::COPY_THIS,
                    parcel.link.is_none().then(|| field(&parcel.words)),
                )
            }
        };
        let words = view! { <p class="note" role="status">{store.say(words)}</p> };
        Some((shown, words).into_any())
    });
    let button = control.icon("share").button(store, press);
    view! { <div class="share">{link} {button} {report}</div> }.into_any()
}

fn select_field() {
    if let Some(field) = browser::find(".share textarea") {
        _ = field.focus();
        field.unchecked_into::<HtmlTextAreaElement>().select();
    }
}

async fn send(parcel: &Parcel) -> Means {
    let (navigator, text) = (window().navigator(), JsValue::from(parcel.text()));
    let data = Object::new();
    _ = Reflect::set(&data, &"text".into(), &parcel.words.as_str().into());
    if parcel.link.is_some() {
        _ = Reflect::set(&data, &"url".into(), &text);
    }
    let was_closed = |error: &JsValue| {
        let name = error.dyn_ref().map(DomException::name);
        name.is_some_and(|name| name == "AbortError")
    };
    match request(&navigator, "share", &data).await {
        Err(error) if !was_closed(&error) => {}
        _ => return Means::Sheet,
    }
    match request(&navigator.clipboard(), "writeText", &text).await {
        Ok(_) => Means::Clipboard,
        Err(_) => Means::ByHand,
    }
}

/// Calls by name, since the object or its method may be missing.
async fn request(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let promise = browser::call(object, method, &Array::of1(argument)).ok_or(JsValue::NULL)?;
    JsFuture::from(Promise::resolve(&promise)).await
}
