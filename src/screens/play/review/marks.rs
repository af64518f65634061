//! The administrator's marks: on the board, and along the timeline.

use leptos::prelude::*;
use teratrias_coach::Judgement;
use teratrias_puzzle::{Cell, Moves, Scene};

use super::study::{Findings, Study, Whose};
use crate::board::trail;
use crate::live;
use crate::store::Store;
use crate::text::advice;

/// The slips made from one cell.
struct Badge {
    cell: Cell,
    cost: Moves,
    positions: Vec<usize>,
}

/// The whole route with a badge for each costly cell, and at a slip the move beside the better one.
pub fn on_board(store: Store, study: Study) -> AnyView {
    let route = live::view(move || {
        study.whose.track();
        let reel = study.reel.read_untracked();
        Some(trail("taken", reel.state_at(0), reel.run()))
    });
    let choice = live::view(move || {
        let (slip, reel) = (study.slip_at_hand()?, study.reel.read());
        let played = trail(
            "costly",
            reel.state(),
            &reel.run()[slip.position..=slip.position],
        );
        Some((played, trail("advised", reel.state(), &slip.better)).into_any())
    });
    let badges = live::view(move || {
        Some(
            badges(study)
                .into_iter()
                .map(|badge| button(store, study, badge))
                .collect_view()
                .into_any(),
        )
    });
    (route, choice, badges).into_any()
}

fn badges(study: Study) -> Vec<Badge> {
    let mut badges: Vec<Badge> = Vec::new();
    for slip in study.slips.read().iter() {
        let cell = study.reel.read_untracked().state_at(slip.position).player();
        match badges.iter_mut().find(|badge| badge.cell == cell) {
            Some(badge) => {
                badge.cost += slip.cost;
                badge.positions.push(slip.position);
            }
            None => badges.push(Badge {
                cell,
                cost: slip.cost,
                positions: vec![slip.position],
            }),
        }
    }
    badges
}

/// Each press goes to the next slip made from that cell.
fn button(
    store: Store,
    study: Study,
    Badge {
        cell,
        cost,
        positions,
    }: Badge,
) -> AnyView {
    let visit = move |_| {
        let now = untrack(|| study.position());
        if let Some(&position) = positions
            .iter()
            .find(|&&position| position > now)
            .or(positions.first())
        {
            study.seek(position);
        }
    };
    view! {
        <button
            class="piece slip"
            data-action="slip"
            data-cost=cost.to_string()
            aria-label=store.fill(advice::COST_HERE, &[&cost])
            style=("--x", cell.x.to_string())
            style=("--y", cell.y.to_string())
            on:click=visit
        >
            <b>{format!("+{cost}")}</b>
        </button>
    }
    .into_any()
}

/// A notch for each slip, and a hatched stretch for each run of undecided actions.
pub fn on_timeline(study: Study) -> AnyView {
    live::view(move || {
        let Findings::Given(review) = study.findings.get() else {
            return None;
        };
        let share =
            |actions: usize| format!("calc(100% * {actions} / {})", review.judgements.len());
        let mut position = 0;
        let stretches = review
            .judgements
            .chunk_by(|one, next| *one == Judgement::Undecided && one == next);
        let marks = stretches.filter_map(|stretch| {
            let from = position;
            position += stretch.len();
            let class = match stretch.first()? {
                Judgement::Sound => return None,
                Judgement::Costly { .. } => "costly",
                Judgement::Undecided => "undecided",
            };
            Some(view! { <i class=class style=("--from", share(from)) style=("--span", share(stretch.len()))></i> })
        });
        (study.whose.get() == Whose::Player).then(|| marks.collect_view().into_any())
    })
}
