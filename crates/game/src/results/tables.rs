//! Which table a result or a challenge belongs in.

use std::collections::BTreeMap;
use std::sync::Arc;

use teratrias_puzzle::{Level, MarkedRun, Sender, SetResult, StageSet};

use super::{Entry, Subject, Table};
use crate::modes::Date;

/// Tables in the order in which their first runs came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tables {
    tables: Vec<Table>,
    places: BTreeMap<String, usize>,
}

impl Tables {
    pub fn all(&self) -> &[Table] {
        &self.tables
    }

    pub fn into_all(self) -> Vec<Table> {
        self.tables
    }

    pub fn add_result(&mut self, set: Arc<StageSet>, result: SetResult) {
        let is_blind = set.rules().blind;
        let entry = |(column, run): (usize, Option<MarkedRun>)| {
            Some((
                column,
                Entry {
                    run: run?,
                    is_blind,
                },
            ))
        };
        let entries = result.runs.into_iter().enumerate().filter_map(entry);
        self.of(Subject::Set(set)).add(Some(result.name), entries);
    }

    /// A challenge on a daily goes to its month's league, unless that has another board for the day.
    pub fn add_challenge(&mut self, level: &Level, run: MarkedRun, sender: Sender) {
        let (level, is_blind) = (level.without_notes(), sender.is_blind);
        let entry = Entry { run, is_blind };
        if let Some(day) = sender.daily.and_then(|day| Date::try_from(day).ok()) {
            let league = self.of(Subject::League(day.month()));
            if let Some(column) = league.column_of_day(day, &level) {
                return league.add(sender.name, [(column, entry)]);
            }
        }
        self.of(Subject::Stage(Arc::new(level)))
            .add(sender.name, [(0, entry)]);
    }

    fn of(&mut self, subject: Subject) -> &mut Table {
        let place = *self.places.entry(subject.id()).or_insert_with(|| {
            self.tables.push(Table::new(subject));
            self.tables.len() - 1
        });
        &mut self.tables[place]
    }
}
