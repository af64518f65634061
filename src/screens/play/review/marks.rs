//! The administrator's marks: on the board, and along the timeline.

use teratrias_game::review::{Badge, TimelineMark, badges, timeline_marks};
use teratrias_game::text::advice;

use super::state::{Findings, ReviewState, Whose};
use crate::screens::prelude::*;

/// The whole route with a badge for each costly cell, and at a mistake the move beside the better one.
#[component]
pub fn BoardMarks() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let route = move || {
        review.whose.track();
        let playback = review.playback.read_untracked();
        view! { <Trail class="taken" start=playback.state_at(0).clone() actions=playback.run().to_vec() /> }
    };
    let alternatives = move || {
        let (mistake, playback) = (review.next_mistake()?, review.playback.read());
        let played = *playback.run().get(mistake.position)?;
        Some(view! {
            <Trail class="costly" start=playback.state().clone() actions=vec![played] />
            <Trail class="advised" start=playback.state().clone() actions=mistake.better.to_vec() />
        })
    };
    let badges = move || {
        let badges = badges(&review.mistakes.read(), &review.playback.read_untracked());
        badges
            .into_iter()
            .map(|badge| view! { <BadgeButton badge /> })
            .collect_view()
    };
    view! { {route} {alternatives} {badges} }
}

/// Each press goes to the next mistake made from that cell.
#[component]
fn BadgeButton(badge: Badge) -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let (cell, cost, positions) = (badge.cell, badge.cost, badge.positions);
    let visit = move |_| {
        let index = review.index();
        let next = positions.iter().find(|&&position| position > index);
        if let Some(&position) = next.or(positions.first()) {
            review.seek(position);
        }
    };
    view! {
        <button
            class="piece slip"
            data-action="slip"
            data-cost=cost.to_string()
            aria-label=use_store().fill(advice::COST_HERE, &[&cost])
            style=("--x", cell.x.to_string())
            style=("--y", cell.y.to_string())
            on:click=visit
        >
            <b>{format!("+{cost}")}</b>
        </button>
    }
}

/// A notch for each mistake, and a hatched stretch for each run of undecided actions.
#[component]
pub fn TimelineMarks() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    move || {
        let (Whose::Player, Findings::Given(given)) = (review.whose.get(), review.findings.get())
        else {
            return None;
        };
        let share = |actions: usize| format!("calc(100% * {actions} / {})", given.judgements.len());
        let marks = timeline_marks(&given).into_iter().map(|TimelineMark { class, actions }| {
            view! { <i class=class style=("--from", share(actions.start)) style=("--span", share(actions.len()))></i> }
        });
        Some(marks.collect_view())
    }
}
