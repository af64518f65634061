//! A table for a spreadsheet.

use teratrias_puzzle::{Language, Moves};

use super::{Column, Entry, Table};
use crate::text::{self, results};

impl Column {
    /// Its day, or else its number, from 1.
    pub fn short_name(&self, index: usize) -> String {
        self.day
            .map_or_else(|| (index + 1).to_string(), |day| day.to_string())
    }
}

impl Table {
    /// A heading and then a row for each player, in order. `pars` has one for each column, where it is proved.
    ///
    /// A cell of a stage holds only its moves, so that it stays a number. The last two columns name the stages that were
    /// assisted and that were played blind.
    pub fn to_csv(&self, pars: &[Option<Moves>], language: Language) -> String {
        let columns = || self.columns().iter().enumerate();
        let say = |phrase: text::Phrase| phrase.get(language).to_owned();
        let mut heading = vec![say(results::PLACE), say(results::NAME)];
        heading.extend(columns().map(|(index, column)| {
            let name = format!(
                "{}: {}",
                column.short_name(index),
                text::title(&column.level, language)
            );
            match pars.get(index).copied().flatten() {
                Some(par) => results::WITH_PAR.fill(language, &[&name, &par]),
                None => name,
            }
        }));
        heading.extend(
            [
                results::CLEARED,
                results::TOTAL,
                results::ASSISTED,
                results::BLIND,
            ]
            .map(say),
        );

        let rows = self.standings().into_iter().map(|standing| {
            let marked = |has_mark: fn(&Entry) -> bool| {
                let cells = columns().zip(standing.entries);
                let marked = cells.filter(|(_, cell)| cell.as_ref().is_some_and(has_mark));
                Vec::from_iter(marked.map(|((index, column), _)| column.short_name(index)))
                    .join(" ")
            };
            let mut row = vec![
                standing.place.to_string(),
                as_text(standing.label(language)),
            ];
            row.extend(
                standing
                    .moves()
                    .map(|moves| moves.map_or_else(String::new, |it| it.to_string())),
            );
            row.extend([standing.cleared.to_string(), standing.total.to_string()]);
            row.extend([marked(|it| it.run.assisted), marked(|it| it.is_blind)]);
            row
        });
        write([heading].into_iter().chain(rows)).unwrap_or_default()
    }
}

/// Every text is quoted, since a spreadsheet may split an unquoted one at a semicolon and find a formula after it.
/// It fails only for rows of unequal length.
fn write(mut rows: impl Iterator<Item = Vec<String>>) -> Option<String> {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    rows.try_for_each(|row| writer.write_record(row)).ok()?;
    String::from_utf8(writer.into_inner().ok()?).ok()
}

/// A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe comes first.
fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{name}", if is_formula { "'" } else { "" })
}
