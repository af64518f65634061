//! The browser's audio, from the first gesture until a game is left.

use js_sys::{Function, Reflect};
use teratrias_arcade::Millis;
use teratrias_arcade::synth::SAMPLE_RATE;
use wasm_bindgen::JsCast;
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, GainNode, window,
};

#[derive(Clone, Copy)]
pub enum Channel {
    Music,
    Effects,
}

pub struct Rig {
    context: AudioContext,
    faders: [GainNode; 2],
}

impl Rig {
    pub fn new() -> Option<Self> {
        // Before a gesture the browser would refuse, with a warning. An old one cannot say, and is tried.
        let activation = window()?.navigator().user_activation();
        if activation.is_object() && !activation.has_been_active() {
            return None;
        }
        let context = AudioContext::new().ok()?;
        let fader = || {
            let fader = context.create_gain().ok()?;
            fader
                .connect_with_audio_node(&context.destination())
                .ok()
                .map(|_| fader)
        };
        Some(Self {
            faders: [fader()?, fader()?],
            context,
        })
    }

    /// Sets the level of each channel, and resumes a context that the browser has suspended.
    pub fn wake(&self, levels: [f32; 2]) {
        for (fader, level) in self.faders.iter().zip(levels) {
            fader.gain().set_value(level);
        }
        if self.context.state() != AudioContextState::Running {
            _ = self.context.resume();
        }
    }

    /// The time of what is being mixed, in seconds.
    pub fn time(&self) -> f64 {
        self.context.current_time()
    }

    /// The time of what leaves the speaker at `moment`. It is later and smoother than [`Self::time`].
    pub fn heard_at(&self, moment: Millis) -> Option<f64> {
        let field = |object, name: &str| Reflect::get(object, &name.into()).ok();
        let stamp = field(&self.context, "getOutputTimestamp")?
            .dyn_into::<Function>()
            .ok()?
            .call0(&self.context)
            .ok()?;
        let (time, stamped) = (
            field(&stamp, "contextTime")?.as_f64()?,
            field(&stamp, "performanceTime")?.as_f64()?,
        );
        (self.context.state() == AudioContextState::Running && time > 0.0)
            .then_some(time + (moment - stamped) / 1000.0)
    }

    pub fn buffer(&self, samples: &[f32]) -> Option<AudioBuffer> {
        let buffer = self
            .context
            .create_buffer(1, samples.len() as u32, SAMPLE_RATE)
            .ok()?;
        buffer.copy_to_channel(samples, 0).ok().map(|()| buffer)
    }

    pub fn source(&self, samples: &AudioBuffer, channel: Channel) -> Option<AudioBufferSourceNode> {
        let source = self.context.create_buffer_source().ok()?;
        source.set_buffer(Some(samples));
        source
            .connect_with_audio_node(&self.faders[channel as usize])
            .ok()
            .map(|_| source)
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        _ = self.context.close();
    }
}
