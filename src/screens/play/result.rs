//! The result of a stage: the medal, the figures and the administrator's word on them.

use std::cmp::Ordering;

use leptos::prelude::*;
use teratrias_puzzle::Medal;

use crate::mood::Mood;
use crate::route::Route;
use crate::source::Settlement;
use crate::store::{Finish, Session, Store};
use crate::text::remarks::{self, Observation};
use crate::text::{self, advice, ui};
use crate::widgets::{Control, Modal, award, figure, medal_name, sign, speech};

pub fn result(store: Store, session: Session, finish: Finish, review: Callback<()>) -> AnyView {
    let Settlement {
        result,
        total,
        next,
        ..
    } = finish.settlement;
    let medal = result.clear.map(|clear| clear.medal);
    let verdict = store.say(match medal {
        Some(Medal::Gold) => ui::AT_PAR,
        Some(Medal::Silver) => ui::WITHIN_BUDGET,
        Some(Medal::Bronze) => ui::OVER_BUDGET,
        None => ui::GIVEN_UP,
    });
    let par = session.level.read_value().par.unwrap_or_default();
    let mood = Mood::of(total);
    let seen = Observation {
        clear: result.clear,
        par,
        notes: finish.notes,
        unused_tool: finish.unused_tool,
        mood,
        variety: session.source.ordinal()
            + result
                .clear
                .map_or(0, |clear| clear.moves.saturating_sub(par) as usize),
    };
    let face = if medal == Some(Medal::Gold) {
        mood.lifted()
    } else {
        mood
    };
    let points = |points| view! { <span data-sign=sign(points)>{text::signed(points)}</span> };
    let moves = result
        .clear
        .map_or("–".to_owned(), |clear| clear.moves.to_string());
    let onward = match next {
        Route::Ending(_) => Control::new("next", ui::ENDING).icon("report"),
        _ => Control::new("next", ui::NEXT).icon("next"),
    };
    let leave = move || store.go(session.source.parent());
    let assisted = result.clear.is_some_and(|clear| clear.assisted);

    view! {
        <Modal
            label=verdict
            class=if medal.is_some() { "result cleared" } else { "result" }
            dismiss=Callback::new(move |()| leave())
            attr:data-result=medal.map_or("given-up", medal_name)
        >
            <div class="verdict">
                {award(store, result)}
                <p class="eyebrow">{session.source.label(store.language())}</p>
                <h2>{verdict}</h2>
                {assisted.then(|| view! { <span class="badge">{store.say(ui::ASSISTED)}</span> })}
            </div>
            <dl class="figures">
                {figure(store.say(ui::MOVES), moves)}
                {figure(store.say(ui::PAR), par.to_string())}
                {figure(store.say(ui::SCORE), points(result.points))}
                {figure(store.say(ui::TOTAL), points(total))}
            </dl>
            {footnote(store, finish.settlement).map(|note| view! { <p class="note">{note}</p> })}
            {speech(store, face, remarks::remark(seen, store.language()))}
            <div class="buttons">
                {medal.map(|_| Control::new("review", advice::REVIEW_MOVES).icon("review").button(store, move || review.run(())))}
                {Control::new("menu", ui::MENU).button(store, leave)}
                {Control::new("retry", ui::RETRY).button(store, move || session.retry())}
                {onward.strong().button(store, move || store.go(next))}
            </div>
        </Modal>
    }
    .into_any()
}

/// Why the total did not simply move by the score.
fn footnote(store: Store, settlement: Settlement) -> Option<String> {
    if settlement.is_practice {
        return Some(store.fill(ui::PRACTICE_NOTE, &[]));
    }
    let earlier = settlement.earlier?;
    let note = match settlement.result.points.cmp(&earlier.points) {
        Ordering::Greater => ui::NEW_BEST,
        Ordering::Less => ui::BEST_STANDS,
        Ordering::Equal => return None,
    };
    Some(store.fill(note, &[&text::signed(earlier.points)]))
}
