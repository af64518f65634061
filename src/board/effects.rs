//! Blasts, ripples and things in flight. The style sheet animates them.

use leptos::prelude::*;
use teratrias_game::picture::{VisualEffect, effects};

use super::motion::Motions;
use super::reaction::react;
use super::victory::VictoryLights;
use crate::components::{Keyed, Picture};
use crate::store::{Position, PositionFields};

/// Shows the latest outcome in motion. The next one replaces that, finished or not.
#[component]
pub fn Effects(position: Position) -> impl IntoView {
    react(position);
    // Most moves set nothing off, and then the page is left alone.
    let shown = Memo::new(move |_| {
        let last = position.last_outcome().read();
        let last = last.as_ref()?;
        let effects = effects(&last.outcome);
        (!effects.is_empty()).then_some((last.serial, effects))
    });
    view! {
        <Motions position />
        <VictoryLights position />
        <Keyed key=move || shown.get() let:shown>
            {shown.into_iter().flat_map(|(_, effects)| effects).map(|effect| view! { <EffectPiece effect /> }).collect_view()}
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
