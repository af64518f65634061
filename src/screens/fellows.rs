//! The other subjects, wherever they are seen: on the title, a result, the stage select and an ending.

use teratrias_game::fellows::{self, Fellow, Remark, Spirits};
use teratrias_game::text::{fellows as words, title};
use teratrias_puzzle::{Points, Progress};

use crate::screens::prelude::*;

const ART: &str = include_str!("../../public/art/fellows.svg");

/// The title's hall, less the room on show. It follows the latest campaign.
#[component]
pub fn Entrance() -> impl IntoView {
    let store = use_store();
    let total = Memo::new(move |_| store.total(Some(store.results().read().latest_campaign())));
    view! {
        <Art />
        <Keyed key=move || total.get() let:total>
            <Speech mood=Mood::of(total) line=store.say(title::greeting(store.is_newcomer(), Mood::of(total))) />
            <Bench total />
        </Keyed>
    }
}

/// One row of the result, if anyone has something to say.
#[component]
pub fn FellowRemark() -> impl IntoView {
    let session = use_session();
    let stage = session.mode().slot().stage()?;
    let Summary::Scored(scored) = session.summary.get_untracked()? else {
        return None;
    };
    let results = use_store().results().read_untracked();
    let progress = results
        .is_open(stage)
        .then(|| results.progress(stage.campaign()))?;
    let remark = fellows::after_stage(stage, scored.earlier, &progress)?;
    Some(view! { <Art /> <Saying remark /> })
}

#[component]
pub fn WaitingRoom(progress: Progress) -> impl IntoView {
    let speaker = fellows::speaker(&progress);
    let lines = fellows::while_waiting(&progress).map(|remark| {
        view! { <li class=(remark.fellow == speaker).then_some("speaker")><Line remark /></li> }
    });
    view! {
        <section class="waiting-room card" aria-label=use_store().say(words::WAITING_ROOM)>
            <Art />
            <Bench total=progress.total() />
            <ul>{lines}</ul>
        </section>
    }
}

#[component]
pub fn Farewells(progress: Progress) -> impl IntoView {
    let sayings = fellows::at_ending(&progress)?.map(|remark| view! { <Saying remark /> });
    Some(view! {
        <section class="farewells" aria-label=use_store().say(words::OTHERS)><Art /> {sayings}</section>
    })
}

/// The symbols. A screen shows the subjects in one place, so it holds these once.
#[component]
fn Art() -> impl IntoView {
    view! { <div hidden inner_html=ART></div> }
}

/// All four in a row, each under a lamp or a cloud.
#[component]
fn Bench(total: Points) -> impl IntoView {
    let seats = Fellow::ALL.map(|fellow| {
        let spirits = fellow.spirits(total);
        view! {
            <div class="seat" data-fellow=fellow.name() data-spirits=spirits.name()>
                <Picture class="weather" symbol=format!("weather-{}", spirits.name()) />
                <Likeness fellow spirits />
            </div>
        }
    });
    view! {
        <div class="bench">
            <Picture class="bench-door" symbol="hall-door" />
            <div class="seats">{seats}</div>
            <Picture class="bench-urn" symbol="hall-urn" />
        </div>
    }
}

#[component]
fn Saying(remark: Remark) -> impl IntoView {
    let Remark {
        fellow, spirits, ..
    } = remark;
    view! {
        <div class="saying" data-fellow=fellow.name() data-spirits=spirits.name()>
            <Likeness fellow spirits />
            <Line remark />
        </div>
    }
}

#[component]
fn Likeness(fellow: Fellow, spirits: Spirits) -> impl IntoView {
    view! { <Picture class="fellow" symbol=format!("{}-{}", fellow.name(), spirits.name()) /> }
}

#[component]
fn Line(remark: Remark) -> impl IntoView {
    let store = use_store();
    view! { <p><b>{store.say(words::name(remark.fellow))}</b> " " {store.say(remark.line)}</p> }
}
