//! The puzzle's sounds and music, through Web Audio.

mod mixer;
mod music;
mod samples;

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use leptos::prelude::{
    ArcRwSignal, Get, Set, TimeoutHandle, document, request_animation_frame, set_timeout,
    set_timeout_with_handle, window,
};
use teratrias_game::play::Outcome;
use teratrias_game::sound::{self, Note};
use teratrias_puzzle::Status;
use teratrias_save::Settings;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

pub use self::mixer::Mix;
pub use self::music::MusicPlayer;

/// A running context keeps the sound device awake, even in silence.
const SUSPEND_AFTER: Duration = Duration::from_secs(10);

thread_local! {
    static SUSPEND_TIMER: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static IS_OPEN: ArcRwSignal<bool> = ArcRwSignal::new(false);
    /// Whether music is playing, which keeps the context running.
    static IS_HELD: Cell<bool> = const { Cell::new(false) };
}

pub fn play(outcome: &Outcome, status: Status, settings: Settings) {
    play_notes(&sound::notes(outcome, status), settings);
}

/// Lets the player hear a new volume.
pub fn play_sample(settings: Settings) {
    play_notes(sound::KEY_TURNED, settings);
}

/// Marks one of the last seconds of Time Attack, or their end.
pub fn play_countdown(seconds: u32, settings: Settings) {
    match seconds {
        0 => play_notes(sound::TIME_UP, settings),
        _ => play_notes(sound::TICK, settings),
    }
}

/// Starts the audio while a gesture allows it. A swipe counts as one only when it ends.
pub fn wake(settings: Settings) {
    context(settings);
}

/// Lets the sound device rest until the next sound, unless music is playing.
pub fn suspend() {
    if let Some(context) = opened_context().filter(|_| !IS_HELD.get()) {
        _ = context.suspend();
    }
}

/// Whether a press has opened the sound device. It is reactive.
pub fn is_open() -> bool {
    IS_OPEN.with(Get::get)
}

fn opened_context() -> Option<AudioContext> {
    CONTEXT.with(|cell| cell.get().cloned()).flatten()
}

/// Keeps the context running until [`release`].
fn hold(context: &AudioContext) {
    IS_HELD.set(true);
    _ = context.resume();
}

fn release() {
    IS_HELD.set(false);
    suspend_after(match document().hidden() {
        true => Duration::from_millis((music::FADE_OUT_SECONDS * 1000.0) as u64),
        false => SUSPEND_AFTER,
    });
}

fn suspend_after(delay: Duration) {
    if let Some(earlier) = SUSPEND_TIMER.replace(set_timeout_with_handle(suspend, delay).ok()) {
        earlier.clear();
    }
}

fn has_tried_to_open() -> bool {
    CONTEXT.with(|cell| cell.get().is_some())
}

fn context(settings: Settings) -> Option<AudioContext> {
    let is_allowed = has_tried_to_open() || {
        let activation = window().navigator().user_activation();
        activation.is_undefined() || activation.has_been_active()
    };
    if settings.muted || settings.volume.percent() == 0 || !is_allowed || document().hidden() {
        return None;
    }
    let open = || {
        let context = AudioContext::new().ok();
        IS_OPEN.with(|is_open| is_open.set(context.is_some()));
        context
    };
    let context = CONTEXT.with(|cell| cell.get_or_init(open).clone())?;
    if context.state() != AudioContextState::Running {
        _ = context.resume();
    }
    suspend_after(SUSPEND_AFTER);
    Some(context)
}

fn play_notes(notes: &[Note], settings: Settings) {
    if has_tried_to_open() {
        return play_now(notes, settings);
    }
    // Opening the sound device can take long, and must not hold up the first move.
    let notes = notes.to_vec();
    after_frame(move || play_now(&notes, settings));
}

/// Does `work` in a task of its own, once the next frame is drawn.
fn after_frame(work: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(work, Duration::ZERO));
}

fn play_now(notes: &[Note], settings: Settings) {
    let Some(context) = context(settings) else {
        return;
    };
    for &note in notes {
        let (context, delay) = (context.clone(), note.delay);
        let gain = note.gain * settings.volume.gain();
        // A sound that fails is not worth interrupting play for.
        samples::with(
            Note {
                gain,
                delay: 0,
                ..note
            },
            move |samples| _ = start(&context, samples, delay),
        );
    }
}

fn start(context: &AudioContext, samples: &AudioBuffer, delay_millis: u32) -> Result<(), JsValue> {
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(samples));
    source.connect_with_audio_node(&context.destination())?;
    source.start_with_when(context.current_time() + f64::from(delay_millis) / 1000.0)
}
