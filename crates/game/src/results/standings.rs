//! The order of a table's players.

use std::cmp::Reverse;

use teratrias_puzzle::{Language, Moves, PlayerName};

use super::{Entry, Table};
use crate::text::results;

/// One row of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing<'table> {
    /// From 1. Players who are level share a place.
    pub place: usize,
    pub name: Option<&'table PlayerName>,
    /// One for each column.
    pub entries: &'table [Option<Entry>],
    pub cleared: usize,
    /// The moves of the stages that were cleared.
    pub total: Moves,
    /// How many of those had help.
    pub assisted: usize,
}

impl Standing<'_> {
    /// The name, or words that say that there is none.
    pub fn label(&self, language: Language) -> &str {
        self.name
            .map_or_else(|| results::NO_NAME.get(language), PlayerName::as_str)
    }

    pub fn moves(&self) -> impl Iterator<Item = Option<Moves>> {
        self.entries
            .iter()
            .map(|cell| Some(cell.as_ref()?.run.run.moves()))
    }

    fn rank(&self) -> (Reverse<usize>, Moves, usize) {
        (Reverse(self.cleared), self.total, self.assisted)
    }
}

impl Table {
    /// The most stages cleared come first, then the fewest moves, and then the least help.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let mut standings = Vec::from_iter(self.rows.iter().map(|(name, entries)| {
            let runs = entries.iter().flatten().map(|entry| &entry.run);
            Standing {
                place: 0,
                name: name.as_ref(),
                entries,
                cleared: runs.clone().count(),
                total: runs.clone().map(|it| it.run.moves()).sum(),
                assisted: runs.filter(|it| it.assisted).count(),
            }
        }));
        standings.sort_by_key(Standing::rank);
        let mut place = 1;
        for level in standings.chunk_by_mut(|one, other| one.rank() == other.rank()) {
            level.iter_mut().for_each(|standing| standing.place = place);
            place += level.len();
        }
        standings
    }
}
