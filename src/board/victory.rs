//! The wave and the lit holes of a won stage. The style sheet animates them.

use leptos::prelude::*;
use teratrias_game::picture::{Victory, item_symbol, terrain_symbol, view_box};
use teratrias_puzzle::{Item, Status, Terrain};

use crate::components::Picture;
use crate::store::{Position, PositionFields, Session};

/// Only a stage in play or in review has these, since its session knows where the holes were.
#[component]
pub fn VictoryLights(position: Position) -> impl IntoView {
    let session = use_context::<Session>();
    move || {
        let level = session?.level;
        (position.status().get() == Status::Won).then(|| {
            let (level, end) = (level.read_value(), position.terrain().read_untracked());
            let last_lock = position.player().get_untracked();
            let victory = Victory::of(level.board.start().terrain_layer(), &end, last_lock);
            let area = view_box(end.size());
            let rings = victory.rings.into_iter().map(|ring| {
                view! { <svg class="wave" viewBox=area.clone() style=("--wait", format!("{}ms", ring.wait_millis))><path d=ring.path /></svg> }
            });
            let holes = victory.holes.into_iter().map(|hole| {
                view! {
                    <div
                        class="piece lit-hole"
                        style=("--x", hole.at.x.to_string())
                        style=("--y", hole.at.y.to_string())
                        style=("--tint", format!("var(--{})", item_symbol(Item::Key(hole.letter))))
                        style=("--wait", format!("{}ms", hole.wait_millis))
                    >
                        <Picture symbol=terrain_symbol(Terrain::Hole(hole.letter), false) />
                    </div>
                }
            });
            view! { <div class="victory" aria-hidden="true">{rings.collect_view()} {holes.collect_view()}</div> }.into_any()
        })
    }
}
