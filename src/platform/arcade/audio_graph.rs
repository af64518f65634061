//! The browser's audio, from the first gesture until a game is left.

use js_sys::Array;
use leptos::prelude::window;
use teratrias_arcade::Millis;
use teratrias_arcade::play::{AudioClock, AudioReading};
use teratrias_arcade::synth::SAMPLE_RATE;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, GainNode};

use crate::platform::clock;
use crate::platform::dom::{call, property};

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
        })
    }

    /// Sets the level of each channel, and resumes a context that the browser has suspended.
    pub fn wake(&self, levels: [f32; 2]) {
        for (node, level) in self.gains.iter().zip(levels) {
            node.gain().set_value(level);
        }
        if self.context.state() != AudioContextState::Running {
            _ = self.context.resume();
        }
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
        let length = samples.len() as u32;
        let buffer = self.context.create_buffer(1, length, SAMPLE_RATE).ok()?;
        buffer.copy_to_channel(samples, 0).ok().map(|()| buffer)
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
        _ = self.context.close();
    }
}
