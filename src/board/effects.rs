//! Blasts, ripples and things in flight. The style sheet animates them.

use leptos::prelude::*;
use teratrias_game::picture::{VisualEffect, effects};

use crate::components::{Keyed, Picture};
use crate::store::{Position, PositionFields};

/// The effects of the latest outcome. The next one replaces them, finished or not.
#[component]
pub fn Effects(position: Position) -> impl IntoView {
    view! {
        <Keyed key=move || position.last_outcome().get() let:last>
            {last.iter().flat_map(|last| effects(&last.outcome)).map(|effect| view! { <EffectPiece effect /> }).collect_view()}
        </Keyed>
    }
}

#[component]
fn EffectPiece(effect: VisualEffect) -> impl IntoView {
    let (class, at, origin) = (effect.class, effect.at, effect.origin);
    let distance = |from: u8, to: u8| (i16::from(from) - i16::from(to)).to_string();
    view! {
        <div
            class=format!("piece effect {class}")
            aria-hidden="true"
            style=("--x", at.x.to_string())
            style=("--y", at.y.to_string())
            style=("--dx", distance(origin.x, at.x))
            style=("--dy", distance(origin.y, at.y))
            style=("--tint", effect.tint)
            style=("--wait", format!("{}ms", effect.wait_millis))
        >
            {effect.symbols.into_iter().map(|symbol| view! { <Picture symbol /> }).collect_view()}
            {(class == "penalty").then(|| view! { <b>"+1"</b> })}
        </div>
    }
}
