//! The stored form of a table.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use teratrias_game::modes::Date;
use teratrias_game::results::{Column, Entry, Subject, Table};
use teratrias_puzzle::{Challenge, Link, MarkedRun, PlayerName, SetLink};

use super::{StoredTable, TableSummary};
use crate::json::{Json, Path, entries};

const ASSISTED: &str = "*";
const BLIND: &str = "!";

#[derive(Serialize, Deserialize)]
pub(super) struct TableFields {
    /// To the set, or to the one stage. A league has `days` instead.
    link: Option<String>,
    #[serde(default, with = "entries", skip_serializing_if = "Vec::is_empty")]
    days: Vec<(Date, String)>,
    /// For each name, one word for each run, such as `3*!:rgrx`.
    #[serde(default, with = "entries")]
    players: Vec<(String, String)>,
    changed: Option<u64>,
}

impl TableFields {
    pub(super) fn of(StoredTable { table, changed }: &StoredTable) -> Self {
        let columns = table.columns();
        let day = |column: &Column| Some((column.day?, column.level.to_link()));
        let player = |(name, row): (Option<&PlayerName>, &[Option<Entry>])| {
            let name = name.map_or("", PlayerName::as_str);
            (name.to_owned(), write_row(columns, row))
        };
        Self {
            link: match table.subject() {
                Subject::Set(set) => Some(set.to_link()),
                Subject::Stage(level) => Some(level.to_link()),
                Subject::League(_) => None,
            },
            days: columns.iter().filter_map(day).collect(),
            players: table.rows().map(player).collect(),
            changed: Some(*changed),
        }
    }

    pub(super) fn summary(&self) -> Option<TableSummary> {
        Some(TableSummary {
            subject: self.subject()?,
            players: self.players.len(),
            changed: self.changed.unwrap_or(0),
        })
    }

    fn subject(&self) -> Option<Subject> {
        let Some(link) = &self.link else {
            return Some(Subject::League(self.days.first()?.0.month()));
        };
        match SetLink::read(link) {
            Ok(link) => Some(Subject::Set(Arc::new(link.set))),
            Err(_) => Some(Subject::Stage(Arc::new(Link::read(link).ok()?.level))),
        }
    }
}

impl Json for StoredTable {
    fn read(value: &Value) -> Result<Self, Path> {
        let fields = TableFields::read(value)?;
        let mut table = Table::new(fields.subject().ok_or_else(|| Path::to(&["link"]))?);
        for (day, link) in &fields.days {
            let link = Link::read(link).ok();
            let column = link.and_then(|link| table.column_of_day(*day, &link.level));
            column.ok_or_else(|| Path::to(&["days", &day.to_string()]))?;
        }
        for (name, words) in &fields.players {
            let row = read_name(name).zip(read_row(table.columns(), words));
            let (name, row) = row.ok_or_else(|| Path::to(&["players", name]))?;
            table.add(name, row);
        }
        let changed = fields.changed.unwrap_or(0);
        Ok(Self { table, changed })
    }

    fn write(&self) -> Value {
        TableFields::of(self).write()
    }
}

/// The empty text is the row of those who gave no name. Any other must be a name as it would be written.
fn read_name(text: &str) -> Option<Option<PlayerName>> {
    let name = text.parse::<PlayerName>().ok();
    (name.as_ref().map_or("", PlayerName::as_str) == text).then_some(name)
}

fn write_row(columns: &[Column], row: &[Option<Entry>]) -> String {
    let word = |(index, (column, cell)): (usize, (&Column, &Option<Entry>))| {
        let Entry { run, is_blind } = cell.as_ref()?;
        let assisted = if run.assisted { ASSISTED } else { "" };
        let blind = if *is_blind { BLIND } else { "" };
        let (number, actions) = (column.number(index), run.run.run());
        Some(format!("{number}{assisted}{blind}:{actions}"))
    };
    Vec::from_iter(columns.iter().zip(row).enumerate().filter_map(word)).join(" ")
}

fn read_row(columns: &[Column], words: &str) -> Option<Vec<(usize, Entry)>> {
    let mut row = Vec::new();
    for word in words.split_ascii_whitespace() {
        let (head, actions) = word.split_once(':')?;
        let number = head.trim_end_matches(BLIND).trim_end_matches(ASSISTED);
        let number: usize = number.parse().ok()?;
        // A day whose link was damaged must not cost its players their other days.
        let mut numbered = columns.iter().enumerate();
        if let Some((index, column)) = numbered.find(|(index, it)| it.number(*index) == number) {
            let run = MarkedRun {
                run: Challenge::new(&column.level.board, actions.parse().ok()?).ok()?,
                assisted: head.contains(ASSISTED),
            };
            let is_blind = head.contains(BLIND);
            row.push((index, Entry { run, is_blind }));
        }
    }
    Some(row)
}
