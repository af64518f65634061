//! One running instance of the worker module.

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser;

/// The build writes this in the folder of the release.
const LOADER: &str = "start-worker.js";

/// What a worker has to tell.
pub enum News {
    /// It has loaded. Messages sent before this would be lost.
    Ready,
    Text(String),
    /// It could not be loaded, or has crashed.
    Failed,
}

/// Dropping it ends the worker, whatever that is doing.
pub struct Thread {
    worker: Worker,
    _handler: Closure<dyn Fn(web_sys::Event)>,
}

impl Thread {
    pub fn start(hear: Box<dyn Fn(News)>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&browser::release_file(LOADER)?, &options).ok()?;
        let handler = Closure::new(move |event: web_sys::Event| {
            hear(match event.dyn_ref::<MessageEvent>() {
                Some(message) => message.data().as_string().map_or(News::Ready, News::Text),
                None => News::Failed,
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

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
