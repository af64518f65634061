//! The save and the settings, shared by every screen.

use std::fmt::Display;
use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use reactive_stores::Subfield;
use teratrias_game::modes::{DailyResults, Date, Mode, ModeRecord};
use teratrias_game::text::Phrase;
use teratrias_puzzle::{Campaign, Fingerprint, Language, Points};
use teratrias_save::{
    Change, Motion, MusicSettings, Results, Save, SaveProblem, SaveStore, Settings, Slot, early,
};

use super::experience::is_newcomer;
use super::profile::copy_profile;
use super::set_if_changed;
use crate::platform::coach::CoachWorker;
use crate::platform::dom::{effect, on_page_hidden, on_window};
use crate::platform::json::BrowserJson;
use crate::platform::storage::BrowserStorage;
use crate::platform::{clock, device, history};

/// How often writes that the storage refused are tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

thread_local! {
    /// A field of [`Saved`] would be part of the first download.
    static MUSIC: ArcRwSignal<MusicSettings> = ArcRwSignal::default();
}

/// A copy of the save, in which each field wakes only its own readers.
#[derive(Default, reactive_stores::Store)]
pub struct Saved {
    settings: Settings,
    results: Results,
    endless: ModeRecord,
    time_attack: ModeRecord,
    dailies: DailyResults,
    bookmark: Option<Slot>,
    resets: u32,
    problems: Vec<SaveProblem>,
    has_unsaved: bool,
    /// Whether the player has finished no stage of the game's own yet.
    is_newcomer: bool,
}

type Field<T> = Subfield<reactive_stores::Store<Saved>, Saved, T>;

#[derive(Clone, Copy)]
pub struct Store {
    /// It is opened when first used, since its code is not in the first download. Until then
    /// `saved` holds only the settings.
    save_store: StoredValue<Option<SaveStore>>,
    saved: reactive_stores::Store<Saved>,
    device_reduces_motion: RwSignal<bool>,
    day: RwSignal<Option<Date>>,
    pub language: Memo<Language>,
    /// The set of the run on the screen, whose look the page takes.
    pub run_set: RwSignal<Option<Campaign>>,
    pub coach: CoachWorker,
}

pub fn use_store() -> Store {
    expect_context()
}

/// Hears what other tabs store, after the [`Store`] has taken it in.
pub fn on_stored_change(handler: impl Fn(Change) + Copy + 'static) {
    on_window(ev::storage, move |event| handler(Change::new(event.key())));
    // A page that Back brings out of the browser's cache has missed those events.
    on_window(ev::pageshow, move |event| {
        if event.persisted() {
            handler(Change::new(None));
        }
    });
}

impl Store {
    pub fn open() -> Self {
        let settings = early::settings::<BrowserJson>(&BrowserStorage::probe());
        let saved = reactive_stores::Store::new(Saved {
            settings: settings.unwrap_or_default(),
            is_newcomer: settings.is_none(),
            ..Saved::default()
        });
        Self {
            save_store: StoredValue::new(None),
            saved,
            device_reduces_motion: device::prefers_reduced_motion(),
            day: RwSignal::new(None),
            language: Memo::new(move |_| {
                let chosen = saved.settings().read().language;
                chosen.unwrap_or_else(device::language)
            }),
            run_set: RwSignal::new(None),
            coach: CoachWorker::new(),
        }
    }

    /// Reads the save, and keeps up with it from then on. Every lazy part is built after this.
    pub fn open_save(self) {
        self.with_save_store(|_| {});
        self.check_date();
        on_stored_change(move |_| self.with_save_store(SaveStore::sync));
        let flush = move || _ = self.with_save_store(SaveStore::flush);
        on_page_hidden(flush);
        effect(move || {
            if self.saved.has_unsaved().get() {
                clock::every(RETRY_INTERVAL, flush);
            }
        });
    }

    pub fn is_save_open(self) -> bool {
        self.save_store.read_value().is_some()
    }

    /// Keeps the link that the page is at, since the player may leave before the save is open.
    pub fn receive_early(self, board: Fingerprint) {
        if !self.is_save_open() {
            let (link, now) = (history::hash(), clock::seconds_since_1970() as u32);
            early::receive::<BrowserJson>(&BrowserStorage::probe(), board, link, now);
        }
    }

    /// Reads or writes stored documents. The fields below then follow whatever changed.
    pub fn with_save_store<T>(self, work: impl FnOnce(&mut SaveStore) -> T) -> T {
        let mut held = self.save_store.write_value();
        let version = held.as_ref().map(SaveStore::version);
        let save_store = held.get_or_insert_with(|| SaveStore::open(BrowserStorage::probe()));
        let answer = work(save_store);
        if Some(save_store.version()) != version {
            self.copy_save(save_store);
        }
        answer
    }

    pub fn update<T>(self, change: impl FnOnce(&mut Save) -> T) -> T {
        self.with_save_store(|save_store| save_store.update(change))
    }

    fn copy_save(self, save_store: &SaveStore) {
        let (saved, save) = (self.saved, save_store.save());
        set_if_changed(saved.settings(), &save.settings);
        set_if_changed(MUSIC.with(Clone::clone), &save.music);
        copy_profile(&save.profile);
        set_if_changed(saved.results(), &save.results);
        set_if_changed(saved.endless(), &save.endless);
        set_if_changed(saved.time_attack(), &save.time_attack);
        set_if_changed(saved.dailies(), &save.dailies);
        set_if_changed(saved.bookmark(), &save.bookmark);
        set_if_changed(saved.resets(), &save_store.resets());
        set_if_changed(saved.problems(), &save_store.problems().to_vec());
        set_if_changed(saved.is_newcomer(), &is_newcomer(save));
        set_if_changed(saved.has_unsaved(), &save_store.has_unsaved());
    }

    pub fn settings(self) -> Settings {
        self.saved.settings().get()
    }

    pub fn music(self) -> MusicSettings {
        MUSIC.with(Get::get)
    }

    pub fn results(self) -> Field<Results> {
        self.saved.results()
    }

    /// The total that sets the administrator's mood. Only an unlocked campaign has one.
    pub fn total(self, campaign: Option<Campaign>) -> Points {
        let unlocked = campaign.filter(|&campaign| self.results().read().is_unlocked(campaign));
        unlocked.map_or(0, |campaign| {
            self.results().read().progress(campaign).total()
        })
    }

    pub fn mode_record(self, mode: Mode) -> Field<ModeRecord> {
        match mode {
            Mode::Endless => self.saved.endless(),
            Mode::TimeAttack => self.saved.time_attack(),
        }
    }

    pub fn dailies(self) -> Field<DailyResults> {
        self.saved.dailies()
    }

    pub fn bookmark(self) -> Option<Slot> {
        self.saved.bookmark().get()
    }

    /// How often progress was erased.
    pub fn resets(self) -> u32 {
        self.saved.resets().get()
    }

    pub fn is_newcomer(self) -> bool {
        self.saved.is_newcomer().get_untracked()
    }

    pub fn problems(self) -> Field<Vec<SaveProblem>> {
        self.saved.problems()
    }

    /// Today's date. What shows it is updated when [`Self::check_date`] finds a new day.
    pub fn today(self) -> Date {
        self.day.track();
        clock::today()
    }

    pub fn check_date(self) {
        set_if_changed(self.day, &Some(clock::today()));
    }

    /// The language of the screen being built, which is built again when that changes.
    pub fn language(self) -> Language {
        self.language.get_untracked()
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        phrase.get(self.language())
    }

    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        phrase.fill(self.language(), values)
    }

    pub fn reduces_motion(self) -> bool {
        match self.settings().motion {
            Motion::System => self.device_reduces_motion.get(),
            Motion::Full => false,
            Motion::Reduced => true,
        }
    }
}
