//! The walls, as one raised shape.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;
use teratrias_game::picture::{Outlines, view_box};
use teratrias_puzzle::{Grid, Terrain};

#[component]
pub fn Walls(terrain: Signal<Grid<Terrain>>) -> impl IntoView {
    let outlines = Memo::new(move |_| Outlines::of(&terrain.get()));
    let view_box = view_box(terrain.get_untracked().size());
    // A review puts a second board in the page, whose shapes need names of their own.
    static BOARDS: AtomicU32 = AtomicU32::new(0);
    let shape = format!("walls-{}", BOARDS.fetch_add(1, Ordering::Relaxed));
    view! {
        <svg class="ground" viewBox=view_box.clone() aria-hidden="true">
            <path d=move || outlines.read().room.clone() />
        </svg>
        <svg class="walls" viewBox=view_box aria-hidden="true">
            <clipPath id=format!("within-{shape}")>
                <path id=shape.clone() d=move || outlines.read().walls.clone() />
            </clipPath>
            <g inner_html=layers(&shape)></g>
        </svg>
    }
}

/// The top is the same shape moved up, so that a side shows below it and no floor is hidden.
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
