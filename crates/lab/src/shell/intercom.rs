//! This end of the line to the page.

use gloo_events::EventListener;
use teratrias_intercom::{FromLab, ToLab};
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit, window};

pub fn listen(mut hear: impl FnMut(ToLab) + 'static) -> Option<EventListener> {
    Some(EventListener::new(
        &window()?.into(),
        ToLab::EVENT,
        move |event| {
            let text = event.unchecked_ref::<CustomEvent>().detail().as_string();
            text.and_then(|text| ToLab::read(&text))
                .into_iter()
                .for_each(&mut hear);
        },
    ))
}

/// Once the present task is done, since the page may answer at once.
pub fn tell(message: &FromLab) {
    let init = CustomEventInit::new();
    init.set_detail(&message.write().into());
    wasm_bindgen_futures::spawn_local(async move {
        let event = CustomEvent::new_with_event_init_dict(FromLab::EVENT, &init);
        if let Some((window, event)) = window().zip(event.ok()) {
            _ = window.dispatch_event(&event);
        }
    });
}
