//! Events, tasks and calls by name.
//!
//! Closures are boxed here, so that the download holds the machinery behind them once.

use std::pin::Pin;

use js_sys::{Array, Function, JSON, Promise, Reflect};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AddEventListenerOptions, Element, Event, HtmlElement};

/// Listens on the window for as long as the calling component lives.
pub fn on_window<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let untyped = move |event: Event| handler(event.unchecked_into());
    listen(&event.name(), Box::new(untyped));
}

fn listen(name: &str, handler: Box<dyn Fn(Event)>) {
    let listener = window_event_listener_untyped(name, handler);
    on_cleanup(move || listener.remove());
}

/// Hears the events in `names`, which spaces separate, before anything else does and for good.
pub fn intercept(names: &str, handler: impl FnMut(Event) + 'static) {
    let handler = Closure::<dyn FnMut(Event)>::new(handler).into_js_value();
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    options.set_passive(false);
    for name in names.split(' ') {
        _ = window().add_event_listener_with_callback_and_add_event_listener_options(
            name,
            handler.unchecked_ref(),
            &options,
        );
    }
}

/// Whether the game is in a frame, and the visitor is busy with the page around it.
pub fn is_unfocused_frame() -> bool {
    let is_framed = window().parent().ok().flatten() != Some(window());
    is_framed && document().has_focus() != Ok(true)
}

/// Focuses `element` without scrolling. A frame never takes the focus from the page around it.
pub fn focus(element: &Element) {
    if !is_unfocused_frame() {
        let options = JSON::parse(r#"{"preventScroll":true}"#).unwrap_or_default();
        call(element, "focus", &Array::of1(&options));
    }
}

/// The same, but the page scrolls to it if it is out of view.
pub fn focus_in_view(element: &HtmlElement) {
    if !is_unfocused_frame() {
        _ = element.focus();
    }
}

/// Calls `handler` whenever the page is hidden or closed, which may be its last chance to run.
pub fn on_page_hidden(handler: impl Fn() + Copy + 'static) {
    on_window(leptos::ev::pagehide, move |_| handler());
    on_window(leptos::ev::visibilitychange, move |_| {
        if document().hidden() {
            handler();
        }
    });
}

/// `Effect::new`, compiled once for all closures.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// Whether an event happened on, or inside, something that matches `selector`.
pub fn happened_in(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

/// A property of an object, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// The arguments of a [`call`]. Collecting them would bind `push`, which adds to the first download.
pub fn arguments(numbers: &[f64]) -> Array {
    let array = Array::new();
    for (index, &number) in (0..).zip(numbers) {
        _ = Reflect::set(&array, &f64::from(index).into(), &number.into());
    }
    array
}

/// The same for values of any type.
pub fn list(values: &[JsValue]) -> Array {
    let array = Array::new();
    for (index, value) in (0..).zip(values) {
        _ = Reflect::set(&array, &f64::from(index).into(), value);
    }
    array
}

/// Calls a method that a browser may lack. `None` if it is missing or throws.
pub fn call(object: &JsValue, method: &str, arguments: &Array) -> Option<JsValue> {
    let method: Function = property(object, method).dyn_into().ok()?;
    method.apply(object, arguments).ok()
}

/// The same, for a method that returns a promise.
pub async fn call_async(
    object: &JsValue,
    method: &str,
    arguments: &Array,
) -> Result<JsValue, JsValue> {
    let promise = call(object, method, arguments).ok_or(JsValue::NULL)?;
    JsFuture::from(Promise::resolve(&promise)).await
}

/// Adds SVG symbols of the game's own to the page.
pub fn add_sprites(markup: &str) {
    if let Some(body) = document().body() {
        _ = body.insert_adjacent_html("afterbegin", markup);
    }
}
