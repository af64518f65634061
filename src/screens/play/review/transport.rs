//! The controls that wind a run: a timeline, steps, slips and play.

use leptos::prelude::*;
use teratrias_puzzle::Direction;

use super::marks;
use super::study::Study;
use crate::live;
use crate::store::Store;
use crate::text::{Phrase, advice};
use crate::widgets::{icon, unseen};

/// Where an arrow key leads: sideways by one action, up and down by one slip.
pub fn destination(study: Study, direction: Direction) -> Option<usize> {
    match direction {
        Direction::Left => study.position().checked_sub(1),
        Direction::Right => (!study.reel.read().is_at_end()).then(|| study.position() + 1),
        Direction::Up => study.earlier_slip(),
        Direction::Down => study.later_slip(),
    }
}

pub fn transport(store: Store, study: Study) -> AnyView {
    let button = move |action: &'static str, label: Phrase, direction| {
        let class = live::text(move || {
            if destination(study, direction).is_some() {
                "button"
            } else {
                "button idle"
            }
        });
        let go = move |_| {
            untrack(|| destination(study, direction))
                .into_iter()
                .for_each(|position| study.seek(position))
        };
        view! {
            <button class=class data-action=action title=store.say(label) on:click=go>
                {icon(action)} {unseen(store.say(label))}
            </button>
        }
        .into_any()
    };
    let play = live::view(move || {
        let (mark, label) = if study.is_playing.get() {
            ("pause", advice::PAUSE)
        } else {
            ("play", advice::PLAY)
        };
        Some((icon(mark), unseen(store.say(label))).into_any())
    });
    let scrub = move |event| {
        event_target_value(&event)
            .parse()
            .into_iter()
            .for_each(|position| study.seek(position))
    };
    view! {
        <div class="transport">
            <div class="timeline">
                <div class="notches">{marks::on_timeline(study)}</div>
                <input
                    type="range"
                    data-action="scrub"
                    aria-label=store.say(advice::TIMELINE)
                    max=live::text(move || study.reel.read().run().len())
                    prop:value=live::text(move || study.position())
                    on:input=scrub
                />
            </div>
            {button("earlier-slip", advice::EARLIER_SLIP, Direction::Up)}
            {button("step-back", advice::STEP_BACK, Direction::Left)}
            <button class="button strong" data-action="play" on:click=move |_| study.toggle_playing()>{play}</button>
            {button("step-on", advice::STEP_ON, Direction::Right)}
            {button("later-slip", advice::LATER_SLIP, Direction::Down)}
        </div>
    }
    .into_any()
}
