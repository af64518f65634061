//! The settings of the puzzle's music.

use teratrias_game::text::{advice, music as words};
use teratrias_save::{MusicSettings, Volume};

use super::preferences::{Setting, VolumeSlider};
use crate::platform::audio;
use crate::screens::prelude::*;

/// The switch for music, which a stage's menu has too.
#[component]
pub fn MusicSwitch() -> impl IntoView {
    let store = use_store();
    let choice = move |value, label, is_on: bool| {
        let is_chosen = Signal::derive(move || store.music().is_on() == is_on);
        let choose = move || change(store, |music| music.set_on(is_on));
        view! { <Choice action="music" value label=store.say(label) is_chosen on_press=choose /> }
    };
    view! { <Setting name=words::MUSIC>{choice("on", ui::ON, true)} {choice("off", advice::OFF, false)}</Setting> }
}

#[component]
pub fn MusicVolume() -> impl IntoView {
    let store = use_store();
    let set = move |volume: Volume| {
        change(store, |music| (music.volume, music.muted) = (volume, false));
    };
    view! { <VolumeSlider action="music-volume" name=words::MUSIC_VOLUME volume=Signal::derive(move || store.music().volume) on_change=Callback::new(set) /> }
}

fn change(store: Store, change: impl FnOnce(&mut MusicSettings)) {
    store.update(|save| change(&mut save.music));
    // A key has not opened the sound device yet, as a tap has.
    audio::wake(store.settings());
}
