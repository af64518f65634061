//! Mixes music in a Web Worker, so that starting a piece drops no frame.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Float32Array;
use teratrias_arcade::synth::{MixOrder, SAMPLE_RATE};
use wasm_bindgen::JsCast;
use web_sys::{AudioBuffer, AudioContext};

use crate::platform::worker::Worker;

/// One piece, which the worker fills in part by part.
pub struct Mix {
    buffer: AudioBuffer,
    /// How many samples have arrived. `None` once the worker has failed.
    filled: Rc<Cell<Option<u32>>>,
    worker: Option<Worker>,
}

impl Mix {
    /// `on_end` is called once it has finished or failed.
    pub fn start(
        context: &AudioContext,
        order: &MixOrder,
        on_end: impl Fn() + 'static,
    ) -> Option<Self> {
        let length = order.length() as u32;
        let buffer = context.create_buffer(1, length, SAMPLE_RATE).ok()?;
        let filled = Rc::new(Cell::new(Some(0)));
        let (target, count) = (buffer.clone(), Rc::clone(&filled));
        let worker = Worker::start(Box::new(move |reply| {
            let part = reply.and_then(|reply| reply.dyn_into::<Float32Array>().ok());
            count.set(part.zip(count.get()).map(|(part, start)| {
                _ = target.copy_to_channel_with_f32_array_and_start_in_channel(&part, 0, start);
                start + part.length()
            }));
            if count.get().is_none_or(|count| count >= length) {
                on_end();
            }
        }))?;
        worker.send(serde_json::to_string(order).ok()?);
        Some(Self {
            buffer,
            filled,
            worker: Some(worker),
        })
    }

    pub fn has_failed(&self) -> bool {
        self.filled.get().is_none()
    }

    /// The samples, once they are all there. The worker then ends, which frees its memory.
    pub fn finished(&mut self) -> Option<AudioBuffer> {
        (self.filled.get()? >= self.buffer.length()).then(|| {
            self.worker = None;
            self.buffer.clone()
        })
    }
}
