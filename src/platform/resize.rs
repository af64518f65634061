//! `ResizeObserver`, which hears of a new size after the layout and before the paint.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    type ResizeObserver;
    #[wasm_bindgen(constructor)]
    fn new(handler: &Closure<dyn Fn()>) -> ResizeObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &ResizeObserver, element: &Element);
    #[wasm_bindgen(method)]
    fn disconnect(this: &ResizeObserver);
}

struct Watch {
    observer: ResizeObserver,
    _handler: Closure<dyn Fn()>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Calls `handler` when one of `elements` changes size, until the calling component or effect is cleaned up.
pub fn on_resize(elements: &[&Element], handler: impl Fn() + 'static) {
    let handler = Closure::<dyn Fn()>::new(handler);
    let observer = ResizeObserver::new(&handler);
    for element in elements {
        observer.observe(element);
    }
    StoredValue::new_local(Watch {
        observer,
        _handler: handler,
    });
}
