//! The head of a set's pages: its title, its picture, and how much of it is cleared.

use teratrias_game::text::set_play as words;
use teratrias_game::wing::Wing;
use teratrias_puzzle::{MarkedRun, Moves};

use super::OpenSet;
use super::origin::way_back;
use crate::screens::prelude::*;

#[component]
pub fn SetHead(heading: String) -> impl IntoView {
    use_navigation().set_title(&heading);
    let (name, back) = (use_store().say(ui::BACK), way_back());
    view! {
        <header class="page-head">
            <a class="button plain" data-action="home" title=name href=back>
                <Icon name="back" /> <ScreenReaderText text=name />
            </a>
            <h1 tabindex="-1" dir="auto" use:focus_home>{heading}</h1>
        </header>
    }
}

/// A card under the scene of the wing in which the set begins.
#[component]
pub fn SetSummary(open: OpenSet, children: Children) -> impl IntoView {
    let set = open.set();
    let wing = (set.stages().first()).map(|level| Wing::of_board(&level.board).name());
    view! {
        <section class="set-summary card">
            <div class="wing" data-wing=wing><header></header></div>
            <div class="set-facts">{children()}</div>
        </section>
    }
}

/// One player's count of clears and of moves, and a mark for each stage.
#[component]
pub fn Tally(
    open: OpenSet,
    runs: Vec<Option<MarkedRun>>,
    #[prop(default = true)] shows_moves: bool,
) -> impl IntoView {
    let clears = || runs.iter().flatten();
    let (cleared, count) = (clears().count(), runs.len());
    let total: Moves = clears().map(|it| it.run.moves()).sum();
    let total = (shows_moves && cleared > 0).then(|| total.to_string());
    let label = match open.set().rules().blind {
        true => words::HANDED_IN,
        false => words::CLEARED,
    };
    let mark =
        |run: &Option<MarkedRun>| view! { <i data-cleared-mark=run.as_ref().map(|_| "")></i> };
    let marks = runs.iter().map(mark).collect_view();
    let reading = total.clone().unwrap_or_else(|| "–".to_owned());
    view! {
        <dl class="figures" data-set-cleared=cleared.to_string() data-set-total=total>
            <Figure label>{cleared.to_string()} <small>{format!("/{count}")}</small></Figure>
            <Figure label=words::TOTAL_MOVES>{reading}</Figure>
        </dl>
        <div class="set-marks" aria-hidden="true">{marks}</div>
    }
}

#[component]
pub fn Fault(text: String) -> impl IntoView {
    view! { <p class="set-fault card" role="alert"><Icon name="warning" /> {text}</p> }
}
