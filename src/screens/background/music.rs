//! When the puzzle's music plays, and which piece.

use std::time::Duration;

use leptos::ev;
use teratrias_game::music::{tune, wing_heard};
use teratrias_game::wing::Wing;

use crate::platform::audio::{self, MusicPlayer};
use crate::platform::clock;
use crate::platform::device::activity;
use crate::platform::dom::{effect, is_unfocused_frame, on_window};
use crate::screens::prelude::*;
use crate::screens::wings::stage_wing;

/// Mixing takes a core for a moment, so it lets a stage's first moves go by.
const MIX_DELAY: Duration = Duration::from_millis(2500);

/// A player may think for minutes without a move. With the time that it takes to become idle, this makes ten.
const GONE_AFTER_IDLE: Duration = Duration::from_secs(570);

thread_local! {
    static STAGE_WING: ArcRwSignal<Option<Wing>> = ArcRwSignal::new(None);
}

/// Tells the music which wing the stage in play is in.
#[component]
pub fn StageMusic() -> impl IntoView {
    let wing = stage_wing(use_session());
    // An effect runs after the last screen has cleaned up.
    effect(move || STAGE_WING.with(|it| it.set(Some(wing))));
    on_cleanup(|| STAGE_WING.with(|it| it.set(None)));
}

/// Plays for as long as the calling component lives.
pub fn play() {
    let (store, navigation, is_attended) = (use_store(), use_navigation(), watch_attendance());
    let (player, progress) = (
        StoredValue::new_local(MusicPlayer::default()),
        Trigger::new(),
    );
    let (mut wing, mut settings) = (None, untrack(|| store.music()));
    effect(move || {
        progress.track();
        if let Ok(address) = navigation.address() {
            wing = wing_heard(&address, STAGE_WING.with(Get::get), wing);
        }
        // A player who has just turned it on or up is listening for it.
        let is_awaited = std::mem::replace(&mut settings, store.music()) != settings;
        let (gain, mut music) = (settings.gain(store.settings()), player.write_value());
        music.choose(wing.filter(|_| gain > 0.0).map(tune));
        if !audio::is_open() || !is_attended.get() {
            return music.pause();
        }
        music.play(gain);
        if music.needs_mix() && is_awaited {
            music.mix(move || progress.notify());
        } else if music.needs_mix() {
            clock::after(MIX_DELAY, move || match store.coach.is_busy() {
                true => progress.notify(),
                false => player.write_value().mix(move || progress.notify()),
            });
        }
    });
}

/// Whether anyone is there to listen.
fn watch_attendance() -> Memo<bool> {
    let (is_gone, focus) = (RwSignal::new(false), Trigger::new());
    effect(move || match activity::is_idle() {
        true => clock::after(GONE_AFTER_IDLE, move || is_gone.set(true)),
        false => is_gone.set(false),
    });
    on_window(ev::focus, move |_| focus.notify());
    on_window(ev::blur, move |_| focus.notify());
    Memo::new(move |_| {
        focus.track();
        !activity::is_hidden() && !is_gone.get() && !is_unfocused_frame()
    })
}
