//! Players by stages, with the run that counts in each cell.

use std::collections::BTreeMap;
use std::sync::Arc;

use teratrias_puzzle::{Language, Level, MarkedRun, PlayerName, StageSet};

use crate::modes::{Date, Month};
use crate::text::{self, dates, results};

/// What a table compares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Set(Arc<StageSet>),
    /// The challenges on one month's daily stages. Each day that someone played is a column.
    League(Month),
    /// The challenges on one other stage.
    Stage(Arc<Level>),
}

impl Subject {
    /// Names the table. It has only letters, digits and hyphens.
    pub fn id(&self) -> String {
        match self {
            Self::Set(set) => format!("set-{}", set.fingerprint()),
            Self::League(month) => format!("daily-{month}"),
            Self::Stage(level) => format!("level-{}", level.board.fingerprint()),
        }
    }

    pub fn title(&self, language: Language) -> String {
        match self {
            Self::Set(set) => text::name(set.title(), language),
            Self::League(month) => {
                results::LEAGUE.fill(language, &[&dates::month(*month, language)])
            }
            Self::Stage(level) => {
                results::CHALLENGES.fill(language, &[&text::title(level, language)])
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub level: Level,
    /// In a league, the day that the challenges say that it is of.
    pub day: Option<Date>,
}

impl Column {
    /// Its day of the month, or else its place in the table, from 1.
    pub fn number(&self, index: usize) -> usize {
        self.day.map_or(index + 1, |day| day.day().into())
    }
}

/// One player's run on one stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub run: MarkedRun,
    /// Whether it was handed in blind.
    pub is_blind: bool,
}

impl Entry {
    /// The first run that was handed in blind counts. Without one, the best does.
    fn replaces(&self, earlier: &Self) -> bool {
        !earlier.is_blind && (self.is_blind || self.run.beats(&earlier.run))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    subject: Subject,
    columns: Vec<Column>,
    /// Each has a cell for every column. Challenges that name no sender share the row of `None`.
    pub(super) rows: BTreeMap<Option<PlayerName>, Vec<Option<Entry>>>,
}

impl Table {
    /// A table with no player.
    pub fn new(subject: Subject) -> Self {
        let levels = match &subject {
            Subject::Set(set) => set.stages(),
            Subject::League(_) => &[],
            Subject::Stage(level) => std::slice::from_ref(&**level),
        };
        let column = |level: &Level| Column {
            level: level.clone(),
            day: None,
        };
        Self {
            columns: levels.iter().map(column).collect(),
            subject,
            rows: BTreeMap::new(),
        }
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub fn player_count(&self) -> usize {
        self.rows.len()
    }

    /// The column of a day in a league, which is added if need be. `None` if the day has another board, or another month.
    pub fn column_of_day(&mut self, day: Date, level: &Level) -> Option<usize> {
        if self.subject != Subject::League(day.month()) {
            return None;
        }
        match self.columns.binary_search_by_key(&Some(day), |it| it.day) {
            Ok(index) => (self.columns[index].level.board == level.board).then_some(index),
            Err(index) => {
                let (level, day) = (level.clone(), Some(day));
                self.columns.insert(index, Column { level, day });
                self.rows
                    .values_mut()
                    .for_each(|row| row.insert(index, None));
                Some(index)
            }
        }
    }

    /// Gives a player a row, and puts in each of `entries` that counts. Their runs must win their columns.
    pub fn add(
        &mut self,
        name: Option<PlayerName>,
        entries: impl IntoIterator<Item = (usize, Entry)>,
    ) {
        let row = self
            .rows
            .entry(name)
            .or_insert_with(|| vec![None; self.columns.len()]);
        for (column, entry) in entries {
            if let Some(cell) = row.get_mut(column)
                && cell.as_ref().is_none_or(|earlier| entry.replaces(earlier))
            {
                *cell = Some(entry);
            }
        }
    }

    /// Each player with a cell for every column, in the order of their names.
    pub fn rows(&self) -> impl Iterator<Item = (Option<&PlayerName>, &[Option<Entry>])> {
        (self.rows.iter()).map(|(name, row)| (name.as_ref(), row.as_slice()))
    }

    pub fn row(&self, name: Option<&PlayerName>) -> Option<&[Option<Entry>]> {
        self.rows.get(&name.cloned()).map(Vec::as_slice)
    }

    /// The runs in one column.
    pub fn entries_in(&self, column: usize) -> impl Iterator<Item = &Entry> {
        (self.rows.values()).filter_map(move |row| row.get(column)?.as_ref())
    }

    /// Removes a player, and from a league each day that nobody else played.
    pub fn remove(&mut self, name: Option<&PlayerName>) {
        self.rows.remove(&name.cloned());
        self.drop_empty_days();
    }

    fn drop_empty_days(&mut self) {
        for index in (0..self.columns.len()).rev() {
            if self.columns[index].day.is_some() && self.entries_in(index).next().is_none() {
                self.columns.remove(index);
                (self.rows.values_mut()).for_each(|row| _ = row.remove(index));
            }
        }
    }

    /// Takes in a later table of the same subject. Returns how many of its players could not be taken whole,
    /// because this has `most_players` already, or has another board for one of their days.
    pub fn merge(&mut self, later: Self, most_players: usize) -> usize {
        if self.subject.id() != later.subject.id() {
            return later.rows.len();
        }
        // The later table's days are in order, so adding one moves none that was added before it.
        let place = |(index, column): (usize, &Column)| match column.day {
            Some(day) => self.column_of_day(day, &column.level),
            None => Some(index),
        };
        let places = Vec::from_iter(later.columns.iter().enumerate().map(place));
        let mut left_out = 0;
        for (name, row) in later.rows {
            let has_room = self.rows.len() < most_players || self.rows.contains_key(&name);
            let cells = Vec::from_iter(
                places
                    .iter()
                    .zip(row)
                    .filter_map(|(place, cell)| Some((*place, cell?))),
            );
            left_out += usize::from(!has_room || cells.iter().any(|(place, _)| place.is_none()));
            if has_room {
                self.add(
                    name,
                    cells
                        .into_iter()
                        .filter_map(|(place, entry)| Some((place?, entry))),
                );
            }
        }
        self.drop_empty_days();
        left_out
    }
}
