//! The brushes, and the zoom.

use leptos::prelude::*;
use teratrias_game::editor::{Brush, Drawing};
use teratrias_puzzle::{Channel, Direction, Item, Letter, Terrain, Tool};

use super::desk::Desk;
use super::lens::{Lens, ZOOM_STEP};
use crate::board::swatch;
use crate::live;
use crate::text::{editor as words, ui};
use crate::widgets::{Control, icon, sprite};

/// With the two zoom buttons, three rows of seven: all in sight on the narrowest phone.
pub const BRUSHES: [Brush; 19] = [
    Brush::Terrain(Terrain::Wall),
    Brush::Terrain(Terrain::Space),
    Brush::NextKey,
    Brush::NextHole,
    Brush::Start,
    Brush::Eraser,
    Brush::NextPortal,
    Brush::Terrain(Terrain::Ice),
    Brush::Terrain(Terrain::Glue),
    Brush::Terrain(Terrain::Pit),
    Brush::Terrain(Terrain::Crack),
    Brush::Conveyor,
    Brush::Terrain(Terrain::Plate),
    Brush::Terrain(Terrain::Gate),
    Brush::Item(Item::Tool(Tool::Jump)),
    Brush::Item(Item::Tool(Tool::Boost)),
    Brush::Item(Item::Tool(Tool::Bomb)),
    Brush::Item(Item::Tool(Tool::Hook)),
    Brush::Item(Item::Tool(Tool::Frost)),
];

pub fn palette(desk: Desk, lens: Lens) -> AnyView {
    let store = desk.store;
    // A second press on a brush offers its letters, digits or directions.
    let offered = RwSignal::new(None::<Brush>);
    let family = |family: Brush| {
        let is_chosen = move || desk.brush.get().family() == family;
        let look = move || {
            if is_chosen() {
                desk.brush.get()
            } else {
                family
            }
        };
        let press = move || {
            let offers = is_chosen() && offered.get().is_none() && !family.variants().is_empty();
            offered.set(offers.then_some(family));
            if !is_chosen() {
                desk.choose(family);
            } else {
                desk.notice.set(None);
            }
        };
        button(
            desk,
            family,
            Box::new(look),
            Box::new(is_chosen),
            Box::new(press),
        )
    };
    let variants = live::view(move || {
        let family = offered
            .get()
            .filter(|&family| desk.brush.get().family() == family)?;
        let variant = |brush: Brush| {
            let press = move || {
                offered.set(None);
                desk.choose(brush);
            };
            let is_chosen = move || desk.brush.get() == brush;
            button(
                desk,
                brush,
                Box::new(move || brush),
                Box::new(is_chosen),
                Box::new(press),
            )
        };
        let all = [family].into_iter().chain(family.variants());
        Some(
            view! { <div class="variants card">{all.map(variant).collect_view()}</div> }.into_any(),
        )
    });
    live::effect(move || {
        if desk.editor.read().is_drawing() {
            offered.set(None);
        }
    });
    let zoom = |action, label, scale: f64| {
        Control::new(action, label)
            .plain(action)
            .button(store, move || _ = lens.zoom(scale))
    };
    let mut controls = Vec::from(BRUSHES.map(family));
    controls.extend([
        variants,
        zoom("zoom-out", words::ZOOM_OUT, 1.0 / ZOOM_STEP),
        zoom("zoom-in", words::ZOOM_IN, ZOOM_STEP),
    ]);
    view! {
        // A click leaves the focus on the board, so that Space goes on drawing.
        <section class="palette" aria-label=store.say(words::BRUSHES) on:mousedown=|event| event.prevent_default()>
            {controls}
        </section>
    }
    .into_any()
}

fn button(
    desk: Desk,
    brush: Brush,
    look: Box<dyn Fn() -> Brush + Send + Sync>,
    is_chosen: Box<dyn Fn() -> bool + Send>,
    press: Box<dyn Fn() + Send>,
) -> AnyView {
    let name = words::brush(brush, desk.store.language());
    let look = Memo::new(move |_| next_look(look(), &desk.drawing.read()));
    view! {
        <button
            class=if brush.variants().is_empty() { "brush" } else { "brush varied" }
            data-action="brush"
            data-brush=signs(brush)
            data-automatic=desk.store.say(ui::AUTOMATIC)
            title=name.clone()
            aria-label=name.clone()
            aria-pressed=live::text(is_chosen)
            on:click=move |_| press()
        >
            {live::view(move || Some(sample(look.get())))}
            <span>{name.clone()}</span>
            <kbd aria-hidden="true" data-signs=signs(brush) />
        </button>
    }
    .into_any()
}

/// A brush shows what it would draw next.
fn next_look(brush: Brush, drawing: &Drawing) -> Brush {
    brush.next_on(drawing).unwrap_or(brush)
}

fn sample(brush: Brush) -> AnyView {
    let (terrain, item) = match brush {
        Brush::Terrain(terrain) => (terrain, None),
        Brush::Item(item) => (Terrain::Space, Some(item)),
        Brush::NextKey => (Terrain::Space, Some(Item::Key(Letter::H))),
        Brush::NextHole => (Terrain::Hole(Letter::H), None),
        Brush::NextPortal => (Terrain::Portal(Channel::Four), None),
        Brush::Conveyor => (Terrain::Belt(Direction::Right), None),
        Brush::Start => return sprite("subject"),
        Brush::Eraser => return icon("eraser"),
    };
    swatch(terrain, item).into_any()
}

/// The keys that draw the same thing.
fn signs(brush: Brush) -> String {
    match brush {
        Brush::Terrain(terrain) => return terrain.sign().into(),
        Brush::Item(item) => return item.sign().into(),
        Brush::Start => "@",
        Brush::Eraser => "Del",
        Brush::NextKey => "a-h",
        Brush::NextHole => "A-H",
        Brush::NextPortal => "1-4",
        Brush::Conveyor => "^v<>",
    }
    .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_can_be_drawn() {
        for brush in Terrain::all()
            .map(Brush::Terrain)
            .chain(Item::all().map(Brush::Item))
        {
            let offers = |&family: &Brush| family == brush || family.variants().contains(&brush);
            assert!(BRUSHES.iter().any(offers), "{brush:?}");
        }
    }
}
