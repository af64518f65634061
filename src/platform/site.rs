//! The site's own files and addresses.

use std::fmt::Display;

use js_sys::{Array, Promise};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, Response};

use super::dom::{call_async, property, spawn};

/// It lies beside the page, so that its scope is the site's folder.
const SERVICE_WORKER: &str = "./service-worker.js";

pub async fn fetch_text(address: &str) -> Option<String> {
    let request = JsFuture::from(window().fetch_with_str(address));
    let response = request.await.ok()?.dyn_into().ok().filter(Response::ok)?;
    let text = JsFuture::from(response.text().ok()?);
    text.await.ok()?.as_string()
}

/// The address of a file in the folder of this release.
pub fn release_file(name: &str) -> Option<String> {
    let release = document().query_selector("meta[name=release]").ok()??;
    Some(format!("{}/{name}", release.get_attribute("content")?))
}

/// Starts to load a style sheet of this release. The future ends once it applies, or has failed.
pub fn add_style_sheet(name: &str) -> Option<JsFuture> {
    let link: HtmlElement = document().create_element("link").ok()?.unchecked_into();
    link.set_attribute("rel", "stylesheet").ok()?;
    link.set_attribute("href", &release_file(name)?).ok()?;
    document().head()?.append_child(&link).ok()?;
    Some(JsFuture::from(Promise::new(&mut |applies, fails| {
        link.set_onload(Some(&applies));
        link.set_onerror(Some(&fails));
    })))
}

/// A whole link to a screen, without whatever query the player arrived with.
pub fn link_to(route: impl Display) -> String {
    let here = window().location().href().unwrap_or_default();
    let site = here.split(['?', '#']).next().unwrap_or_default();
    format!("{site}{route}")
}

/// Has the service worker store the whole release. Plain HTTP and blocked storage allow no service
/// worker, and then the game plays online only.
pub fn store_for_offline_play() {
    spawn(async {
        let workers = property(&window().navigator(), "serviceWorker");
        _ = call_async(&workers, "register", &Array::of1(&SERVICE_WORKER.into())).await;
    });
}
