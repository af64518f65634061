//! The reactive store: the address, the save and the settings, shared by every screen.

mod adviser;
mod appearance;
mod appraisal;
mod drafts;
mod foundry;
mod runner;
mod session;
mod storage;
mod thread;
mod worker;

use leptos::ev;
use leptos::prelude::*;
use teratrias_game::modes::Mode;
use teratrias_puzzle::{Campaign, Language, Points};
use teratrias_save::{Motion, Save, Settings, Trouble, Vault};

pub use adviser::Adviser;
pub use appearance::mirror_appearance;
pub use appraisal::Appraisal;
pub use runner::{Phase, Runner};
pub use session::{Beat, Finish, Session};
use storage::BrowserStorage;
use worker::CoachLine;

use crate::browser::on_window;
use crate::late::Delivery;
use crate::mood::Mood;
use crate::route::{Address, Route, RouteError};
use crate::text::Phrase;

#[derive(Clone, Copy)]
pub struct Store {
    vault: StoredValue<Vault<BrowserStorage>>,
    /// Fires when the vault may have changed. The memos below pass on only what did.
    vault_touched: Trigger,
    save: Memo<Save>,
    troubles: Memo<Vec<Trouble>>,
    language: Memo<Language>,
    address: RwSignal<Result<Address, RouteError>>,
    device_wants_calm: RwSignal<bool>,
    coach: CoachLine,
    late: Delivery,
}

impl Store {
    pub fn open() -> Self {
        let vault = StoredValue::new(Vault::open(BrowserStorage::probe()));
        let vault_touched = Trigger::new();
        let save = Memo::new(move |_| {
            vault_touched.track();
            vault.with_value(|vault| vault.save().clone())
        });
        let store = Self {
            vault,
            vault_touched,
            save,
            troubles: Memo::new(move |_| {
                vault_touched.track();
                vault.with_value(|vault| vault.troubles().to_vec())
            }),
            language: Memo::new(move |_| {
                let chosen = save.with(|save| save.settings().language);
                chosen.unwrap_or_else(appearance::browser_language)
            }),
            address: RwSignal::new(current_address()),
            device_wants_calm: appearance::watch_reduced_motion(),
            coach: CoachLine::new(),
            late: Delivery::order(),
        };
        on_window(ev::hashchange, move |_| store.show(current_address()));
        on_window(ev::storage, move |_| store.with_vault(Vault::sync));
        store
    }

    /// The store that [`crate::app::App`] provides.
    pub fn get() -> Self {
        expect_context()
    }

    pub fn address(self) -> Result<Address, RouteError> {
        self.address.get()
    }

    /// Shows a screen at once. Waiting for `hashchange` would give the old one the next key.
    pub fn go(self, route: Route) {
        self.follow(&route.to_string());
    }

    /// The same, for any address from the `#` on.
    pub fn follow(self, hash: &str) {
        _ = window().location().set_hash(hash);
        self.show(Address::parse(hash));
    }

    /// Gives the screen being shown another address, with no new entry in the history.
    pub fn rename(self, route: Route) {
        let address = Ok(Address::Route(route));
        if *self.address.read_untracked() != address {
            self.address.update_untracked(|shown| *shown = address);
            _ = window().location().replace(&route.to_string());
        }
    }

    fn show(self, address: Result<Address, RouteError>) {
        if self.address.with_untracked(|shown| *shown != address) {
            self.address.set(address);
        }
    }

    pub fn with_save<T>(self, read: impl FnOnce(&Save) -> T) -> T {
        self.save.with(read)
    }

    pub fn with_vault<T>(self, work: impl FnOnce(&mut Vault<BrowserStorage>) -> T) -> T {
        let answer = work(&mut self.vault.write_value());
        // Most actions change only their attempt, and need not wake all that reads the save.
        let (save, troubles) = (self.save.read_untracked(), self.troubles.read_untracked());
        let vault = self.vault.read_value();
        if *save != *vault.save() || *troubles != vault.troubles() {
            self.vault_touched.notify();
        }
        answer
    }

    pub fn coach(self) -> CoachLine {
        self.coach
    }

    pub fn late(self) -> Delivery {
        self.late
    }

    pub fn troubles(self) -> Vec<Trouble> {
        self.troubles.get()
    }

    pub fn settings(self) -> Settings {
        self.with_save(Save::settings)
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.with_vault(|vault| {
            vault.update(|save| {
                let mut settings = save.settings();
                change(&mut settings);
                save.set_settings(settings);
            });
        });
    }

    pub fn language(self) -> Language {
        self.language.get()
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        phrase.get(self.language())
    }

    pub fn fill(self, phrase: Phrase, values: &[&dyn std::fmt::Display]) -> String {
        phrase.fill(self.language(), values)
    }

    pub fn reduces_motion(self) -> bool {
        match self.settings().motion {
            Motion::System => self.device_wants_calm.get(),
            Motion::Full => false,
            Motion::Reduced => true,
        }
    }

    /// The campaign that the present screen belongs to.
    pub fn campaign(self) -> Campaign {
        match self.address() {
            Ok(Address::Route(Route::Trial(mode))) => self.with_save(|save| {
                let trial = save.log(mode).trial.as_ref();
                trial.map_or(Campaign::Classic, |trial| trial.set)
            }),
            Ok(Address::Route(route)) => route.campaign(),
            Ok(Address::Link(_)) | Err(_) => Campaign::Classic,
        }
    }

    /// The total that weighs on the present screen. Stages from outside the campaigns are free of it.
    pub fn total(self) -> Points {
        match self.address() {
            Ok(
                Address::Route(
                    Route::Trial(_)
                    | Route::Daily(_)
                    | Route::Editor(_)
                    | Route::Test(_)
                    | Route::MyStages
                    | Route::Lab(_),
                )
                | Address::Link(_),
            ) => 0,
            _ => self.with_save(|save| save.progress(self.campaign()).total()),
        }
    }

    /// Whether the player has finished no stage of the game's own yet.
    pub fn is_newcomer(self) -> bool {
        self.with_save(|save| {
            let has_record = |mode| save.log(mode).record(Campaign::Classic).cleared > 0;
            !Campaign::Classic
                .stages()
                .any(|stage| save.record(stage).is_some())
                && !Mode::ALL.into_iter().any(has_record)
                && save.diary().days().is_empty()
        })
    }

    pub fn mood(self) -> Mood {
        Mood::of(self.total())
    }
}

fn current_address() -> Result<Address, RouteError> {
    Address::parse(&window().location().hash().unwrap_or_default())
}
