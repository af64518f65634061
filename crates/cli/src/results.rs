//! `teratrias results`

use anyhow::{Context, Result};
use comfy_table::{CellAlignment, presets};
use serde_json::json;
use teratrias_game::results::{DamagedLink, Entry, LogReader, Standing, Table, Tables};
use teratrias_game::text::results as words;
use teratrias_puzzle::{Language, Moves, PlayerName};
use teratrias_solver::{Options, Verdict, Work, solve};

use crate::output::{self, Outcome, Output};
use crate::source::Source;

/// The most that is spent on the par of one stage. It is about two seconds.
const PAR_WORK: Work = 4_000_000;

#[derive(clap::Args)]
pub struct Results {
    /// Files of any text, - for standard input, or links.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<Source>,
    /// Print CSV, with an empty line between tables.
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Results {
    pub fn run(self, output: Output) -> Result<Outcome> {
        let (mut tables, mut worst) = (Tables::default(), Outcome::Yes);
        for source in &self.files {
            for error in read(source, &mut tables).unwrap_or_else(|error| vec![error]) {
                output::print_error(&error);
                worst = Outcome::BadInput;
            }
        }
        if tables.all().is_empty() {
            output::note("no result or challenge was found");
            return Ok(worst.max(Outcome::No));
        }
        for (index, table) in tables.all().iter().enumerate() {
            if output.json {
                print_json(table, output)?;
            } else if self.csv {
                let gap = if index == 0 { "" } else { "\n" };
                let csv = table.to_csv(&pars(table), Language::English);
                _ = output::print_line(&format!("{gap}{}", csv.trim_end()))?;
            } else {
                output.print("", &lines(table))?;
            }
        }
        if !output.json && !self.csv {
            output.print(
                "",
                &[format!(
                    "* assisted. {}",
                    words::CLAIMS.get(Language::English)
                )],
            )?;
        }
        Ok(worst)
    }
}

/// Adds what `source` holds to `tables`, and returns its damaged links.
fn read(source: &Source, tables: &mut Tables) -> Result<Vec<anyhow::Error>> {
    // A link is plain ASCII, so it is found even in a log whose other letters could not be decoded.
    let (text, _) = source.text().with_context(|| source.to_string())?;
    let log = LogReader::new(&text, std::mem::take(tables))?.finish();
    *tables = log.tables;
    let located = |DamagedLink { line, error }| {
        anyhow::Error::from(error).context(format!("{source}, line {line}"))
    };
    Ok(log.damaged.into_iter().map(located).collect())
}

/// The par of each column, where the solver soon proves it.
fn pars(table: &Table) -> Vec<Option<Moves>> {
    let _spinner = output::spinner("proving par");
    let answers = table
        .columns()
        .iter()
        .map(|it| solve(it.level.board.start(), Options::default(), PAR_WORK));
    answers
        .map(|answer| {
            answer
                .moves()
                .filter(|_| answer.verdict == Verdict::Optimal)
        })
        .collect()
}

fn print_json(table: &Table, output: Output) -> Result<()> {
    let (id, title) = (
        table.subject().id(),
        table.subject().title(Language::English),
    );
    let stages = Vec::from_iter(
        table
            .columns()
            .iter()
            .enumerate()
            .map(|(index, it)| it.short_name(index)),
    );
    for standing in table.standings() {
        let marks = |has: fn(&Entry) -> bool| {
            Vec::from_iter(
                standing
                    .entries
                    .iter()
                    .map(|it| it.as_ref().is_some_and(has)),
            )
        };
        let line = json!({
            "table": id,
            "title": title,
            "stages": stages,
            "place": standing.place,
            "name": standing.name.map_or("", PlayerName::as_str),
            "moves": Vec::from_iter(standing.moves()),
            "assisted": marks(|it| it.run.assisted),
            "blind": marks(|it| it.is_blind),
            "cleared": standing.cleared,
            "total": standing.total,
        });
        output.print(line, &[])?;
    }
    Ok(())
}

/// The table for people, under its title and over an empty line.
fn lines(table: &Table) -> Vec<String> {
    let (pars, blank) = (pars(table), String::new);
    let columns = table.columns().iter().enumerate();
    let names = columns.map(|(index, it)| it.day.map_or(index + 1, |day| day.day().into()));
    let mut grid = comfy_table::Table::new();
    grid.load_preset(presets::NOTHING);
    grid.add_row(
        [blank(), blank()]
            .into_iter()
            .chain(names.map(|it| format!("{it} ")))
            .chain(["Total".into()]),
    );
    let total = pars
        .iter()
        .copied()
        .sum::<Option<Moves>>()
        .map_or_else(blank, |it| it.to_string());
    let pars = pars
        .iter()
        .map(|par| par.map_or("? ".into(), |par| format!("{par} ")));
    grid.add_row(
        [blank(), "Par".into()]
            .into_iter()
            .chain(pars)
            .chain([total]),
    );
    grid.add_rows(table.standings().iter().map(cells));
    for column in grid.column_iter_mut().skip(2) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    let title = table.subject().title(Language::English);
    [title]
        .into_iter()
        .chain(grid.lines())
        .chain([blank()])
        .collect()
}

fn cells(standing: &Standing) -> Vec<String> {
    let mut cells = vec![
        standing.place.to_string(),
        standing.label(Language::English).to_owned(),
    ];
    cells.extend(standing.entries.iter().map(|cell| match cell {
        Some(Entry { run, .. }) => format!(
            "{}{}",
            run.run.moves(),
            if run.assisted { '*' } else { ' ' }
        ),
        None => "- ".to_owned(),
    }));
    cells.push(standing.total.to_string());
    cells
}
