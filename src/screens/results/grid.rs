//! Players by stages. The table has one listener for all its cells.
//!
//! Tab goes from name to name, and the arrows reach the runs.

use std::ops::Range;
use std::sync::Arc;

use teratrias_game::results::{Column, ColumnPar, Entry, Standing, Table};
use teratrias_game::text::results as words;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent};

use super::review::Reviews;
use crate::platform::dom::{closest, focus_in_view};
use crate::screens::prelude::*;

/// With no more columns than this, a wide screen has room for the stages' titles.
const MOST_WITH_TITLES: usize = 6;

/// A class fits on one page.
pub const PAGE_LENGTH: usize = 30;

/// A whole page of 30 stages would be one long task.
const ROWS_IN_A_TURN: usize = 6;

/// `None` while it is hidden from a player who is playing blind.
pub type ShownPar = Memo<Option<ColumnPar>>;

#[component]
pub fn Grid(
    table: Arc<Table>,
    pars: Vec<ShownPar>,
    /// Those of the standings that are shown.
    rows: Memo<Range<usize>>,
    /// Hears which row's name was pressed.
    on_name: Callback<usize>,
) -> impl IntoView {
    let (store, reviews) = (use_store(), expect_context::<Reviews>());
    let (id, title) = (
        table.subject().id(),
        table.subject().title(store.language()),
    );
    let has_titles = table.columns().len() <= MOST_WITH_TITLES;
    let headings = (table.columns().iter().enumerate())
        .map(|(index, column)| heading(store, index, column))
        .collect_view();
    let par_cells = pars
        .iter()
        .map(|&par| view! { <ParCell par=par.into() /> })
        .collect_view();
    let (table, pars) = (StoredValue::new(table), StoredValue::new(pars));
    let total_par = Signal::derive(move || {
        pars.read_value()
            .iter()
            .map(|par| par.get())
            .sum::<Option<ColumnPar>>()
    });
    let build = move |rows: Range<usize>| {
        let table = table.get_value();
        let standings = table.standings().into_iter().enumerate();
        let shown = standings.skip(rows.start).take(rows.len());
        shown
            .map(|(index, it)| row(store, index, &it, &pars.read_value()))
            .collect_view()
    };
    let body = move |rows: Range<usize>| {
        let turns: [_; PAGE_LENGTH / ROWS_IN_A_TURN] = in_turn();
        let end = rows.end;
        let part = |(start, is_due): (usize, RwSignal<bool>)| {
            let end = end.min(start + ROWS_IN_A_TURN);
            let room = move || view! { <tr class="rows-to-come" aria-hidden="true" style=("--rows", (end - start).to_string())></tr> };
            view! { <Show when=move || is_due.get() fallback=room>{build(start..end)}</Show> }
        };
        rows.step_by(ROWS_IN_A_TURN)
            .zip(turns)
            .map(part)
            .collect_view()
    };
    let press = move |event: MouseEvent| {
        let Some((cell, row, column)) = closest(&event, "button").and_then(located) else {
            return;
        };
        let table = table.get_value();
        match (column.checked_sub(1), table.standings().get(row)) {
            (Some(column), Some(player)) => _ = reviews.open(&table, player, column, cell),
            _ => on_name.run(row),
        }
    };
    let steer = move |event: KeyboardEvent| _ = steer(&event, table.read_value().columns().len());
    view! {
        <div class="table-frame card">
            <table class:titled=has_titles aria-label=title data-table=id on:click=press on:keydown=steer>
                <thead>
                    <tr>
                        <th scope="col">{store.say(words::NAME)}</th>
                        {headings}
                        <th scope="col">{store.say(words::TOTAL)}</th>
                    </tr>
                    <tr>
                        <th scope="row">{store.say(words::PAR)}</th>
                        {par_cells}
                        <ParCell par=total_par />
                    </tr>
                </thead>
                <tbody><Keyed key=move || rows.get() children=body /></tbody>
            </table>
        </div>
    }
}

fn heading(store: Store, index: usize, column: &Column) -> AnyView {
    let name = match column.day {
        Some(day) => text::dates::day(day, store.language()),
        None => text::title(&column.level, store.language()),
    };
    let (number, tooltip) = (column.number(index).to_string(), name.clone());
    view! { <th scope="col" title=tooltip>{number} " " <bdi class="unseen">{name.clone()}</bdi> <bdi class="stage-title" aria-hidden="true">{name}</bdi></th> }.into_any()
}

#[component]
fn ParCell(par: Signal<Option<ColumnPar>>) -> impl IntoView {
    let store = use_store();
    let figure = move || match par.get() {
        Some(ColumnPar::Proved(moves)) => moves.to_string(),
        Some(ColumnPar::BestKnown(moves)) => format!("≤{moves}"),
        Some(ColumnPar::Unknown) => "–".to_owned(),
        None => "?".to_owned(),
    };
    let proved = move || Some(par.get()?.proved()?.to_string());
    let hidden = move || par.get().is_none().then(|| store.say(words::HIDDEN));
    view! { <td data-par=proved aria-label=hidden>{figure}</td> }
}

fn row(store: Store, index: usize, standing: &Standing, pars: &[ShownPar]) -> AnyView {
    let name = standing.label(store.language()).to_owned();
    let cells = (1..).zip(standing.entries.iter().zip(pars));
    let cells = cells.map(|(column, (entry, &par))| match entry {
        Some(entry) => cell(store, index, column, entry, par),
        None => view! { <td aria-label=store.say(words::NOT_CLEARED)>"–"</td> }.into_any(),
    });
    let cells = cells.collect_view();
    let (place, total) = (standing.place.to_string(), standing.total.to_string());
    let (cleared, stages) = (standing.cleared, standing.entries.len());
    let share =
        (cleared < stages).then(|| view! { " " <small>{format!("{cleared}/{stages}")}</small> });
    let (row_name, row_place, row_total) = (name.clone(), place.clone(), total.clone());
    view! {
        <tr data-name=row_name data-place=row_place data-cleared-stages=cleared.to_string() data-sum=row_total>
            <th scope="row">
                <button data-action="player" data-row=index.to_string() data-column="0"><b>{place}</b> " " <bdi>{name}</bdi></button>
            </th>
            {cells}
            <td><b>{total}</b> {share}</td>
        </tr>
    }
    .into_any()
}

fn cell(store: Store, row: usize, column: usize, entry: &Entry, par: ShownPar) -> AnyView {
    let (moves, is_assisted, is_blind) =
        (entry.run.run.moves(), entry.run.assisted, entry.is_blind);
    let figure = format!("{moves}{}", if is_assisted { "*" } else { "" });
    let marks = [(is_assisted, words::ASSISTED), (is_blind, words::BLIND)];
    let said = marks.into_iter().filter(|(applies, _)| *applies);
    let label = said.fold(figure.clone(), |label, (_, mark)| {
        format!("{label} {}", store.say(mark))
    });
    let is_at_par = move || par.get() == Some(ColumnPar::Proved(moves));
    view! {
        <td>
            <button class:played-blind=is_blind class:at-par=is_at_par tabindex="-1" aria-label=label data-action="run" data-row=row.to_string() data-column=column.to_string()>
                {figure}
            </button>
        </td>
    }
    .into_any()
}

/// A button of the table, with its row and its column. Names are in column 0.
fn located(button: Element) -> Option<(Element, usize, usize)> {
    let number = |name: &str| button.get_attribute(name)?.parse().ok();
    let (row, column) = (number("data-row")?, number("data-column")?);
    Some((button, row, column))
}

/// Moves the focus to the next button in a key's direction, past any stage that was not cleared.
fn steer(event: &KeyboardEvent, last_column: usize) -> Option<()> {
    let (button, row, column) = located(closest(event, "button")?)?;
    let body = button.closest("tbody").ok()??;
    let rows = body.child_element_count() as usize;
    let across = |column| (row, column);
    let down = |row| (row, column);
    let places: Vec<_> = match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowLeft" => (0..column).rev().map(across).collect(),
        "ArrowRight" => (column + 1..=last_column).map(across).collect(),
        "ArrowUp" => (row.saturating_sub(rows)..row).rev().map(down).collect(),
        "ArrowDown" => (row + 1..row + rows).map(down).collect(),
        "Home" => vec![across(0)],
        "End" => (0..=last_column).rev().map(across).collect(),
        _ => return None,
    };
    let find = |(row, column): (usize, usize)| {
        let selector = format!("[data-row='{row}'][data-column='{column}']");
        body.query_selector(&selector).ok()?
    };
    let next: HtmlElement = places.into_iter().find_map(find)?.dyn_into().ok()?;
    event.prevent_default();
    focus_in_view(&next);
    Some(())
}
