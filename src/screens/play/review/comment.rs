//! What the administrator says of the move at hand.

use leptos::prelude::*;
use teratrias_coach::{Judgement, Review};

use super::study::{Findings, Slip, Study, Whose};
use crate::live;
use crate::store::Store;
use crate::text::{advice, links};
use crate::widgets::{icon, speech};

pub fn comment(store: Store, study: Study) -> AnyView {
    let line = Memo::new(
        move |_| match (study.whose.get(), &*study.findings.read()) {
            (Whose::Par, _) => store.fill(advice::PAR_RUN_REMARK, &[]),
            (Whose::Rival, _) => store.fill(links::THEIR_RUN_REMARK, &[]),
            (_, Findings::Awaited) => store.fill(advice::READING, &[]),
            (_, Findings::Unreachable) => store.fill(advice::UNREACHABLE, &[]),
            (_, Findings::Given(review)) => remark(store, study, review),
        },
    );
    let remark = live::view(move || Some(speech(store, store.mood(), line.get())));
    let choice = live::view(move || choice(store, study, &study.slip_at_hand()?));
    view! { <div class="briefing comment" role="status">{remark} <div class="choice">{choice}</div></div> }.into_any()
}

fn remark(store: Store, study: Study, review: &Review) -> String {
    let position = study.position();
    let (phrase, cost) = match (
        review.judgements.get(position),
        study.reel.read().run().get(position),
    ) {
        (Some(&Judgement::Costly { cost, .. }), Some(&action))
            if review.costliest() == Some((position, cost)) =>
        {
            let is_only_slip = review
                .judgements
                .iter()
                .filter(|&other| *other != Judgement::Sound)
                .count()
                == 1;
            (advice::on_the_costliest(action, cost, is_only_slip), cost)
        }
        (Some(&Judgement::Costly { cost, .. }), _) => (advice::OTHER_SLIP, cost),
        (Some(Judgement::Undecided), _) if review.is_final => (advice::UNDECIDED_MOVE, 0),
        (Some(Judgement::Undecided), _) => (advice::READING, 0),
        _ if review
            .judgements
            .iter()
            .all(|judgement| *judgement == Judgement::Sound) =>
        {
            (advice::FLAWLESS, 0)
        }
        _ => (advice::SOUND_MOVE, 0),
    };
    store.fill(phrase, &[&cost])
}

/// The move that was made, and the better one, each in the look of its line on the board.
fn choice(store: Store, study: Study, slip: &Slip) -> Option<AnyView> {
    let reel = study.reel.read();
    let option = |class: &'static str, mark, label, action| {
        let words = advice::action(action, reel.state(), store.language());
        view! { <p class=class>{icon(mark)} <span class="unseen">{store.say(label)} ": "</span> {words}</p> }.into_any()
    };
    let played = option(
        "costly",
        "close",
        advice::PLAYED,
        *reel.run().get(slip.position)?,
    );
    Some(
        (
            played,
            option("advised", "check", advice::BETTER, *slip.better.first()?),
        )
            .into_any(),
    )
}
