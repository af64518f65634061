//! Small errands in the browser. None of them matters enough to report a failure.

use std::fmt::Display;
use std::pin::Pin;

use js_sys::{Array, Function, JSON, Promise, Reflect};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use teratrias_game::modes::{Date, FIRST_DAY};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Element, HtmlAnchorElement, HtmlElement, Response, Url};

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

/// Runs a task. It is boxed, so that the download holds the machinery once.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    spawn_local(task);
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    // Focusing lays the page out, even where the focus already is.
    let is_there = document()
        .active_element()
        .is_some_and(|active| active.matches(selector) == Ok(true));
    if let Some(element) = find(selector).filter(|_| !is_there) {
        _ = element.focus();
    }
}

/// Moves the focus to the screen, if it is about to go with what is being removed.
pub fn catch_focus() {
    request_animation_frame(|| {
        if find(":focus").is_none() {
            focus("main[tabindex]:not([hidden]), main:not([hidden]) [tabindex]");
        }
    });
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

/// The text of a file of the site.
pub async fn fetch_text(address: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(address))
        .await
        .ok()?;
    let response = response.dyn_into().ok().filter(Response::ok)?;
    JsFuture::from(response.text().ok()?)
        .await
        .ok()?
        .as_string()
}

/// The address of a file in the folder of this release.
pub fn release_file(name: &str) -> Option<String> {
    let folder = find("meta[name=release]")?.get_attribute("content")?;
    Some(format!("{folder}/{name}"))
}

/// Starts to load a style sheet of this release. The future ends once it applies, or has failed.
pub fn add_style_sheet(name: &str) -> Option<JsFuture> {
    let link: HtmlElement = document().create_element("link").ok()?.unchecked_into();
    link.set_attribute("rel", "stylesheet").ok()?;
    link.set_attribute("href", &release_file(name)?).ok()?;
    add_to_head(&link)
}

/// Adds an element that fetches a file. The future ends once that has loaded, or failed.
pub fn add_to_head(element: &HtmlElement) -> Option<JsFuture> {
    document().head()?.append_child(element).ok()?;
    Some(JsFuture::from(Promise::new(&mut |applies, fails| {
        element.set_onload(Some(&applies));
        element.set_onerror(Some(&fails));
    })))
}

/// A whole link to a screen, without whatever query the player arrived with.
pub fn link_to(route: impl Display) -> String {
    let here = window().location().href().unwrap_or_default();
    let site = here.split(['?', '#']).next().unwrap_or_default();
    format!("{site}{route}")
}

/// The date on the player's own calendar.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    let date = u16::try_from(year)
        .ok()
        .and_then(|year| Date::new(year, month as u8, day as u8));
    date.unwrap_or(FIRST_DAY)
}

pub fn seconds_since_1970() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

/// Milliseconds on a clock that setting the time does not move.
pub fn now() -> u64 {
    let clock = Reflect::get(&window(), &"performance".into()).ok();
    let now = clock.and_then(|clock| call(&clock, "now", &Array::new())?.as_f64());
    now.unwrap_or_default() as u64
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

/// Calls a method by its name. `None` if it is missing or throws.
pub fn call(object: &JsValue, method: &str, arguments: &Array) -> Option<JsValue> {
    let method: Function = Reflect::get(object, &method.into()).ok()?.dyn_into().ok()?;
    method.apply(object, arguments).ok()
}
