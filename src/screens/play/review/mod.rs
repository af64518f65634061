//! The review of a cleared stage: the run on the board, and each move that lost ground.

mod comment;
mod marks;
mod reel;
mod study;
mod transport;

use leptos::ev;
use leptos::prelude::*;
use teratrias_coach::Judgement;

use super::gauges::gauge;
use crate::board::BoardView;
use crate::input::{Intent, listen_to_keys};
use crate::store::{Session, Store};
use crate::text::{Phrase, advice, ui};
use crate::widgets::{Confirm, Control};
use crate::{browser, live};
use study::{Findings, Study, Whose};

/// Where the focus rests, so that Space reaches the replay.
const REST: &str = "main.review";

#[component]
pub fn ReviewScreen(session: Session, title: String, close: Callback<()>) -> impl IntoView {
    let store = Store::get();
    let study = Study::open(store, session);
    let is_confirming = RwSignal::new(false);
    live::effect(|| browser::focus(REST));
    browser::on_window(ev::mouseup, |_| browser::focus(REST));

    listen_to_keys(move |intent| {
        match intent {
            _ if is_confirming.get_untracked() => return false,
            Intent::Go(way) => untrack(|| transport::destination(study, way))
                .into_iter()
                .for_each(|to| study.seek(to)),
            Intent::Natural => study.toggle_playing(),
            Intent::Cancel => close.run(()),
            _ => return false,
        }
        true
    });

    let confirm = live::view(move || {
        let answer = Callback::new(move |is_sure| {
            is_confirming.set(false);
            if is_sure {
                study.show(Whose::Par);
            }
        });
        let detail = store.fill(advice::SEE_PAR_RUN_NOTE, &[]);
        is_confirming.get().then(|| {
            view! { <Confirm question=advice::SEE_PAR_RUN detail verb=advice::SHOW answer /> }
                .into_any()
        })
    });

    view! {
        <main
            class="play review"
            tabindex="-1"
            data-review=live::text(move || progress(&study.findings.read()))
            data-position=live::text(move || study.position())
        >
            <header class="play-bar">
                {Control::new("close", advice::BACK_TO_RESULT).plain("back").button(store, move || close.run(()))}
                <div class="play-title">
                    <p class="eyebrow">{store.say(advice::REVIEW)}</p>
                    <h1>{title}</h1>
                </div>
            </header>
            {readings(store, session, study, is_confirming)}
            {comment::comment(store, study)}
            <div class="arena">
                <BoardView state=study.state beat=study.beat>{marks::on_board(store, study)}</BoardView>
            </div>
            {transport::transport(store, study)}
        </main>
        {confirm}
    }
}

/// The name in `data-review`.
fn progress(findings: &Findings) -> &'static str {
    match findings {
        Findings::Given(review) if !review.is_final => "working",
        Findings::Given(review) if review.judgements.contains(&Judgement::Undecided) => "partial",
        Findings::Given(_) => "complete",
        Findings::Awaited => "working",
        Findings::Unreachable => "unreachable",
    }
}

fn readings(
    store: Store,
    session: Session,
    study: Study,
    is_confirming: RwSignal<bool>,
) -> AnyView {
    let moves = live::text(move || study.state.read().moves());
    let lost = live::text(move || {
        let slips = study.slips.read();
        slips
            .iter()
            .filter(|slip| slip.position <= study.position())
            .map(|slip| slip.cost)
            .sum::<u32>()
    });
    let choice = move |whose, action: &'static str, label: Phrase| {
        let choose = move |_| match whose {
            Whose::Par if !session.next_attempt_is_assisted() => is_confirming.set(true),
            _ => study.show(whose),
        };
        view! {
            <button data-action=action aria-pressed=live::text(move || study.whose.get() == whose) on:click=choose>
                {store.say(label)}
            </button>
        }
        .into_any()
    };
    let has_par_run = session
        .source
        .par_run(&session.level.read_value())
        .is_some();
    view! {
        <div class="gauges card">
            {gauge(store.say(ui::MOVES), view! { <b>{moves}</b> }.into_any())}
            {gauge(store.say(advice::LOST_GROUND), view! { <b>{lost}</b> }.into_any())}
            <div class="choices">
                {choice(Whose::Player, "own-run", advice::YOUR_RUN)}
                {has_par_run.then(|| choice(Whose::Par, "par-run", advice::PAR_RUN))}
            </div>
        </div>
    }
    .into_any()
}
