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
use crate::input::{self, Intent};
use crate::store::{Session, Store};
use crate::text::{self, Phrase, advice, links, ui};
use crate::widgets::{Confirm, Control};
use crate::{browser, live};
use study::{Findings, Study, Whose};

/// Where the focus rests, so that Space reaches the replay.
const REST: &str = "main.review";

#[component]
pub fn ReviewScreen(session: Session, close: Callback<()>) -> impl IntoView {
    let store = Store::get();
    let study = Study::open(store, session);
    let title = text::title(&session.level.read_value(), store.language());
    let asked_for = RwSignal::new(None);
    live::effect(|| browser::focus(REST));
    browser::on_window(ev::mouseup, |_| browser::focus(REST));

    input::listen(move |intent| {
        match intent {
            _ if asked_for.read_untracked().is_some() => return false,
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
        let whose = asked_for.get()?;
        let answer = Callback::new(move |is_sure| {
            asked_for.set(None);
            if is_sure {
                study.show(whose);
            }
        });
        let question = if whose == Whose::Par {
            advice::SEE_PAR_RUN
        } else {
            links::SEE_THEIR_RUN
        };
        let detail = store.fill(advice::SEE_PAR_RUN_NOTE, &[]);
        Some(view! { <Confirm question detail verb=advice::SHOW answer /> }.into_any())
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
            {readings(store, session, study, asked_for)}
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
    asked_for: RwSignal<Option<Whose>>,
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
            Whose::Par | Whose::Rival if !session.next_attempt_is_assisted() => {
                asked_for.set(Some(whose))
            }
            _ => study.show(whose),
        };
        view! {
            <button data-action=action aria-pressed=live::text(move || study.whose.get() == whose) on:click=choose>
                {store.say(label)}
            </button>
        }
        .into_any()
    };
    let is_cleared = session.finish.read_untracked().is_some();
    let has_par_run = is_cleared && session.par_run().is_some();
    view! {
        <div class="gauges card">
            {gauge(store.say(ui::MOVES), view! { <b>{moves}</b> }.into_any())}
            {is_cleared.then(|| gauge(store.say(advice::LOST_GROUND), view! { <b>{lost}</b> }.into_any()))}
            <div class="choices">
                {is_cleared.then(|| choice(Whose::Player, "own-run", advice::YOUR_RUN))}
                {session.rival().map(|_| choice(Whose::Rival, "their-run", links::THEIR_RUN))}
                {has_par_run.then(|| choice(Whose::Par, "par-run", advice::PAR_RUN))}
            </div>
        </div>
    }
    .into_any()
}
