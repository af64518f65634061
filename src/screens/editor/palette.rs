//! The brushes, and the zoom.

use teratrias_game::editor::{BRUSHES, Brush, brush_keys};
use teratrias_game::text::editor as words;
use teratrias_puzzle::{Channel, Direction, Item, Letter, Terrain};

use super::state::use_editor;
use super::viewport::ZOOM_STEP;
use crate::screens::prelude::*;

#[component]
pub fn Palette() -> impl IntoView {
    let (store, state) = (use_store(), use_editor());
    // A second press on a brush offers its letters, digits or directions.
    let offered = RwSignal::new(None::<Brush>);
    Effect::new(move || {
        if state.editor.read().is_drawing() {
            set_if_changed(offered, &None);
        }
    });
    let family_button = move |family: Brush| {
        let chosen = Signal::derive(move || {
            Some(state.brush.get()).filter(|brush| brush.family() == family)
        });
        let press = move || {
            let is_chosen = chosen.get().is_some();
            let offers = is_chosen && offered.get().is_none() && !family.variants().is_empty();
            offered.set(offers.then_some(family));
            if is_chosen {
                state.notice.set(None)
            } else {
                state.choose(family)
            }
        };
        view! { <BrushButton brush=family chosen on_press=press /> }
    };
    let variant_button = move |brush: Brush| {
        let press = move || {
            offered.set(None);
            state.choose(brush);
        };
        view! { <BrushButton brush chosen=Signal::derive(move || (state.brush.get() == brush).then_some(brush)) on_press=press /> }
    };
    let variants = move || {
        let in_hand = state.brush.get().family();
        let family = offered.get().filter(|&family| family == in_hand)?;
        let brushes = [family].into_iter().chain(family.variants());
        Some(
            view! { <div class="variants card">{brushes.map(variant_button).collect_view()}</div> },
        )
    };
    view! {
        // A click leaves the focus on the board, so that Space goes on drawing.
        <section class="palette" aria-label=store.say(words::BRUSHES) on:mousedown=|event| event.prevent_default()>
            <p class="chosen-brush" data-chosen-brush="">
                {store.say(words::BRUSH)} " " <b>{move || words::brush(state.brush.get(), store.language())}</b>
            </p>
            {BRUSHES.into_iter().map(family_button).collect_view()}
            {variants}
            <Button action="zoom-out" label=words::ZOOM_OUT icon="zoom-out" look=Look::IconOnly on_press=move || _ = state.viewport.zoom(1.0 / ZOOM_STEP) attr:data-repeats="" />
            <Button action="zoom-in" label=words::ZOOM_IN icon="zoom-in" look=Look::IconOnly on_press=move || _ = state.viewport.zoom(ZOOM_STEP) attr:data-repeats="" />
        </section>
    }
}

#[component]
fn BrushButton(
    brush: Brush,
    /// The brush in hand, if it is this one or one of its variants.
    chosen: Signal<Option<Brush>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let (store, state) = (use_store(), use_editor());
    let name = words::brush(brush, store.language());
    // A brush shows what it would draw next.
    let next = Memo::new(move |_| {
        let brush = chosen.get().unwrap_or(brush);
        brush.next_on(&state.drawing.read()).unwrap_or(brush)
    });
    view! {
        <button
            class=if brush.variants().is_empty() { "brush" } else { "brush varied" }
            data-action="brush"
            data-brush=brush_keys(brush)
            data-repeats=(!brush.variants().is_empty()).then_some("")
            data-automatic=store.say(ui::AUTOMATIC)
            title=name.clone()
            aria-label=name.clone()
            aria-pressed=move || chosen.get().is_some().to_string()
            on:click=move |_| on_press.run(())
        >
            {move || view! { <BrushPicture brush=next.get() /> }}
            <span>{name.clone()}</span>
            <kbd aria-hidden="true" data-signs=brush_keys(brush)></kbd>
        </button>
    }
}

#[component]
fn BrushPicture(brush: Brush) -> impl IntoView {
    match brush {
        Brush::Terrain(terrain) => view! { <Swatch terrain /> }.into_any(),
        Brush::Item(item) => view! { <Swatch item /> }.into_any(),
        Brush::NextKey => view! { <Swatch item=Item::Key(Letter::H) /> }.into_any(),
        Brush::NextHole => view! { <Swatch terrain=Terrain::Hole(Letter::H) /> }.into_any(),
        Brush::NextPortal => view! { <Swatch terrain=Terrain::Portal(Channel::Four) /> }.into_any(),
        Brush::Conveyor => view! { <Swatch terrain=Terrain::Belt(Direction::Right) /> }.into_any(),
        Brush::Start => view! { <Picture class="sprite" symbol="subject" /> }.into_any(),
        Brush::Eraser => view! { <Icon name="eraser" /> }.into_any(),
    }
}
