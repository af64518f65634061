//! The browser's audio, from the first gesture until a game is left.

use js_sys::{Array, Function};
use leptos::prelude::window;
use teratrias_arcade::Millis;
use teratrias_arcade::play::{AudioClock, AudioReading};
use teratrias_arcade::synth::{MixOrder, SAMPLE_RATE};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, GainNode};

use crate::platform::audio::Mix;
use crate::platform::clock;
use crate::platform::dom::{call, property, spawn};

#[derive(Clone, Copy)]
pub enum Channel {
    Music,
    Effects,
}

pub struct AudioGraph {
    context: AudioContext,
    /// One for each channel.
    gains: [GainNode; 2],
    clock: AudioClock,
    /// The timer that suspends the context, or has done so.
    suspension: Option<i32>,
}

impl AudioGraph {
    pub fn new() -> Option<Self> {
        // Before a gesture the browser would refuse, with a warning. An old one cannot say, and is tried.
        let activation = window().navigator().user_activation();
        if !activation.is_undefined() && !activation.has_been_active() {
            return None;
        }
        let context = AudioContext::new().ok()?;
        let gain = || {
            let gain = context.create_gain().ok()?;
            gain.connect_with_audio_node(&context.destination()).ok()?;
            Some(gain)
        };
        Some(Self {
            gains: [gain()?, gain()?],
            context,
            clock: AudioClock::default(),
            suspension: None,
        })
    }

    /// One for each channel.
    pub fn set_levels(&self, levels: [f32; 2]) {
        for (node, level) in self.gains.iter().zip(levels) {
            node.gain().set_value(level);
        }
    }

    /// Has the context run from now on.
    pub fn resume(&mut self) {
        // A suspension that is under way does not show in the state yet.
        if (self.cancel_suspension() || self.context.state() != AudioContextState::Running)
            && let Ok(resumed) = self.context.resume()
        {
            // It is rejected if the game is left first.
            spawn(async { _ = JsFuture::from(resumed).await });
        }
    }

    /// A context that runs keeps the sound device awake, even when it plays nothing.
    pub fn suspend_in(&mut self, seconds: f64) {
        self.cancel_suspension();
        let suspend: Function = property(&self.context, "suspend").unchecked_into();
        let (suspend, millis) = (suspend.bind0(&self.context), (seconds * 1000.0) as i32);
        let timer =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&suspend, millis);
        self.suspension = timer.ok();
    }

    fn cancel_suspension(&mut self) -> bool {
        let timer = self.suspension.take();
        timer
            .inspect(|&timer| window().clear_timeout_with_handle(timer))
            .is_some()
    }

    /// The time of what is being mixed, in seconds.
    pub fn time(&self) -> f64 {
        self.context.current_time()
    }

    /// The time of what leaves the speaker at `moment`. `None` until the clock runs.
    pub fn heard_at(&mut self, moment: Millis) -> Option<f64> {
        let stamp = call(&self.context, "getOutputTimestamp", &Array::new()).unwrap_or_default();
        let number = |object: &JsValue, name| property(object, name).as_f64().unwrap_or_default();
        let reading = AudioReading {
            now: clock::now() as Millis,
            current_time: self.time(),
            latency: number(&self.context, "outputLatency"),
            context_time: number(&stamp, "contextTime"),
            performance_time: number(&stamp, "performanceTime"),
        };
        let is_running = self.context.state() == AudioContextState::Running;
        (is_running && reading.current_time > 0.0).then(|| self.clock.heard_at(moment, reading))
    }

    pub fn buffer(&self, samples: &[f32]) -> Option<AudioBuffer> {
        let buffer = (self
            .context
            .create_buffer(1, samples.len() as u32, SAMPLE_RATE))
        .ok()?;
        buffer.copy_to_channel(samples, 0).ok().map(|()| buffer)
    }

    /// A game looks for its end in each frame.
    pub fn mix(&self, order: &MixOrder) -> Option<Mix> {
        Mix::start(&self.context, order, || {})
    }

    pub fn source(&self, samples: &AudioBuffer, channel: Channel) -> Option<AudioBufferSourceNode> {
        let source = self.context.create_buffer_source().ok()?;
        let gain = &self.gains[channel as usize];
        source.set_buffer(Some(samples));
        source.connect_with_audio_node(gain).ok().map(|_| source)
    }
}

impl Drop for AudioGraph {
    fn drop(&mut self) {
        self.cancel_suspension();
        _ = self.context.close();
    }
}
