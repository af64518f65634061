//! Draws a position, and animates the outcome that led to it.

mod decal;
mod demo;
mod effects;
mod marks;
mod motion;
mod pieces;
mod props;
mod reaction;
mod tiles;
mod victory;
mod walls;

use leptos::html::Div;
use leptos::prelude::*;
use teratrias_game::picture::{thumbnail_markup, view_box};
use teratrias_puzzle::{Board, Cell, Grid, Item, Scene, Terrain};

pub use decal::Decal;
pub use demo::DemoBoard;
pub use effects::Effects;
pub use marks::{AimTargets, ToolReach, Trail};
pub use pieces::Piece;
use pieces::{Items, Subject};
pub use props::WallProps;
pub use tiles::{Ground, Swatch};

use crate::store::{Position, PositionFields};

/// On a larger board, belts and portals stand still, since so many animations would slow every move.
const MAX_ANIMATED_CELLS: usize = 150;

/// The nodes that move, for the animations, which load later.
#[derive(Clone, Copy, Default)]
struct MovingNodes {
    board: NodeRef<Div>,
    body: NodeRef<Div>,
    face: NodeRef<Div>,
}

/// The board. Its parent must be an `.arena`, whose size decides that of the cells.
#[component]
pub fn BoardView(
    position: Position,
    /// Drawn over the board.
    children: Children,
) -> impl IntoView {
    let size = position.terrain().read_untracked().size();
    let is_large = size.area() > MAX_ANIMATED_CELLS;
    let class = if is_large { "board large" } else { "board" };
    let nodes = MovingNodes::default();
    provide_context(nodes);
    view! {
        <div class=class node_ref=nodes.board style=("--columns", size.width().to_string()) style=("--rows", size.height().to_string())>
            <Ground terrain=Signal::derive(move || position.terrain().get()) gates_open=Signal::derive(move || position.gates_open().get()) />
            <Items position />
            <Subject position body=nodes.body face=nodes.face />
            {children()}
        </div>
    }
}

/// A board in miniature. The layers are of one size, but need not make a valid board.
#[component]
pub fn Thumbnail(
    terrain: Grid<Terrain>,
    items: Grid<Option<Item>>,
    player: Option<Cell>,
) -> impl IntoView {
    let markup = thumbnail_markup(&terrain, &items, player);
    view! { <svg class="thumbnail" viewBox=view_box(terrain.size()) aria-hidden="true" inner_html=markup></svg> }
}

/// The same for a board as it starts.
#[component]
pub fn BoardThumbnail(board: Board) -> impl IntoView {
    let start = board.start();
    view! { <Thumbnail terrain=start.terrain_layer().clone() items=start.item_layer().clone() player=Some(start.player()) /> }
}
