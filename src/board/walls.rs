//! The walls, as one raised shape.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;
use teratrias_puzzle::{Grid, Size, Terrain};

use super::outline::Plan;
use crate::live;

/// The coordinates that a [`Plan`] is drawn in.
pub fn view_box(size: Size) -> String {
    format!("0 0 {}00 {}00", size.width(), size.height())
}

#[component]
pub fn Walls(terrain: Memo<Grid<Terrain>>) -> impl IntoView {
    // A crack that falls or a hole that is filled leaves the walls as they are.
    let walls = Memo::new(move |_| {
        let terrain = terrain.read();
        let wall_or_floor = |cell| {
            if terrain[cell] == Terrain::Wall {
                Terrain::Wall
            } else {
                Terrain::Space
            }
        };
        Grid::from_fn(terrain.size(), wall_or_floor)
    });
    let plan = Memo::new(move |_| Plan::of(&walls.read()));
    let view_box = view_box(terrain.read_untracked().size());
    // A review puts a second board in the page, whose shapes need names of their own.
    static BOARDS: AtomicU32 = AtomicU32::new(0);
    let shape = format!("walls-{}", BOARDS.fetch_add(1, Ordering::Relaxed));
    // The top is the same shape moved up, so that a side shows below it and no floor is hidden.
    view! {
        <svg class="ground" viewBox=view_box.clone() aria-hidden="true">
            <path d=live::text(move || plan.read().room.clone()) />
        </svg>
        <svg class="walls" viewBox=view_box aria-hidden="true">
            <clipPath id=format!("within-{shape}")>
                <path id=shape.clone() d=live::text(move || plan.read().walls.clone()) />
            </clipPath>
            <g inner_html=layers(&shape)></g>
        </svg>
    }
}

fn layers(shape: &str) -> String {
    format!(
        r##"
<use href="#{shape}" class="wall-shadow" y="9"/>
<g clip-path="url(#within-{shape})">
  <use href="#{shape}" class="wall-side"/>
  <use href="#{shape}" class="wall-lamps"/>
  <use href="#{shape}" class="wall-top" y="-22"/>
  <use href="#{shape}" class="wall-panels" y="-22"/>
  <use href="#{shape}" class="wall-bevel"/>
  <use href="#{shape}" class="wall-edge"/>
</g>"##
    )
}
