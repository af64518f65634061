//! A day's first clear beside its best, where moves were lost, and the button that shares it all.

use teratrias_coach::{Advice, Question};
use teratrias_game::modes::{Date, Loss, Strip};
use teratrias_game::text::{daily, modes};
use teratrias_puzzle::{Clear, Level, MarkedRun, Run};

use crate::platform::coach::{CoachWorker, Query};
use crate::platform::site;
use crate::screens::prelude::*;

/// Of the day in play, if it has a result.
#[component]
pub fn DayReport(date: Date) -> impl IntoView {
    let (store, level) = (use_store(), use_session().level.get_value());
    let dailies = store.dailies().get_untracked();
    let (best, first) = (dailies.result(date)?.clear, dailies.first(date));
    let strip = match first {
        Some(first) => find_strip(&level, first.clear, first.run.as_ref()),
        None => find_strip(&level, best, dailies.solution(date)),
    };
    let boast = daily::Boast {
        date,
        par: level.par?,
        first: first.map(|first| first.clear),
        best,
        streak: dailies.streak_up_to(date),
    };
    let link = site::link_to(Route::Daily(Some(date)));
    // A press must share at once, so the text goes without a strip that is not ready.
    let words =
        Signal::derive(move || format!("{}\n{link}", boast.text(strip.get(), store.language())));
    let squares = move || strip.get().map(|strip| view! { <Squares strip /> });
    let clears = match boast.first {
        Some(first) if first == best => view! { <DayClear label=daily::FIRST_CLEAR clear=first>{squares}</DayClear> }.into_any(),
        Some(first) => view! { <DayClear label=daily::FIRST clear=first>{squares}</DayClear> <DayClear label=daily::BEST clear=best>""</DayClear> }.into_any(),
        None => view! { <DayClear label=daily::BEST clear=best>{squares}</DayClear> }.into_any(),
    };
    Some(view! {
        <dl class="day-clears" data-first-clear=boast.first.map(|first| first.moves.to_string())>{clears}</dl>
        <ShareButton label=modes::SHARE words />
    })
}

#[component]
fn DayClear(label: Phrase, clear: Clear, children: Children) -> impl IntoView {
    let store = use_store();
    let mark = view! { <span title=store.say(ui::ASSISTED)><Icon name="hint" /> <ScreenReaderText text=store.say(ui::ASSISTED) /></span> };
    view! {
        <div>
            <dt>{store.say(label)}</dt>
            <dd><MedalPicture medal=clear.medal /> <b>{clear.moves.to_string()}</b> {clear.assisted.then_some(mark)} {children()}</dd>
        </div>
    }
}

#[component]
fn Squares(strip: Strip) -> impl IntoView {
    let counts = strip.0.map(|moves| moves.to_string()).join(", ");
    let words = use_store().fill(daily::STRIP, &[&counts]);
    let square = |moves| view! { <i data-loss=Loss::of(moves).name()>{(moves > 0).then(|| format!("{moves}"))}</i> };
    view! { <span class="strip" role="img" aria-label=words.clone() title=words data-strip=counts>{strip.0.map(square)}</span> }
}

/// It has a worker of its own, since a move, a hint and the review each cancel the coach's question.
fn find_strip(level: &Level, clear: Clear, run: Option<&Run>) -> RwSignal<Option<Strip>> {
    if Some(clear.moves) == level.par {
        return RwSignal::new(Some(Strip::default()));
    }
    let strip = RwSignal::new(None);
    let Some(win) = run.and_then(|run| MarkedRun::replay(&level.board, run, clear)) else {
        return strip;
    };
    let (worker, mut query) = (
        CoachWorker::new(),
        Query::new(Question::Review, level.board.clone()),
    );
    query.run = win.run.run().clone();
    query.par_run = level.solution.clone().unwrap_or_default();
    worker.ask(query, move |advice| {
        if let Some(Advice::Review(review)) = advice
            && review.is_final
        {
            strip.try_set(Strip::of(&review));
            // Later, since this runs inside the worker's own listener.
            queue_microtask(move || worker.close());
        }
    });
    strip
}
