//! The tables in the save, and which of them is shown.

use std::cell::RefCell;
use std::sync::Arc;

use teratrias_game::results::Table;
use teratrias_puzzle::PlayerName;
use teratrias_save::{SaveStore, TableSummary};

use crate::screens::prelude::*;

thread_local! {
    /// The id of the table to show, for as long as the page is open.
    static CHOSEN: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Goes to the results, with this table shown.
pub fn open_table(id: &str, navigation: Navigation) {
    CHOSEN.set(Some(id.to_owned()));
    navigation.go(Route::Results);
}

#[derive(Clone, Copy)]
pub struct KeptTables {
    store: Store,
    /// The latest first.
    pub list: RwSignal<Vec<TableSummary>>,
    /// Only this one has had its runs replayed.
    pub shown: RwSignal<Option<Arc<Table>>>,
    /// Of its rows, from 0. It may lie past the end of a table that has shrunk.
    pub page: RwSignal<usize>,
}

impl KeptTables {
    pub fn open() -> Self {
        let kept = Self {
            store: use_store(),
            list: RwSignal::default(),
            shown: RwSignal::default(),
            page: RwSignal::new(0),
        };
        kept.show(None);
        on_stored_change(move |change| {
            if change.is_any_table() {
                kept.show(None);
            }
        });
        kept
    }

    pub fn choose(self, id: &str) {
        CHOSEN.set(Some(id.to_owned()));
        self.show(None);
    }

    /// Reads the list again, and shows `table`. Without one it shows the chosen table, or else the latest.
    pub fn show(self, table: Option<Table>) {
        let list = self.store.with_save_store(SaveStore::table_summaries);
        let table = table.or_else(|| {
            let latest = list.iter().map(|summary| summary.subject.id());
            let mut ids = CHOSEN.with_borrow(Clone::clone).into_iter().chain(latest);
            ids.find_map(|id| {
                self.store
                    .with_save_store(|save_store| save_store.table(&id))
            })
        });
        let id = table.as_ref().map(|table| table.subject().id());
        if id != self.shown_id() {
            self.page.set(0);
        }
        CHOSEN.set(id);
        self.list.set(list);
        set_if_changed(self.shown, &table.map(Arc::new));
    }

    pub fn delete_player(self, player: Option<&PlayerName>) {
        if let Some(id) = self.shown_id() {
            self.show(
                self.store
                    .with_save_store(|it| it.delete_from_table(&id, player)),
            );
        }
    }

    pub fn delete_table(self) {
        if let Some(id) = self.shown_id() {
            self.store.with_save_store(|it| it.delete_table(&id));
            self.show(None);
        }
    }

    fn shown_id(self) -> Option<String> {
        Some(self.shown.get_untracked()?.subject().id())
    }
}
