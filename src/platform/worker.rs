//! One running instance of the worker module.

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use super::site;

/// The build writes this in the folder of the release.
const LOADER: &str = "start-worker.js";

pub enum WorkerEvent {
    /// It has loaded. Messages sent before this would be lost.
    Ready,
    Message(String),
    /// It could not be loaded, or has crashed.
    Failed,
}

/// Dropping it ends the worker, whatever that is doing.
pub struct Worker {
    worker: web_sys::Worker,
    _handler: Closure<dyn Fn(web_sys::Event)>,
}

impl Worker {
    pub fn start(on_event: Box<dyn Fn(WorkerEvent)>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker =
            web_sys::Worker::new_with_options(&site::release_file(LOADER)?, &options).ok()?;
        let handler = Closure::new(move |event: web_sys::Event| {
            on_event(match event.dyn_ref::<MessageEvent>() {
                Some(message) => message
                    .data()
                    .as_string()
                    .map_or(WorkerEvent::Ready, WorkerEvent::Message),
                None => WorkerEvent::Failed,
            });
        });
        worker.set_onmessage(Some(handler.as_ref().unchecked_ref()));
        worker.set_onerror(Some(handler.as_ref().unchecked_ref()));
        Some(Self {
            worker,
            _handler: handler,
        })
    }

    pub fn send(&self, text: &str) {
        _ = self.worker.post_message(&text.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
