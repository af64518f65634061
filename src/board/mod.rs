//! Draws a state, and animates the outcome that led to it.

mod art;
mod effects;
mod motion;
mod outline;
mod pieces;
mod preview;
mod thumbnail;
mod tile;
mod trail;
mod walls;

use leptos::prelude::*;
use teratrias_puzzle::{Cell, Event, Grid, Scene, State, Terrain, Tool};

pub use art::{direction_name, item_symbol};
pub use motion::{stride_millis, travel_millis};
pub use preview::{Reach, Targets, aim_has_target};
pub use thumbnail::{Thumbnail, miniature};
pub use tile::swatch;
pub use trail::trail;

use crate::live;
use crate::store::Beat;
use effects::Effects;
use pieces::{Items, Subject};
use tile::{Look, tile};
use walls::Walls;

/// On a larger board, belts and portals stand still: so many animations would slow every move.
const MOST_RESTLESS_CELLS: usize = 150;

/// The board. Its parent must be an `.arena`, whose size decides that of the cells.
#[component]
pub fn BoardView(
    state: Memo<State>,
    beat: RwSignal<Option<Beat>>,
    /// Drawn over the board.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let size = state.read_untracked().size();
    // Most moves change no terrain, and stop here without waking a tile.
    let terrain = Memo::new(move |_| state.read().terrain_layer().clone());
    let gates_open = Memo::new(move |_| state.read().gates_open());
    let class = live::text(move || {
        let is_blast = |event: &Event| {
            matches!(
                event,
                Event::ToolUsed {
                    tool: Tool::Bomb,
                    ..
                }
            )
        };
        let is_quaking =
            (beat.read().as_ref()).is_some_and(|beat| beat.outcome.events().iter().any(is_blast));
        let vast = if size.area() > MOST_RESTLESS_CELLS {
            " vast"
        } else {
            ""
        };
        format!("board{vast}{}", if is_quaking { " quaking" } else { "" })
    });

    view! {
        <div
            class=class
            style=("--columns", size.width().to_string())
            style=("--rows", size.height().to_string())
        >
            {ground(terrain, gates_open)}
            <Items state beat />
            <Subject state beat />
            <Effects beat />
            {children.map(|children| children())}
        </div>
    }
}

/// The tiles and walls of a `.board`. The size of `terrain` must not change.
pub fn ground(terrain: Memo<Grid<Terrain>>, gates_open: Memo<bool>) -> AnyView {
    let size = terrain.read_untracked().size();
    // A memo for each tile would have to be asked on every move whether it had changed.
    let look = move |cell| Look::of(&terrain.read(), cell, gates_open.get());
    let looks: Vec<_> = untrack(|| size.cells().map(look).map(RwSignal::new).collect());
    let tiles: Vec<_> = looks.iter().copied().map(tile).collect();
    live::effect(move || {
        let (terrain, gates_open) = (terrain.read(), gates_open.get());
        for (cell, &look) in size.cells().zip(&looks) {
            live::set_if_changed(look, Look::of(&terrain, cell, gates_open));
        }
    });
    view! { <div class="paving">{tiles}</div> <Walls terrain /> }.into_any()
}

/// Something that covers one cell.
pub fn piece(class: impl Into<String>, at: Cell, content: impl IntoView) -> AnyView {
    view! {
        <div class=format!("piece {}", class.into()) style=("--x", at.x.to_string()) style=("--y", at.y.to_string())>
            {content}
        </div>
    }
    .into_any()
}
