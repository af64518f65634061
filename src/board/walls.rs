//! The walls, as one raised shape.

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
    let plan = Memo::new(move |_| Plan::of(&terrain.read()));
    let view_box = view_box(terrain.read_untracked().size());
    // The top is the same shape moved up, so that a side shows below it and no floor is hidden.
    view! {
        <svg class="ground" viewBox=view_box.clone() aria-hidden="true">
            <path d=live::text(move || plan.read().room.clone()) />
        </svg>
        <svg class="walls" viewBox=view_box aria-hidden="true">
            <clipPath id="within-walls">
                <path id="wall-shape" d=live::text(move || plan.read().walls.clone()) />
            </clipPath>
            <g inner_html=LAYERS></g>
        </svg>
    }
}

const LAYERS: &str = r##"
<use href="#wall-shape" class="wall-shadow" y="9"/>
<g clip-path="url(#within-walls)">
  <use href="#wall-shape" class="wall-side"/>
  <use href="#wall-shape" class="wall-lamps"/>
  <use href="#wall-shape" class="wall-top" y="-22"/>
  <use href="#wall-shape" class="wall-panels" y="-22"/>
  <use href="#wall-shape" class="wall-bevel"/>
  <use href="#wall-shape" class="wall-edge"/>
</g>"##;
