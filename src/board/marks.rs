//! What is drawn over the board to show where something would go.

use leptos::prelude::*;
use teratrias_game::picture::{Reach, TrailPaths, course, direction_name, view_box};
use teratrias_game::play::Aim;
use teratrias_game::text::{things, ui};
use teratrias_puzzle::{Action, Direction, Scene, State, Tool};

use super::Piece;
use crate::components::Icon;
use crate::store::{Position, PositionFields, use_store};

/// Where each direction of an aim would end. A target can be tapped.
#[component]
pub fn AimTargets(state: State, aim: Aim, on_choose: Callback<Direction>) -> impl IntoView {
    let store = use_store();
    let target = |direction| {
        let mut course = course(&state, aim.action(direction));
        let end = course.pop()?;
        let passed: Vec<_> = course
            .into_iter()
            .map(|at| view! { <Piece class="trace" at /> }.into_any())
            .collect();
        Some(view! {
            {passed}
            <button
                class=if state.item(end).is_some() { "piece target occupied" } else { "piece target" }
                data-action="aim"
                data-direction=direction_name(direction)
                aria-label=store.fill(ui::AIM_TOWARD, &[&store.say(things::direction(direction))])
                style=("--x", end.x.to_string())
                style=("--y", end.y.to_string())
                on:click=move |_| on_choose.run(direction)
            >
                <Icon name="next" />
            </button>
        }.into_any())
    };
    Vec::from_iter(Direction::ALL.into_iter().filter_map(target))
}

/// The reach of a held Bomb or Frost, with a warning on each key or hole that it would destroy.
#[component]
pub fn ToolReach(position: Position) -> impl IntoView {
    let reach = Memo::new(move |_| {
        position.held().get()?;
        Reach::of(&position.state().read())
    });
    move || {
        let reach = reach.get()?;
        let (first, last, losses) = (reach.first, reach.last, reach.losses);
        let class = match reach.tool {
            Tool::Frost => "reach chilling",
            _ if losses.is_empty() => "reach",
            _ => "reach ruinous",
        };
        Some(view! {
            <div
                class=class
                style=("--x", first.x.to_string())
                style=("--y", first.y.to_string())
                style=("--across", (last.x - first.x + 1).to_string())
                style=("--down", (last.y - first.y + 1).to_string())
            ></div>
            {losses.into_iter().map(|at| view! { <Piece class="doomed" at><Icon name="warning" /></Piece> }).collect_view()}
        })
    }
}

/// The way that `actions` take from `start`. `class` chooses its look.
#[component]
pub fn Trail(class: &'static str, start: State, actions: Vec<Action>) -> impl IntoView {
    let TrailPaths { ground, air, stops } = TrailPaths::of(&start, &actions);
    view! {
        <svg class=format!("trail {class}") viewBox=view_box(start.size()) aria-hidden="true">
            <path class="halo" d=ground.clone() />
            <path d=ground />
            <path class="air" d=air />
            <path class="stops" d=stops />
        </svg>
    }
}
