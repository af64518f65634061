//! The player's preferences.

use leptos::html::Div;
use teratrias_game::text::{advice, controls};
use teratrias_puzzle::Language;
use teratrias_save::{Motion, Settings, Theme, Volume};
use wasm_bindgen::JsCast;

use super::music::{MusicSwitch, MusicVolume};
use crate::platform::audio;
use crate::platform::dom::focus_in_view;
use crate::screens::modes::BlindSwitch;
use crate::screens::prelude::*;

#[component]
pub fn Preferences(has_chosen_language: StoredValue<bool>) -> impl IntoView {
    let store = use_store();
    let set_volume = move |volume: Volume| {
        store.update(|save| (save.settings.volume, save.settings.muted) = (volume, false));
        audio::play_sample(store.settings());
    };
    view! {
        <section class="settings card">
            <Languages has_chosen=has_chosen_language />
            <Setting name=ui::THEME>
                <Value action="theme" value="system" label=ui::AUTOMATIC set=|settings| settings.theme = Theme::System />
                <Value action="theme" value="light" label=ui::LIGHT set=|settings| settings.theme = Theme::Light />
                <Value action="theme" value="dark" label=ui::DARK set=|settings| settings.theme = Theme::Dark />
            </Setting>
            <Setting name=ui::MOTION>
                <Value action="motion" value="system" label=ui::AUTOMATIC set=|settings| settings.motion = Motion::System />
                <Value action="motion" value="full" label=ui::FULL set=|settings| settings.motion = Motion::Full />
                <Value action="motion" value="reduced" label=ui::REDUCED set=|settings| settings.motion = Motion::Reduced />
            </Setting>
            <Setting name=advice::DEAD_END_NOTICE>
                <Value action="dead-ends" value="on" label=ui::ON set=|settings| settings.hides_dead_ends = false />
                <Value action="dead-ends" value="off" label=advice::OFF set=|settings| settings.hides_dead_ends = true />
            </Setting>
            <BlindSwitch />
            <Setting name=controls::PAD>
                <Value action="pad" value="on" label=ui::ON set=|settings| settings.shows_pad = true />
                <Value action="pad" value="off" label=advice::OFF set=|settings| settings.shows_pad = false />
            </Setting>
            <Setting name=controls::LAYOUT>
                <Value action="hand" value="left" label=controls::LEFT_HANDED set=|settings| settings.left_handed = true />
                <Value action="hand" value="right" label=controls::RIGHT_HANDED set=|settings| settings.left_handed = false />
            </Setting>
            <SoundSwitch />
            <VolumeSlider action="volume" name=ui::VOLUME volume=Signal::derive(move || store.settings().volume) on_change=Callback::new(set_volume) />
            <MusicSwitch />
            <MusicVolume />
        </section>
    }
}

#[component]
pub fn VolumeSlider(
    action: &'static str,
    name: Phrase,
    volume: Signal<Volume>,
    on_change: Callback<Volume>,
) -> impl IntoView {
    let change = move |event| {
        let percent = event_target_value(&event).parse().ok();
        if let Some(volume) = percent.and_then(Volume::new) {
            on_change.run(volume);
        }
    };
    view! {
        <label class="setting">
            <span>{use_store().say(name)}</span>
            <input type="range" step="5" data-action=action prop:value=move || volume.get().percent().to_string() on:change=change />
        </label>
    }
}

/// The switch for sound, which a stage's menu has too.
#[component]
pub fn SoundSwitch() -> impl IntoView {
    view! {
        <Setting name=ui::SOUND>
            <Value action="sound" value="on" label=ui::ON set=|settings| settings.muted = false plays_sample=true />
            <Value action="sound" value="muted" label=ui::MUTED set=|settings| settings.muted = true />
        </Setting>
    }
}

#[component]
fn Languages(has_chosen: StoredValue<bool>) -> impl IntoView {
    let store = use_store();
    let row = NodeRef::<Div>::new();
    // The screen was built again in the new language, without the button that had the focus.
    if std::mem::take(&mut *has_chosen.write_value()) {
        request_animation_frame(move || {
            if let Some(row) = row.try_get_untracked().flatten()
                && let Ok(Some(chosen)) = row.query_selector("[aria-pressed=true]")
            {
                focus_in_view(chosen.unchecked_ref());
            }
        });
    }
    let choice = move |language: Language| {
        // A language goes by its own name, so that its readers can find it.
        let label = match language {
            Language::English => "English",
            Language::Korean => "한국어",
        };
        let choose = move || {
            has_chosen.set_value(language != store.language());
            store.update(|save| save.settings.language = Some(language));
        };
        view! { <Choice action="language" value=language.code() label is_chosen={language == store.language()} on_press=choose /> }
    };
    view! { <Setting name=ui::LANGUAGE row>{Language::ALL.map(choice)}</Setting> }
}

#[component]
pub fn Setting(
    name: Phrase,
    #[prop(optional)] row: NodeRef<Div>,
    children: Children,
) -> impl IntoView {
    let name = use_store().say(name);
    view! {
        <div class="setting" role="group" aria-label=name>
            <span>{name}</span>
            <div class="choices" node_ref=row>{children()}</div>
        </div>
    }
}

/// One value of a setting. It counts as chosen when `set` would change nothing.
#[component]
fn Value(
    action: &'static str,
    value: &'static str,
    label: Phrase,
    set: fn(&mut Settings),
    #[prop(optional)] plays_sample: bool,
) -> impl IntoView {
    let store = use_store();
    let is_chosen = Signal::derive(move || {
        let mut settings = store.settings();
        set(&mut settings);
        settings == store.settings()
    });
    let choose = move || {
        store.update(|save| set(&mut save.settings));
        if plays_sample {
            audio::play_sample(store.settings());
        }
    };
    view! { <Choice action value label=store.say(label) is_chosen on_press=choose /> }
}
