//! Keeping the game for when there is no network.

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

use crate::browser;

/// The build writes it beside the page, so that its scope is the site's folder.
const SERVICE_WORKER: &str = "./service-worker.js";

/// Has the service worker store the whole release. Plain HTTP and blocked storage allow none, and
/// then the game plays online as before.
pub fn keep_release() {
    let workers = Reflect::get(&window().navigator(), &"serviceWorker".into()).ok();
    let script = Array::of1(&SERVICE_WORKER.into());
    if let Some(registration) =
        workers.and_then(|workers| browser::call(&workers, "register", &script))
    {
        browser::spawn(async move { _ = JsFuture::from(Promise::resolve(&registration)).await });
    }
}
