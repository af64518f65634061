//! A day's first clear beside its best, where moves were lost, and what Share sends of it all.

use teratrias_coach::{Advice, Question};
use teratrias_game::modes::{Date, Loss, Strip};
use teratrias_game::text::{blind, daily};
use teratrias_puzzle::{Clear, Level, MarkedRun, Run};

use crate::platform::coach::{CoachWorker, Query};
use crate::screens::play::{ChallengeLink, PlainChallenge};
use crate::screens::prelude::*;

/// The strip that was last worked out, so that Share need not wait for it again.
#[derive(Clone, Copy, Default)]
pub struct KnownStrip(StoredValue<Option<(Run, Strip)>>);

/// Of the day in play, if it has a result.
#[component]
pub fn DayReport(date: Date) -> impl IntoView {
    let (boast, strip) = report(date)?;
    let (best, is_blind) = (boast.best, boast.is_blind);
    let label = |label| if is_blind { blind::HANDED_IN } else { label };
    let squares = move || strip.get().map(|strip| view! { <Squares strip /> });
    let clears = match boast.first {
        Some(first) if first == best => view! { <DayClear label=label(daily::FIRST_CLEAR) clear=first>{squares}</DayClear> }.into_any(),
        Some(first) => view! { <DayClear label=label(daily::FIRST) clear=first>{squares}</DayClear> <DayClear label=daily::BEST clear=best>""</DayClear> }.into_any(),
        None => view! { <DayClear label=daily::BEST clear=best>{squares}</DayClear> }.into_any(),
    };
    Some(view! {
        <dl class="day-clears" data-first-clear=boast.first.map(|first| first.moves.to_string()) data-handed-in=is_blind.then_some("")>{clears}</dl>
    })
}

/// The day's text, with a challenge of the clear that counts: the one handed in blind, or else the best.
#[component]
pub fn ShareDay(date: Date) -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let level = session.level.get_value();
    let first = store.dailies().read_untracked().first(date).cloned();
    let handed_in = (first.filter(|first| first.is_blind))
        .and_then(|first| MarkedRun::replay(&level.board, &first.run?, first.clear));
    let is_blind = handed_in.is_some();
    let clear = handed_in.or_else(|| untrack(|| session.best_clear()));
    let Some((boast, strip)) = report(date) else {
        // A preview is not recorded, so it has no text of the day.
        return clear
            .map(|clear| view! { <PlainChallenge clear /> })
            .into_any();
    };
    // A press must share at once, so the text goes without a strip that is not ready.
    let message = Signal::derive(move || boast.text(strip.get(), store.language()));
    match clear {
        Some(clear) => view! { <ChallengeLink clear message daily=Some(date) is_blind is_one_text=true /> }.into_any(),
        // The first release kept no run.
        None => view! { <ShareLink hash=Route::Daily(Some(date)).to_string() note="" message is_one_text=true /> }.into_any(),
    }
}

fn report(date: Date) -> Option<(daily::Boast, RwSignal<Option<Strip>>)> {
    let (dailies, level) = (
        use_store().dailies().get_untracked(),
        use_session().level.get_value(),
    );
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
        is_blind: dailies.was_blind(date),
    };
    Some((boast, strip))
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
    let KnownStrip(known) = expect_context();
    if let Some((_, strip)) = known.get_value().filter(|(known, _)| Some(known) == run) {
        return RwSignal::new(Some(strip));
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
            let found = Strip::of(&review);
            strip.try_set(found);
            known.try_set_value(found.map(|found| (win.run.run().clone(), found)));
            // Later, since this runs inside the worker's own listener.
            queue_microtask(move || worker.close());
        }
    });
    strip
}
