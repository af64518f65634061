//! The service worker. It must add its listeners at once, so it cannot be wasm.

use super::Files;
use super::page::PREVIEW;

/// The release's own copy of the page. The host's `index.html` may be a later release's by the time
/// that the worker installs.
pub const PAGE: &str = "page.html";

/// How long the host has to answer a visit, before the stored page is shown.
const PATIENCE_MILLIS: u32 = 2500;

/// A visit asks the host first, so a new release comes with the next visit and never during one.
/// Everything else comes from the store. The release before stays there, for tabs that still run it.
pub fn service_worker(release: &str, site: &Files) -> String {
    let files: Vec<_> = site.keys().filter(|name| *name != PREVIEW).collect();
    format!(
        r#"const family = `teratrias ${{registration.scope}} `, own = family + "{release}";
const stored = async request => await caches.match(request, {{cacheName: own}}) ?? await caches.match(request);
addEventListener("install", event => event.waitUntil((async () => {{
  const files = {files:?}.map(file => new Request(file, {{cache: "no-cache"}}));
  await (await caches.open(own)).addAll(files).catch(async error => {{ await caches.delete(own); throw error; }});
  await skipWaiting();
}})()));
addEventListener("activate", event => event.waitUntil((async () => {{
  const others = (await caches.keys()).filter(name => name.startsWith(family) && name != own);
  await Promise.all([clients.claim(), ...others.slice(0, -1).map(name => caches.delete(name))]);
}})()));
addEventListener("fetch", event => event.respondWith((async request => {{
  const isVisit = [registration.scope, registration.scope + "index.html"].includes(request.url.split(/[?#]/)[0]);
  const found = await stored(isVisit ? "{release}/{PAGE}" : request);
  if (!isVisit || !found) return found ?? fetch(request);
  const late = new Promise(resolve => setTimeout(resolve, {PATIENCE_MILLIS}));
  const fresh = await Promise.race([fetch(request, {{cache: "no-cache"}}).catch(() => null), late]);
  return fresh?.status < 500 ? fresh : new Response(found.body, {{headers: {{"content-type": "text/html"}}}});
}})(event.request)));
"#
    )
}
