//! The set on the screen, with its progress as every tab has stored it.

use std::sync::Arc;

use teratrias_game::results::{Subject, Tables};
use teratrias_game::sets::{BUNDLED_SET, SetProgress, stage_address};
use teratrias_puzzle::{Moves, SetResult, StageSet};

use crate::platform::clock::seconds_since_1970 as now;
use crate::screens::prelude::*;
use crate::screens::results::open_table;

#[derive(Clone, Copy)]
pub struct OpenSet {
    store: Store,
    set: StoredValue<Arc<StageSet>>,
    address: StoredValue<String>,
    pub progress: RwSignal<SetProgress>,
}

impl OpenSet {
    /// Opens a set and keeps it, with this link's notes.
    pub fn receive(set: StageSet) -> Self {
        Self::new(use_store().with_save_store(|it| it.receive_set(set, now())))
    }

    /// Opens the set in someone's results. Theirs may be older than the copy that is kept, so that stays as it is.
    pub fn visit(set: StageSet) -> Self {
        let kept = use_store().with_save_store(|it| it.set_progress(set.fingerprint()));
        Self::new(kept.unwrap_or_else(|| SetProgress::new(Arc::new(set), now())))
    }

    fn new(progress: SetProgress) -> Self {
        let (set, link) = (Arc::clone(progress.set()), progress.set().to_link());
        let (set, address) = match teratrias_stages::set().filter(|it| it.to_link() == link) {
            Some(bundled) => (Arc::new(bundled), BUNDLED_SET.to_owned()),
            None => (set, link),
        };
        let open = Self {
            store: use_store(),
            set: StoredValue::new(set),
            address: StoredValue::new(address),
            progress: RwSignal::new(progress),
        };
        on_stored_change(move |change| {
            if change.is_any_set() {
                let fresh = || SetProgress::new(open.set(), now());
                set_if_changed(open.progress, &open.stored().unwrap_or_else(fresh));
            }
        });
        open
    }

    pub fn set(self) -> Arc<StageSet> {
        self.set.get_value()
    }

    pub fn address(self) -> String {
        self.address.get_value()
    }

    pub fn stage_address(self, index: usize) -> String {
        stage_address(&self.address.read_value(), index)
    }

    /// The bundled set's notes only explain their own rooms, so none waits for another.
    pub fn has_notes_in_order(self) -> bool {
        *self.address.read_value() != BUNDLED_SET
    }

    /// The earlier stage whose clear the notes of this one wait for.
    pub fn sealed_by(self, index: usize) -> Option<usize> {
        let earlier = self.progress.read().sealed_by(index);
        earlier.filter(|_| self.has_notes_in_order())
    }

    /// Whether some stage is still played blind, so that nobody's counts may be shown unasked.
    pub fn is_blind(self) -> bool {
        self.set().rules().blind && !self.progress.read().is_finished()
    }

    pub fn links(self) -> SetLinks {
        SetLinks {
            set: self.set(),
            runs: self.progress.read().runs(),
        }
    }

    pub fn update(self, change: impl FnOnce(&mut SetProgress)) {
        let set = self.set();
        let progress = (self.store).with_save_store(|it| it.update_set(&set, now(), change));
        set_if_changed(self.progress, &progress);
    }

    /// A proof is nothing that the player did, so it does not bring back a set that was erased.
    pub fn keep_par(self, index: usize, par: Moves) {
        let is_news = |it: SetProgress| it.stages().get(index).map(|it| it.par) != Some(Some(par));
        if self.stored().is_some_and(is_news) {
            self.update(|progress| progress.prove_par(index, par));
        }
    }

    /// Puts a player's results into the set's table, and says whether there was room.
    pub fn add_to_table(self, result: SetResult) -> bool {
        let mut tables = Tables::default();
        tables.add_result(self.set(), result);
        let added = (self.store).with_save_store(|it| it.add_tables(tables, now()));
        added.left_out == 0
    }

    pub fn has_table(self) -> bool {
        (self.store).with_save_store(|it| it.table(&self.table_id()).is_some())
    }

    /// A player who has a name and a clear stands in the table too.
    pub fn open_table(self, navigation: Navigation) {
        let runs = self.progress.read_untracked().runs();
        let name = untrack(|| self.store.player_name());
        if let Some(name) = name.filter(|_| runs.iter().any(Option::is_some)) {
            self.add_to_table(SetResult { name, runs });
        }
        open_table(&self.table_id(), navigation);
    }

    fn table_id(self) -> String {
        Subject::Set(self.set()).id()
    }

    fn stored(self) -> Option<SetProgress> {
        (self.store).with_save_store(|it| it.set_progress(self.set().fingerprint()))
    }
}
