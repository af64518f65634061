//! The result of a stage from outside the bundle, whose par may not be known yet, or ever.

use std::cmp::Ordering;

use leptos::prelude::*;
use teratrias_puzzle::{Medal, Moves};

use super::Overlay;
use super::gauges::par_reading;
use super::overlay::back_to_editor;
use crate::live;
use crate::mood::Mood;
use crate::source::Source;
use crate::store::{Finish, Session, Store};
use crate::text::{self, Phrase, advice, links, ui};
use crate::widgets::{
    Control, Modal, ask_to_persist, figure, icon, medal, medal_name, sign, speech,
};

pub fn outcome(
    store: Store,
    session: Session,
    finish: Finish,
    overlay: RwSignal<Option<Overlay>>,
) -> AnyView {
    let moves = session.state.read().moves();
    let (budget, rival) = (session.level.read_value().budget, session.moves_to_beat());
    let award = Memo::new(move |_| award(moves, session.proved_par(), budget));
    let leave = move || store.go(session.source.parent());
    let is_test = matches!(session.source, Source::Test(_));
    ask_to_persist();

    let body = live::view(move || {
        let (award, (par_label, par)) = (award.get(), par_reading(session));
        let (verdict, remark) = words(award, rival.map(|rival| moves.cmp(&rival)));
        let remark = if is_test {
            links::OWN_ROOM_REMARK
        } else {
            remark
        };
        let score = session.score(moves).map(|points| {
            figure(
                store.say(ui::SCORE),
                view! { <span data-sign=sign(points)>{text::signed(points)}</span> },
            )
        });
        let body = view! {
            <div class="verdict">
                {award.map_or_else(|| icon("check"), |award| medal(store, award))}
                <p class="eyebrow">{session.source.label(store.language())}</p>
                <h2>{store.say(verdict)}</h2>
                {finish.notes.assisted.then(|| view! { <span class="badge">{store.say(ui::ASSISTED)}</span> })}
            </div>
            <dl class="figures">
                {figure(store.say(ui::MOVES), moves.to_string())}
                {rival.map(|rival| figure(store.say(links::SENDER), rival.to_string()))}
                {figure(store.say(par_label), par)}
                {score}
            </dl>
            {footnote(store, moves, finish).map(|note| view! { <p class="note">{note}</p> })}
            {speech(store, Mood::Hopeful, store.fill(remark, &[]))}
        };
        Some(body.into_any())
    });
    let (watch, dare) = match rival {
        Some(_) => (links::WATCH_BOTH, links::CHALLENGE_BACK),
        None => (advice::REVIEW_MOVES, links::SEND_CHALLENGE),
    };
    let (way_out, dare) = (
        Control::new("menu", ui::MENU),
        Control::new("challenge", dare),
    );
    let challenge = move || overlay.set(Some(Overlay::Challenge));
    let (lesser, likeliest) = if is_test {
        (
            dare.button(store, challenge),
            back_to_editor().strong().button(store, leave),
        )
    } else {
        (
            way_out.button(store, leave),
            dare.strong().button(store, challenge),
        )
    };
    view! {
        <Modal
            label=store.say(links::CLEARED)
            class="result cleared"
            dismiss=Callback::new(move |()| leave())
            attr:data-result=live::text(move || award.get().map_or("cleared", medal_name))
        >
            {body}
            <div class="buttons">
                {Control::new("review", watch).icon("review").button(store, move || overlay.set(Some(Overlay::Review)))}
                {lesser}
                {Control::new("retry", ui::RETRY).button(store, move || session.retry())}
                {likeliest}
            </div>
        </Modal>
    }
    .into_any()
}

/// Gold needs a proof, and the other medals a budget.
fn award(moves: Moves, par: Option<Moves>, budget: Option<Moves>) -> Option<Medal> {
    match budget {
        _ if par == Some(moves) => Some(Medal::Gold),
        Some(budget) if moves <= budget => Some(Medal::Silver),
        Some(_) => Some(Medal::Bronze),
        None => None,
    }
}

/// The verdict and the administrator's remark.
fn words(award: Option<Medal>, against_rival: Option<Ordering>) -> (Phrase, Phrase) {
    match (against_rival, award) {
        (Some(Ordering::Less), _) => (links::BEATEN, links::BEATEN_REMARK),
        (Some(Ordering::Equal), _) => (links::MATCHED, links::MATCHED_REMARK),
        (Some(Ordering::Greater), _) => (links::BEHIND, links::BEHIND_REMARK),
        (None, Some(Medal::Gold)) => (ui::AT_PAR, links::CLEARED_REMARK),
        (None, Some(Medal::Silver)) => (ui::WITHIN_BUDGET, links::CLEARED_REMARK),
        (None, Some(Medal::Bronze)) => (ui::OVER_BUDGET, links::CLEARED_REMARK),
        (None, None) => (links::CLEARED, links::CLEARED_REMARK),
    }
}

fn footnote(store: Store, moves: Moves, finish: Finish) -> Option<String> {
    let earlier = finish.settlement.earlier?.clear?.moves;
    let note = match moves.cmp(&earlier) {
        Ordering::Less => links::NEW_BEST,
        Ordering::Greater => links::BEST_STANDS,
        Ordering::Equal => return None,
    };
    Some(store.fill(note, &[&earlier]))
}
