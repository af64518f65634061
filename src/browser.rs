//! Small errands in the browser. None of them matters enough to report a failure.

use js_sys::{Array, Function, JSON, Reflect};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Element, HtmlAnchorElement, HtmlElement, Url};

/// Listens on the window for as long as the calling component lives.
pub fn on_window<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let handler: Box<dyn Fn(web_sys::Event)> =
        Box::new(move |event| handler(event.unchecked_into()));
    let listener = window_event_listener_untyped(&event.name(), handler);
    on_cleanup(move || listener.remove());
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.focus();
    }
}

/// Whether an event happened on, or inside, something that matches `selector`.
pub fn happened_in(event: &web_sys::Event, selector: &str) -> bool {
    let element = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Offers `text` as a file to save.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.dyn_into().ok()?;
    link.set_href(&Url::create_object_url_with_blob(&blob).ok()?);
    link.set_download(name);
    link.click();
    Some(())
}

/// A Web Animation. `web-sys` offers these only behind an unstable flag.
pub struct Animation(JsValue);

impl Animation {
    /// Plays `keyframes`, given as JSON, on `element`.
    pub fn start(element: &Element, keyframes: &str, millis: u32) -> Option<Self> {
        let arguments = Array::of2(&JSON::parse(keyframes).ok()?, &millis.into());
        call(element, "animate", &arguments).map(Self)
    }

    pub fn cancel(self) {
        call(&self.0, "cancel", &Array::new());
    }
}

fn call(object: &JsValue, method: &str, arguments: &Array) -> Option<JsValue> {
    let method: Function = Reflect::get(object, &method.into()).ok()?.dyn_into().ok()?;
    method.apply(object, arguments).ok()
}
