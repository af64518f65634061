//! The result of a stage: the medal, the figures and the administrator's word on them.

use std::cmp::Ordering;

use leptos::prelude::*;
use teratrias_puzzle::Medal;

use super::Overlay;
use crate::browser;
use crate::mood::Mood;
use crate::route::Route;
use crate::screens::daily::share_day;
use crate::source::{Settlement, Source};
use crate::store::{Finish, Session, Store};
use crate::text::remarks::{self, Observation};
use crate::text::{self, advice, daily, links, modes, ui};
use crate::widgets::{
    Control, Modal, ask_to_persist, award, backup_offer, figure, medal_name, sign, speech,
};

/// A backup is offered after this many stages of a campaign, and this many days of a streak.
const MILESTONE_STAGES: u8 = 6;
const MILESTONE_DAYS: u32 = 7;

pub fn result(
    store: Store,
    session: Session,
    finish: Finish,
    overlay: RwSignal<Option<Overlay>>,
) -> AnyView {
    let source = session.source;
    let Settlement { result, total, .. } = finish.settlement;
    let medal = result.clear.map(|clear| clear.medal);
    let verdict = store.say(match medal {
        Some(Medal::Gold) => ui::AT_PAR,
        Some(Medal::Silver) => ui::WITHIN_BUDGET,
        Some(Medal::Bronze) => ui::OVER_BUDGET,
        None => ui::GIVEN_UP,
    });
    let par = session.level.read_value().par.unwrap_or_default();
    let (mood, worry) = match source {
        Source::Trial(_) => (Mood::of_reserve(total), modes::worry(total)),
        _ => (Mood::of(total), None),
    };
    let seen = Observation {
        clear: result.clear,
        par,
        notes: finish.notes,
        unused_tool: finish.unused_tool,
        mood,
        variety: source.ordinal()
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
    let leave = move || store.go(source.parent());
    let (label, standing) = match source {
        Source::Trial(_) => (modes::RESERVE, text::points(total).into_any()),
        Source::Daily { .. } => {
            let streak = store.with_save(|save| save.diary().streak(browser::today()));
            (daily::STREAK, streak.to_string().into_any())
        }
        _ => (ui::TOTAL, points(total).into_any()),
    };
    let remark = match worry {
        Some(worry) => store.fill(worry, &[]),
        None => remarks::remark(seen, store.language()),
    };
    let open =
        move |control: Control, shown| control.button(store, move || overlay.set(Some(shown)));
    let assisted = result.clear.is_some_and(|clear| clear.assisted);
    ask_to_persist();

    view! {
        <Modal
            label=verdict
            class=if medal.is_some() { "result cleared" } else { "result" }
            dismiss=Callback::new(move |()| leave())
            attr:data-result=medal.map_or("given-up", medal_name)
        >
            <div class="verdict">
                {award(store, result)}
                <p class="eyebrow">{source.full_label(store.language())}</p>
                <h2>{verdict}</h2>
                {assisted.then(|| view! { <span class="badge">{store.say(ui::ASSISTED)}</span> })}
            </div>
            <dl class="figures">
                {figure(store.say(ui::MOVES), moves)}
                {figure(store.say(ui::PAR), par.to_string())}
                {figure(store.say(ui::SCORE), points(result.points))}
                {figure(store.say(label), standing)}
            </dl>
            {footnote(store, source, finish.settlement).map(|note| view! { <p class="note">{note}</p> })}
            {speech(store, face, remark)}
            <div class="buttons">
                {medal.map(|_| open(Control::new("review", advice::REVIEW).icon("review"), Overlay::Review))}
                {medal.map(|_| open(Control::new("challenge", links::CHALLENGE).icon("challenge"), Overlay::Challenge))}
                {ways_on(store, session, finish.settlement, overlay)}
            </div>
            {is_milestone(store, source, finish.settlement).then(|| backup_offer(store))}
        </Modal>
    }
    .into_any()
}

/// The last stage of a campaign is left to its ending.
fn is_milestone(store: Store, source: Source, settlement: Settlement) -> bool {
    match source {
        _ if settlement.is_practice || settlement.earlier.is_some() => false,
        Source::Stage(stage) => {
            stage.number().is_multiple_of(MILESTONE_STAGES) && stage.next().is_some()
        }
        Source::Daily { .. } => {
            let streak = store.with_save(|save| save.diary().streak(browser::today()));
            streak > 0 && streak.is_multiple_of(MILESTONE_DAYS)
        }
        _ => false,
    }
}

fn ways_on(
    store: Store,
    session: Session,
    settlement: Settlement,
    overlay: RwSignal<Option<Overlay>>,
) -> Vec<AnyView> {
    let (source, next) = (session.source, settlement.next);
    let mut ways =
        vec![Control::new("menu", ui::MENU).button(store, move || store.go(source.parent()))];
    if source.is_forgiving() {
        ways.push(Control::new("retry", ui::RETRY).button(store, move || session.retry()));
    }
    let onward = match (source, next) {
        (Source::Daily { date, .. }, _) => {
            ways.splice(..0, share_day(store, session, date));
            Control::new("calendar", daily::CALENDAR).icon("calendar")
        }
        (Source::Trial(_), _) if settlement.total < 0 => {
            Control::new("next", modes::SEE_RESULT).icon("report")
        }
        (_, Route::Ending(_)) => Control::new("next", ui::ENDING).icon("report"),
        _ => Control::new("next", ui::NEXT).icon("next"),
    };
    ways.push(
        onward
            .strong()
            .button(store, move || match (source, session.runner) {
                (Source::Daily { .. }, _) => overlay.set(Some(Overlay::Calendar)),
                (_, Some(runner)) => runner.move_on(),
                (_, None) => store.go(next),
            }),
    );
    ways
}

/// Why the total or the streak did not simply move.
fn footnote(store: Store, source: Source, settlement: Settlement) -> Option<String> {
    if settlement.is_practice {
        return Some(store.fill(source.practice_note(), &[]));
    }
    if let (Source::Daily { date, .. }, None) = (source, settlement.earlier) {
        let day = store.with_save(|save| save.diary().result(date))?;
        return (!day.is_on_the_day).then(|| store.fill(daily::LATE_NOTE, &[]));
    }
    let earlier = settlement.earlier?;
    let note = match settlement.result.points.cmp(&earlier.points) {
        Ordering::Greater => ui::NEW_BEST,
        Ordering::Less => ui::BEST_STANDS,
        Ordering::Equal => return None,
    };
    Some(store.fill(note, &[&text::signed(earlier.points)]))
}
