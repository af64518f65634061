//! Settings: preferences, and the save's way in and out.

mod transfer;

use leptos::prelude::*;
use teratrias_puzzle::Language;
use teratrias_save::{Motion, Settings, Theme, Volume};

use crate::live;
use crate::route::Route;
use crate::store::Store;
use crate::text::{Phrase, advice, controls, ui};
use crate::widgets::{home, page_head};
use crate::{browser, sound};

/// One option of a setting.
#[derive(Clone, Copy)]
enum Choice {
    Language(Language),
    Theme(Theme),
    Motion(Motion),
    Muted(bool),
    HidesDeadEnds(bool),
    ShowsPad(bool),
    LeftHanded(bool),
}

impl Choice {
    /// Its `data-action` and `data-value`.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Language(language) => ("language", language.code()),
            Self::Theme(theme) => ("theme", theme.name()),
            Self::Motion(motion) => ("motion", motion.name()),
            Self::Muted(muted) => ("sound", if muted { "muted" } else { "on" }),
            Self::HidesDeadEnds(hides) => ("dead-ends", if hides { "off" } else { "on" }),
            Self::ShowsPad(shows) => ("pad", if shows { "on" } else { "off" }),
            Self::LeftHanded(is_left) => ("hand", if is_left { "left" } else { "right" }),
        }
    }

    fn label(self, store: Store) -> &'static str {
        store.say(match self {
            // A language goes by its own name, so that its readers can find it.
            Self::Language(Language::English) => return "English",
            Self::Language(Language::Korean) => return "한국어",
            Self::Theme(Theme::System) | Self::Motion(Motion::System) => ui::AUTOMATIC,
            Self::Theme(Theme::Light) => ui::LIGHT,
            Self::Theme(Theme::Dark) => ui::DARK,
            Self::Motion(Motion::Full) => ui::FULL,
            Self::Motion(Motion::Reduced) => ui::REDUCED,
            Self::Muted(false) | Self::HidesDeadEnds(false) | Self::ShowsPad(true) => ui::ON,
            Self::HidesDeadEnds(true) | Self::ShowsPad(false) => advice::OFF,
            Self::LeftHanded(true) => controls::LEFT_HANDED,
            Self::LeftHanded(false) => controls::RIGHT_HANDED,
            Self::Muted(true) => ui::MUTED,
        })
    }

    fn is_chosen(self, store: Store) -> bool {
        match self {
            Self::Language(language) => store.language() == language,
            Self::Theme(theme) => store.settings().theme == theme,
            Self::Motion(motion) => store.settings().motion == motion,
            Self::Muted(muted) => store.settings().muted == muted,
            Self::HidesDeadEnds(hides) => store.settings().hides_dead_ends == hides,
            Self::ShowsPad(shows) => store.settings().shows_pad == shows,
            Self::LeftHanded(is_left) => store.settings().left_handed == is_left,
        }
    }

    fn choose(self, store: Store) {
        store.change_settings(|settings: &mut Settings| match self {
            Self::Language(language) => settings.language = Some(language),
            Self::Theme(theme) => settings.theme = theme,
            Self::Motion(motion) => settings.motion = motion,
            Self::Muted(muted) => settings.muted = muted,
            Self::HidesDeadEnds(hides) => settings.hides_dead_ends = hides,
            Self::ShowsPad(shows) => settings.shows_pad = shows,
            Self::LeftHanded(is_left) => settings.left_handed = is_left,
        });
        match self {
            Self::Muted(_) => sound::play_sample(store.settings()),
            // The screen is built again in the new language, without the button that had the focus.
            Self::Language(_) => request_animation_frame(|| {
                browser::focus("[data-action=language][aria-pressed=true]")
            }),
            Self::Theme(_)
            | Self::Motion(_)
            | Self::HidesDeadEnds(_)
            | Self::ShowsPad(_)
            | Self::LeftHanded(_) => {}
        }
    }
}

fn choices(store: Store, name: Phrase, options: &[Choice]) -> AnyView {
    let buttons = options.iter().map(|&choice| {
        let (action, value) = choice.names();
        view! {
            <button
                data-action=action
                data-value=value
                aria-pressed=live::text(move || choice.is_chosen(store))
                on:click=move |_| choice.choose(store)
            >
                {choice.label(store)}
            </button>
        }
    });
    view! {
        <div class="setting" role="group" aria-label=store.say(name)>
            <span>{store.say(name)}</span>
            <div class="choices">{buttons.collect_view()}</div>
        </div>
    }
    .into_any()
}

/// The switch for sound, which a stage's menu has too.
pub fn sound_switch(store: Store) -> AnyView {
    choices(store, ui::SOUND, &[false, true].map(Choice::Muted))
}

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let store = Store::get();
    let set_volume = move |event| {
        if let Some(volume) = event_target_value(&event)
            .parse()
            .ok()
            .and_then(Volume::new)
        {
            store.change_settings(|settings| (settings.volume, settings.muted) = (volume, false));
            sound::play_sample(store.settings());
        }
    };
    view! {
        <main class="page narrow">
            {page_head(store, ui::SETTINGS, home(), Route::Title)}
            <section class="settings card">
                {choices(store, ui::LANGUAGE, &Language::ALL.map(Choice::Language))}
                {choices(store, ui::THEME, &Theme::ALL.map(Choice::Theme))}
                {choices(store, ui::MOTION, &Motion::ALL.map(Choice::Motion))}
                {choices(store, advice::DEAD_END_NOTICE, &[false, true].map(Choice::HidesDeadEnds))}
                {choices(store, controls::PAD, &[true, false].map(Choice::ShowsPad))}
                {choices(store, controls::LAYOUT, &[true, false].map(Choice::LeftHanded))}
                {sound_switch(store)}
                <label class="setting">
                    <span>{store.say(ui::VOLUME)}</span>
                    <input
                        type="range"
                        step="5"
                        data-action="volume"
                        prop:value=live::text(move || store.settings().volume.percent())
                        on:change=set_volume
                    />
                </label>
            </section>
            <transfer::Transfer />
        </main>
    }
}
