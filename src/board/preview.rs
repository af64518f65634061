//! Shows what an action would do, by asking the rules.

use leptos::prelude::*;
use teratrias_puzzle::{Action, Cell, Direction, Event, Item, Scene, State, Terrain, Tool};

use super::art::direction_name;
use super::piece;
use crate::game::Aim;
use crate::live;
use crate::store::Store;
use crate::text::{things, ui};
use crate::widgets::icon;

/// The cells that an aimed action would pass, ending on its target. Empty if it would be refused.
fn course(state: &State, action: Action) -> Vec<Cell> {
    let events = state.preview(action).unwrap_or_default();
    let cells = events.into_iter().filter_map(|event| match event {
        Event::Stepped { to, .. } | Event::Hopped { to, .. } | Event::Teleported { to } => Some(to),
        Event::Took { from: cell, .. } | Event::Laid { on: cell, .. } => Some(cell),
        _ => None,
    });
    cells.collect()
}

pub fn aim_has_target(state: &State, aim: Aim) -> bool {
    Direction::ALL
        .into_iter()
        .any(|way| state.preview(aim.action(way)).is_ok())
}

/// Where each direction of an aim would end. A target can be tapped.
#[component]
pub fn Targets(
    state: Memo<State>,
    aim: Memo<Option<Aim>>,
    choose: Callback<Direction>,
) -> impl IntoView {
    let store = Store::get();
    let show = move |aim: Aim, direction| {
        let mut course = course(&state.read(), aim.action(direction));
        let end = course.pop()?;
        let label = store.fill(ui::AIM_TOWARD, &[&store.say(things::direction(direction))]);
        let is_occupied = state.read().item(end).is_some();
        let way = direction_name(direction);
        Some(
            view! {
                {course.into_iter().map(|cell| piece("trace", cell, ())).collect_view()}
                <button
                    class=format!("piece target{}", if is_occupied { " occupied" } else { "" })
                    data-action="aim"
                    data-direction=way
                    aria-label=label
                    style=("--x", end.x.to_string())
                    style=("--y", end.y.to_string())
                    on:click=move |_| choose.run(direction)
                >
                    {icon("next")}
                </button>
            }
            .into_any(),
        )
    };
    live::view(move || {
        let aim = aim.get()?;
        let targets = Direction::ALL.into_iter().filter_map(|way| show(aim, way));
        Some(targets.collect_view().into_any())
    })
}

/// The reach of a held Bomb or Frost, with a warning on each key or hole that it would destroy.
#[component]
pub fn Reach(state: Memo<State>) -> impl IntoView {
    live::view(move || {
        let state = state.read();
        let Some(Item::Tool(tool @ (Tool::Bomb | Tool::Frost))) = state.held() else {
            return None;
        };
        let events = state.preview(Action::Use).ok()?;
        let doomed: Vec<_> = (events.into_iter())
            .filter_map(|event| match event {
                Event::TerrainChanged {
                    at,
                    from: Terrain::Hole(_),
                    ..
                }
                | Event::ItemDestroyed {
                    at,
                    item: Item::Key(_),
                } => Some(piece("doomed", at, icon("warning"))),
                _ => None,
            })
            .collect();
        let reach = || state.size().around(state.player());
        let (first, last) = (reach().next()?, reach().last()?);
        let class = match tool {
            Tool::Frost => "reach chilling",
            _ if doomed.is_empty() => "reach",
            _ => "reach ruinous",
        };
        Some(
            view! {
                <div
                    class=class
                    style=("--x", first.x.to_string())
                    style=("--y", first.y.to_string())
                    style=("--across", (last.x - first.x + 1).to_string())
                    style=("--down", (last.y - first.y + 1).to_string())
                ></div>
                {doomed}
            }
            .into_any(),
        )
    })
}
