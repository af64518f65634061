//! Hands a text to other people, by the best means that the browser has.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlTextAreaElement};

use super::Control;
use crate::store::Store;
use crate::text::{Phrase, modes};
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

/// A button that shares `text`: by the share sheet, or the clipboard, or by showing it selected.
pub fn share(store: Store, label: Phrase, text: String) -> AnyView {
    let text = StoredValue::new(text);
    let means = RwSignal::new(None);
    let press = move || {
        let text = text.get_value();
        browser::spawn(async move { _ = means.try_set(Some(send(&text).await)) });
    };
    let report = live::view(move || {
        let (words, shown) = match means.get()? {
            Means::Sheet => return None,
            Means::Clipboard => (modes::COPIED, None),
            Means::ByHand => (
                modes::COPY_THIS,
                Some(selected(store.say(label), text.get_value())),
            ),
        };
        Some(
            (
                shown,
                view! { <p class="note" role="status">{store.say(words)}</p> },
            )
                .into_any(),
        )
    });
    let button = Control::new("share", label)
        .icon("share")
        .button(store, press);
    view! { <div class="share">{button} {report}</div> }.into_any()
}

fn selected(label: &'static str, text: String) -> AnyView {
    live::effect(|| {
        if let Some(field) = browser::find(".share textarea") {
            _ = field.focus();
            field.unchecked_into::<HtmlTextAreaElement>().select();
        }
    });
    view! { <textarea readonly="" aria-label=label>{text}</textarea> }.into_any()
}

async fn send(text: &str) -> Means {
    let (navigator, text) = (window().navigator(), JsValue::from(text));
    let data = Object::new();
    _ = Reflect::set(&data, &"text".into(), &text);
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
