//! A table as a file for a spreadsheet.

use std::sync::Arc;

use teratrias_game::editor::file_name;
use teratrias_game::results::{Column, ColumnPar, Table};
use teratrias_game::text::results as words;

use super::pars::Pars;
use crate::platform::dom::effect;
use crate::platform::files;
use crate::screens::prelude::*;

/// Without it, Excel reads the file in the system's own encoding, which garbles Korean.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The file gives each stage's par, so it waits for the solver unless the player will not.
#[component]
pub fn ExportButton(table: Arc<Table>) -> impl IntoView {
    let (store, navigation, pars) = (use_store(), use_navigation(), expect_context::<Pars>());
    let (table, is_wanted) = (StoredValue::new(table), RwSignal::new(false));
    let save = move || {
        let (table, language) = (table.get_value(), store.language());
        let proved = |column: &Column| {
            let search = untrack(|| pars.of(column.level.board.fingerprint()));
            ColumnPar::Unknown.with_search(&search).proved()
        };
        let csv = table.to_csv(
            &Vec::from_iter(table.columns().iter().map(proved)),
            language,
        );
        let name = file_name(&table.subject().title(language)).replace(".json", ".csv");
        files::download(&name, &format!("{BYTE_ORDER_MARK}{csv}"));
        is_wanted.set(false);
        navigation.rescue_focus();
    };
    effect(move || {
        if is_wanted.get() && pars.left() == 0 {
            save();
        }
    });
    view! {
        <Button action="export-csv" label=words::EXPORT icon="export" on_press=move || is_wanted.set(true) />
        <Show when=move || is_wanted.get() && pars.left() != 0>
            <div class="aside">
                <p class="note" role="status">{move || store.fill(words::EXPORT_WAITS, &[&pars.left()])}</p>
                <Button action="export-now" label=words::EXPORT_NOW on_press=save />
            </div>
        </Show>
    }
}
