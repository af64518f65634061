//! A view that starts afresh when its subject changes.

use std::sync::Arc;

use leptos::prelude::*;

/// Builds its children anew, with new elements and new state, whenever a signal that `key` reads changes.
///
/// Leptos would otherwise patch the old elements, which keeps their focus and scroll position and
/// does not restart their animations.
#[component]
pub fn Keyed<K, V>(
    key: impl Fn() -> K + Send + Sync + 'static,
    children: impl Fn(K) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    K: Clone + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let children = Arc::new(children);
    remount(Box::new(move || {
        let (key, children) = (key(), Arc::clone(&children));
        Box::new(move || children(key.clone()).into_any())
    }))
}

type Build = Box<dyn Fn() -> AnyView + Send>;

/// Leptos replaces a closure's view, where it patches any other.
fn remount(next: Box<dyn Fn() -> Build + Send>) -> impl IntoView {
    view! {
        {move || {
            let build = next();
            view! { {move || untrack(&build)} }.into_any()
        }}
    }
}
