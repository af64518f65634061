//! The coach, the generator and the mixer of music in a Web Worker. Requests and replies are JSON text,
//! apart from music, which goes back as arrays of samples.
//!
//! Its first message is `null`. Until then it is still loading, and would miss what it is sent.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use js_sys::{Array, Float32Array};
use teratrias_arcade::synth::MixOrder;
use teratrias_coach::{Coach, Order};
use teratrias_generator::{Difficulty, Recipe, generate};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort, Performance};

/// How long the coach works before new requests are read.
const SLICE_MILLISECONDS: f64 = 10.0;

/// The page copies each message of music in one task, which must be short.
const SAMPLES_A_MESSAGE: usize = 1 << 17;

struct Worker {
    coach: Coach,
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
    /// Posting to this port schedules the next slice. A timer would be delayed by 4 ms each time.
    slice_port: MessagePort,
    is_slice_scheduled: bool,
    asked_at: f64,
}

impl Worker {
    fn receive(&mut self, message: &MessageEvent) -> Result<(), JsValue> {
        let text = message.data().as_string().unwrap_or_default();
        if let Ok(order) = serde_json::from_str(&text) {
            return self.generate_stage(order);
        }
        if let Ok(order) = serde_json::from_str(&text) {
            return self.mix(&order);
        }
        self.coach
            .receive(serde_json::from_str(&text).map_err(JsError::from)?);
        self.asked_at = self.clock.now();
        self.schedule_slice()
    }

    fn generate_stage(&self, order: Order) -> Result<(), JsValue> {
        let level = generate(Recipe {
            seed: order.seed,
            difficulty: Difficulty::new(order.difficulty).ok_or("difficulty is from 1 to 10")?,
            set: order.set,
        });
        self.scope.post_message(&level.to_json_line().into())
    }

    fn mix(&self, order: &MixOrder) -> Result<(), JsValue> {
        for part in order.music.render(order.ending).chunks(SAMPLES_A_MESSAGE) {
            let part = Float32Array::from(part);
            (self.scope).post_message_with_transfer(&part, &Array::of1(&part.buffer()))?;
        }
        Ok(())
    }

    fn work(&mut self) -> Result<(), JsValue> {
        self.is_slice_scheduled = false;
        let began = self.clock.now();
        let mut now = began;
        while self.coach.is_busy() && now - began < SLICE_MILLISECONDS {
            let elapsed = Duration::from_millis((now - self.asked_at) as u64);
            if let Some(reply) = self.coach.work(elapsed) {
                let text = serde_json::to_string(&reply).map_err(JsError::from)?;
                self.scope.post_message(&text.into())?;
            }
            now = self.clock.now();
        }
        self.schedule_slice()
    }

    fn schedule_slice(&mut self) -> Result<(), JsValue> {
        if self.coach.is_busy() && !self.is_slice_scheduled {
            self.is_slice_scheduled = true;
            self.slice_port.post_message(&JsValue::NULL)?;
        }
        Ok(())
    }
}

/// A listener that lives as long as the worker.
fn listener(handle: impl FnMut(MessageEvent) -> Result<(), JsValue> + 'static) -> js_sys::Function {
    Closure::<dyn FnMut(_) -> _>::new(handle)
        .into_js_value()
        .unchecked_into()
}

fn start() -> Result<(), JsValue> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().dyn_into()?;
    let channel = MessageChannel::new()?;
    let worker = Rc::new(RefCell::new(Worker {
        coach: Coach::default(),
        clock: scope.performance().ok_or("this worker has no clock")?,
        scope: scope.clone(),
        slice_port: channel.port1(),
        is_slice_scheduled: false,
        asked_at: 0.0,
    }));
    let for_slices = Rc::clone(&worker);
    channel
        .port2()
        .set_onmessage(Some(&listener(move |_| for_slices.borrow_mut().work())));
    scope.set_onmessage(Some(&listener(move |message| {
        worker.borrow_mut().receive(&message)
    })));
    scope.post_message(&JsValue::NULL)
}

/// Listens for requests until the worker is ended.
pub fn run() {
    start().unwrap_throw();
}
