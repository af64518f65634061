//! A table of everyone's results.

mod fields;
pub(crate) mod own_play;

use std::cmp::Reverse;

use teratrias_game::results::{Entry, Subject, Table, Tables};
use teratrias_puzzle::PlayerName;

use self::fields::TableFields;
use crate::json::{self, Json};
use crate::store::{Conflict, Document};
use crate::transfer::Exported;
use crate::{Change, Part, SaveStore};

/// A table with this many players takes no new one, except from an import.
pub const MAX_TABLE_PLAYERS: usize = 500;

/// With this many tables, a new one is refused, except from an import.
pub const MAX_TABLES: usize = 100;

/// The room for all tables together. It leaves the rest of a browser's storage to the player's own progress.
pub const MAX_TABLES_BYTES: usize = 1_500_000;

#[derive(Clone, PartialEq)]
pub(crate) struct StoredTable {
    table: Table,
    /// When results last came, in seconds since 1970. It only orders the list.
    changed: u64,
}

/// What a list says of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableSummary {
    /// What it compares.
    pub subject: Subject,
    /// How many rows it has.
    pub players: usize,
    /// When results last came, in seconds since 1970.
    pub changed: u64,
}

/// What became of some results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TablesAdded {
    /// The tables that they went into, as those are now kept.
    pub tables: Vec<Table>,
    /// Whether any player or run was new, or better.
    pub has_news: bool,
    /// The players for whom there was no room.
    pub left_out: usize,
}

impl Document for StoredTable {
    const PREFIX: &str = "teratrias.table.";

    fn merge(mut self, other: Self) -> Self {
        self.table.merge(other.table, usize::MAX);
        self.changed = self.changed.max(other.changed);
        self
    }

    /// A player whom one tab deleted stays deleted, unless the other has new runs of theirs.
    fn resolve(store: &mut SaveStore, name: &str, conflict: Conflict<Self>) -> Option<Self> {
        let mut own = conflict.own;
        let Some(mut stored) = conflict.stored else {
            return (!store.was_deleted::<Self>(name)).then_some(own);
        };
        for (player, before) in conflict.before.iter().flat_map(|it| it.table.rows()) {
            let is_as_before =
                |row: &[Option<Entry>]| row.iter().flatten().eq(before.iter().flatten());
            if let (Some(row), None) | (None, Some(row)) =
                (own.table.row(player), stored.table.row(player))
                && is_as_before(row)
            {
                own.table.remove(player);
                stored.table.remove(player);
            }
        }
        Some(stored.merge(own)).filter(|it| it.table.player_count() > 0)
    }
}

impl Exported for StoredTable {
    const SECTION: &str = "tables";
    const PART: Part = Part::Tables;

    fn name(&self, _given: String) -> Option<String> {
        Some(self.table.subject().id())
    }
}

impl Change {
    /// Whether a table of results may have changed.
    pub fn is_any_table(&self) -> bool {
        self.concerns_any(StoredTable::PREFIX)
    }
}

impl SaveStore {
    /// The table whose subject has this id. Each of its runs is replayed.
    pub fn table(&mut self, id: &str) -> Option<Table> {
        self.document(id).map(|stored: StoredTable| stored.table)
    }

    /// Every table, the one that last took results first.
    pub fn table_summaries(&mut self) -> Vec<TableSummary> {
        let ids = self.names(StoredTable::PREFIX);
        let mut all = Vec::from_iter(ids.iter().filter_map(|id| self.table_summary(id)));
        all.sort_by_key(|summary| Reverse(summary.changed));
        all
    }

    /// No run is replayed, unless the table must be repaired first.
    fn table_summary(&mut self, id: &str) -> Option<TableSummary> {
        let value = json::parse(&self.text(&StoredTable::key(id))?);
        let summary = value.and_then(|value| TableFields::read(&value).ok()?.summary());
        summary.or_else(|| TableFields::of(&self.document::<StoredTable>(id)?).summary())
    }

    /// Adds results that came at `now` to the tables that are kept. What is there is never dropped to make room.
    pub fn add_tables(&mut self, tables: Tables, now: u64) -> TablesAdded {
        self.sync();
        let ids = self.names(StoredTable::PREFIX);
        let mut bytes: usize = ids.iter().map(|id| self.table_bytes(id)).sum();
        let (mut count, mut added) = (ids.len(), TablesAdded::default());
        for later in tables.into_all() {
            let (id, players) = (later.subject().id(), later.player_count());
            let mut entry = self.load::<StoredTable>(&id);
            let before = entry.content.take().map(|stored| stored.table);
            if before.is_none() && count >= MAX_TABLES {
                added.left_out += players;
                continue;
            }
            let mut table = (before.clone()).unwrap_or_else(|| Table::new(later.subject().clone()));
            let left_out = table.merge(later, MAX_TABLE_PLAYERS);
            let stored = StoredTable {
                table,
                changed: now,
            };
            let old_bytes = self.table_bytes(&id);
            let new_bytes = json::write_text(stored.write(), &entry.unknown).len();
            let total = bytes.saturating_sub(old_bytes) + new_bytes;
            if new_bytes > old_bytes && total > MAX_TABLES_BYTES {
                added.left_out += players;
                added.tables.extend(before);
                continue;
            }
            (bytes, count) = (total, count + usize::from(before.is_none()));
            added.left_out += left_out;
            added.has_news |= before.as_ref() != Some(&stored.table);
            entry.content = Some(stored);
            self.forget_deletion::<StoredTable>(&id);
            self.put(&mut entry);
            added
                .tables
                .extend(entry.content.map(|stored| stored.table));
        }
        added
    }

    fn table_bytes(&self, id: &str) -> usize {
        self.text(&StoredTable::key(id))
            .map_or(0, |text| text.len())
    }

    /// Forgets one player's row, and gives what is left. The last row takes its table with it.
    pub fn delete_from_table(&mut self, id: &str, player: Option<&PlayerName>) -> Option<Table> {
        self.sync();
        let mut entry = self.load::<StoredTable>(id);
        let table = &mut entry.content.as_mut()?.table;
        table.remove(player);
        if table.player_count() == 0 {
            self.delete_table(id);
            return None;
        }
        self.put(&mut entry);
        entry.content.map(|stored| stored.table)
    }

    /// Forgets a whole table.
    pub fn delete_table(&mut self, id: &str) {
        self.sync();
        self.delete::<StoredTable>(id);
    }
}
