//! A game's records, options, own file and sound.

use teratrias_arcade::play::{GameContext, Setting, Sound};
use teratrias_arcade::{Millis, Score, Ticks};
use teratrias_game::Experiment;
use teratrias_game::text::lab;
use teratrias_save::{ArcadeFile, ArcadeRecord, ArcadeRun};

use crate::platform::arcade::AudioPlayer;
use crate::platform::arcade::pictures::Pictures;
use crate::platform::dom::effect;
use crate::platform::{device, storage};
use crate::screens::prelude::*;

/// A view that reads a record or an option from it follows that value.
#[derive(Clone, Copy)]
pub struct ArcadeContext {
    pub experiment: Experiment,
    pub audio: StoredValue<AudioPlayer, LocalStorage>,
    /// Those that the player has loaded for their charts.
    pub pictures: StoredValue<Pictures, LocalStorage>,
    /// The map or chart that was loaded last.
    pub own_file: RwSignal<Option<ArcadeFile>>,
    store: Store,
    record: RwSignal<ArcadeRecord>,
    reduces_motion: Memo<bool>,
    has_new_best: StoredValue<bool>,
}

impl ArcadeContext {
    pub fn new(experiment: Experiment) -> Self {
        let store = use_store();
        let context = Self {
            experiment,
            audio: StoredValue::new_local(AudioPlayer::default()),
            pictures: StoredValue::new_local(Pictures::default()),
            own_file: RwSignal::default(),
            store,
            record: RwSignal::default(),
            reduces_motion: Memo::new(move |_| store.reduces_motion()),
            has_new_best: StoredValue::new(false),
        };
        context.reload();
        context.reload_own_file();
        on_stored_change(move |change| {
            if change.is_arcade(experiment.name()) {
                context.reload();
                context.reload_own_file();
            }
        });
        let level =
            move |setting| context.volume() * (context.option(setting) as f32 / 100.0).powi(2);
        effect(move || {
            let (music, effects) = (level(Setting::Music), level(Setting::Effects));
            context.audio.write_value().set_levels(music, effects);
        });
        // Not before, since Firefox asks the player, and a record can be set in mid-run.
        on_cleanup(move || {
            if context.has_new_best.get_value() {
                storage::ask_to_persist();
            }
        });
        context
    }

    /// What [`GameContext::keep_run`] stored.
    pub fn kept_run(self) -> Option<String> {
        let name = self.experiment.name();
        let run = self.store.with_save_store(|save| save.arcade_run(name));
        Some(run?.tape)
    }

    /// `None` removes it.
    pub fn keep_own_file(self, file: Option<ArcadeFile>) {
        let name = self.experiment.name();
        (self.store).with_save_store(|save| save.set_arcade_file(name, file));
        self.reload_own_file();
    }

    fn reload_own_file(self) {
        let name = self.experiment.name();
        let file = self.store.with_save_store(|save| save.arcade_file(name));
        set_if_changed(self.own_file, &file);
    }

    /// That of the whole site, from 0 to 1.
    fn volume(self) -> f32 {
        let settings = self.store.settings();
        f32::from(settings.volume.percent() * u8::from(!settings.muted)) / 100.0
    }

    fn reload(self) {
        let name = self.experiment.name();
        let record = self.store.with_save_store(|save| save.arcade_record(name));
        set_if_changed(self.record, &record);
    }

    fn add(self, fill: impl FnOnce(&mut ArcadeRecord)) {
        let (name, mut news) = (self.experiment.name(), ArcadeRecord::default());
        fill(&mut news);
        (self.store).with_save_store(|save| save.add_to_arcade_record(name, news));
        self.reload();
    }
}

impl GameContext for ArcadeContext {
    fn title(&self) -> &str {
        self.store.say(lab::name(self.experiment))
    }

    fn reduces_motion(&self) -> bool {
        self.reduces_motion.get()
    }

    fn seed(&self) -> u32 {
        (device::random() >> 21) as u32
    }

    fn sound(&self, sound: Sound) {
        self.audio.write_value().play(sound);
    }

    fn heard_at(&self, moment: Millis) -> Option<f64> {
        self.audio.write_value().heard_at(moment)
    }

    fn is_silent(&self) -> bool {
        self.volume() == 0.0
    }

    fn best(&self, name: &str) -> Score {
        self.record.read().bests.get(name).copied().unwrap_or(0)
    }

    fn record(&self, name: &str, score: Score) {
        if score > self.best(name) {
            self.add(|news| _ = news.bests.insert(name.into(), score));
            self.has_new_best.set_value(true);
        }
    }

    fn option(&self, setting: Setting) -> i32 {
        setting.value(self.record.read().options.get(setting.name()).copied())
    }

    fn set_option(&self, setting: Setting, value: i32) {
        self.add(|news| _ = news.options.insert(setting.name().into(), value));
    }

    fn keep_run(&self, run: Option<(String, Ticks)>) {
        let name = self.experiment.name();
        self.store.with_save_store(|save| match run {
            Some((tape, progress)) => save.keep_arcade_run(name, &ArcadeRun { tape, progress }),
            None => save.end_arcade_run(name),
        });
    }
}
