//! The tables of everyone's results.

mod export;
mod grid;
mod intake;
mod kept;
mod pars;
mod receipt;
mod review;
mod table;

use teratrias_game::text::results as words;
use teratrias_save::TableSummary;

use self::intake::{Intake, IntakeForm, IntakeStatus};
use self::kept::KeptTables;
pub use self::kept::open_table;
use self::pars::Pars;
use self::review::{Reviews, RunReview};
use self::table::TableSection;
use super::play::REVIEW;
use crate::screens::prelude::*;

const TABLES: DialogId = DialogId("tables");

/// A table with more columns than this takes the whole width of a desktop.
const MOST_IN_A_NARROW_PAGE: usize = 12;

#[component]
pub fn ResultsScreen() -> impl IntoView {
    let navigation = use_navigation();
    let kept = KeptTables::open();
    let (intake, reviews) = (Intake::listen(kept), Reviews::new());
    provide_context(kept);
    provide_context(reviews);
    provide_context(Pars::prove(kept.shown));
    let columns = move || {
        kept.shown
            .read()
            .as_ref()
            .map_or(0, |it| it.columns().len())
    };
    let is_wide = move || columns() > MOST_IN_A_NARROW_PAGE;
    view! {
        <main class="page results" class:many-stages=is_wide hidden=move || navigation.is_open(REVIEW)>
            <PageHead heading=words::RESULTS><BackLink /></PageHead>
            <IntakeStatus intake />
            <Keyed key=move || kept.shown.get() let:table>
                {match table {
                    Some(table) => view! { <TableSection table /> }.into_any(),
                    None => view! { <Introduction /> }.into_any(),
                }}
            </Keyed>
            <IntakeForm intake />
        </main>
        <Dialog id=TABLES heading=words::TABLES>
            <ul class="table-list">
                {move || kept.list.get().into_iter().map(|summary| view! { <TableChoice summary /> }).collect_view()}
            </ul>
        </Dialog>
        <RunReview reviews />
    }
}

#[component]
fn Introduction() -> impl IntoView {
    view! {
        <section class="card introduction">
            <p>{use_store().say(words::INTRODUCTION)}</p>
            <div class="buttons">
                <Link action="my-stages" label=ui::MY_STAGES icon="folder" to=Route::MyStages />
                <Link action="daily" label=words::DAILY icon="calendar" to=Route::Daily(None) />
            </div>
        </section>
    }
}

#[component]
fn TableChoice(summary: TableSummary) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let (kept, id) = (expect_context::<KeptTables>(), summary.subject.id());
    let is_shown = (kept.shown.get_untracked()).is_some_and(|it| it.subject().id() == id);
    let value = id.clone();
    let choose = move |_| {
        navigation.close_dialog();
        navigation.rescue_focus();
        kept.choose(&id);
    };
    view! {
        <li>
            <button class="button" class:strong=is_shown data-action="table" data-value=value aria-current=is_shown.to_string() on:click=choose>
                <bdi>{summary.subject.title(store.language())}</bdi>
                <small>{store.fill(words::PLAYERS, &[&summary.players])}</small>
            </button>
        </li>
    }
}
