//! A wing's props on the outer walls.

use leptos::prelude::*;
use teratrias_game::picture::Prop;
use teratrias_puzzle::Board;

use crate::store::{Position, PositionFields};

/// They are placed on `board` as it begins, so that a blast moves none of them.
#[component]
pub fn WallProps(board: Board, position: Position) -> impl IntoView {
    let props = Prop::place_all(board.start().terrain_layer(), board.fingerprint().0);
    let show = move |prop: Prop| {
        let [at, _] = prop.cells;
        view! {
            <div
                class="prop"
                data-prop=prop.picture.to_string()
                hidden=move || !prop.stands_in(&position.terrain().read())
                style=("--x", at.x.to_string())
                style=("--y", at.y.to_string())
            ></div>
        }
    };
    view! { <div class="props">{props.into_iter().map(show).collect_view()}</div> }
}
