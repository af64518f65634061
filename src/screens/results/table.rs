//! One table, with its heading, its pages, its legend and what can be done to it.

use std::ops::Range;
use std::sync::Arc;

use teratrias_game::results::{ColumnPar, Entry, Subject, Table};
use teratrias_game::text::{level_files, results as words};

use super::TABLES;
use super::export::ExportButton;
use super::grid::{Grid, PAGE_LENGTH};
use super::kept::KeptTables;
use super::pars::Pars;
use crate::screens::prelude::*;

const PLAYER: DialogId = DialogId("player");
const DELETE: DialogId = DialogId("delete");

#[component]
pub fn TableSection(table: Arc<Table>) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let (kept, pars) = (expect_context::<KeptTables>(), expect_context::<Pars>());
    let (title, players) = (
        table.subject().title(store.language()),
        table.player_count(),
    );
    let own = store.with_save_store(|save_store| save_store.own_play(&table));
    let (is_blind, shows_all) = (own.iter().any(|it| it.is_blind), RwSignal::new(false));
    let columns = table.columns().iter().zip(&own).enumerate();
    let shown_pars = StoredValue::new(Vec::from_iter(columns.map(|(index, (column, own))| {
        let (board, known, is_blind) = (
            column.level.board.fingerprint(),
            table.best_known(index),
            own.is_blind,
        );
        Memo::new(move |_| {
            (!is_blind || shows_all.get()).then(|| known.with_search(&pars.of(board)))
        })
    })));
    let has_unproved = move || {
        let mut shown = shown_pars.get_value().into_iter();
        shown.any(|par| matches!(par.get(), Some(ColumnPar::BestKnown(_))))
    };
    let has = |mark: fn(&Entry) -> bool| table.rows().flat_map(|(_, row)| row).flatten().any(mark);
    let (has_assisted, has_blind) = (has(|it| it.run.assisted), has(|it| it.is_blind));

    let last_page = players.saturating_sub(1) / PAGE_LENGTH;
    let page = Signal::derive(move || kept.page.get().min(last_page));
    let rows =
        Memo::new(move |_| page.get() * PAGE_LENGTH..players.min((page.get() + 1) * PAGE_LENGTH));
    let range = Signal::derive(move || {
        let Range { start, end } = rows.get();
        store.fill(words::PAGE_RANGE, &[&(start + 1), &end, &players])
    });
    let chosen_row = RwSignal::new(0);
    let on_name = Callback::new(move |row: usize| {
        chosen_row.set(row);
        navigation.open_dialog(PLAYER);
    });
    let hidden_note = match table.subject() {
        Subject::League(_) => words::DAYS_ARE_HIDDEN,
        _ => words::PAR_IS_HIDDEN,
    };
    let table = StoredValue::new(table);
    let show_par = move || {
        store.with_save_store(|save_store| save_store.see_par(table.read_value().columns()));
        shows_all.set(true);
        navigation.rescue_focus();
    };
    let consequence = store.fill(words::DELETE_TABLE_NOTE, &[&title]);
    // Another tab may change the table, and the row that a dialog is about with it.
    on_cleanup(move || {
        if untrack(|| navigation.is_on_top(PLAYER) || navigation.is_on_top(DELETE)) {
            navigation.close_dialog();
        }
    });

    view! {
        <section class="standings">
            <header>
                <div>
                    <h2><bdi>{title}</bdi></h2>
                    <p class="note">{store.fill(words::PLAYERS, &[&players])}</p>
                </div>
                <Show when=move || kept.list.read().len() != 1>
                    <Button action="tables" label=words::TABLES icon="stages" on_press=move || navigation.open_dialog(TABLES) />
                </Show>
                {(last_page > 0).then(|| view! { <Pager number=page last=last_page range on_turn=Callback::new(move |number| kept.page.set(number)) /> })}
            </header>
            <Grid table=table.get_value() pars=shown_pars.get_value() rows on_name />
            <ul class="table-key note">
                <li><b class="at-par" aria-hidden="true">"12"</b> {store.say(words::AT_PAR)}</li>
                {has_assisted.then(|| view! { <li><b aria-hidden="true">"12*"</b> {store.say(words::ASSISTED)}</li> })}
                {has_blind.then(|| view! { <li><b class="played-blind" aria-hidden="true">"12"</b> {store.say(words::BLIND)}</li> })}
                <Show when=has_unproved><li><b>"≤"</b> {store.say(words::BEST_KNOWN)}</li></Show>
            </ul>
            <Show when=move || is_blind && !shows_all.get()>
                <div class="aside">
                    <p class="note">{store.say(hidden_note)}</p>
                    <Button action="show-par" label=words::SHOW_PAR on_press=show_par />
                </div>
            </Show>
            <p class="note">{store.say(words::HOW_TO)} " " <span class="for-keys">{store.say(words::ARROWS)}</span></p>
            <p class="note">{store.say(words::CLAIMS)}</p>
            <div class="buttons">
                <ExportButton table=table.get_value() />
                <Button action="delete" label=words::DELETE_TABLE icon="delete" look=Look::Danger on_press=move || navigation.open_dialog(DELETE) />
            </div>
        </section>
        <Confirm id=DELETE question=words::DELETE_TABLE_QUESTION detail=consequence verb=level_files::DELETE on_confirm=move || kept.delete_table() />
        <Dialog id=PLAYER heading=words::PLAYER class="table-player">
            <PlayerCard table=table.get_value() row=chosen_row.get_untracked() />
        </Dialog>
    }
}

/// The whole of a name that its column cuts short, and the way to delete its row.
#[component]
fn PlayerCard(table: Arc<Table>, row: usize) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let kept = expect_context::<KeptTables>();
    let standing = *table.standings().get(row)?;
    let (name, label) = (
        standing.name.cloned(),
        standing.label(store.language()).to_owned(),
    );
    let cleared = format!("{}/{}", standing.cleared, standing.entries.len());
    let (place, total) = (standing.place.to_string(), standing.total.to_string());
    let delete = move || {
        navigation.close_dialog();
        kept.delete_player(name.as_ref());
    };
    Some(view! {
        <h3><bdi>{label}</bdi></h3>
        <dl class="figures">
            <Figure label=words::PLACE>{place}</Figure>
            <Figure label=words::CLEARED>{cleared}</Figure>
            <Figure label=words::TOTAL>{total}</Figure>
        </dl>
        <Button action="delete-player" label=words::DELETE_PLAYER icon="delete" look=Look::Danger on_press=delete />
        <p class="note">{store.say(words::DELETE_PLAYER_NOTE)}</p>
    })
}
