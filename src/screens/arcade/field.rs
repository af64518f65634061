//! The canvases, drawn in every frame, and the mouse or a finger on them.

use glam::Vec2;
use leptos::{ev, html};
use teratrias_arcade::play::{GameContext, Holder, Pointer, Screen, Setting};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::driver::use_driver;
use crate::platform::arcade::{Layers, on_every_frame};
use crate::platform::dom::{effect, happened_in, on_window};
use crate::screens::prelude::*;

/// Where a pointer is, in pixels from the middle of the element that is listening, and that element's size.
pub fn from_middle(event: &PointerEvent) -> Option<(Vec2, Vec2)> {
    let element: Element = event.current_target()?.unchecked_into();
    let edges = element.get_bounding_client_rect();
    let size = Vec2::new(edges.width() as f32, edges.height() as f32);
    let middle = Vec2::new(edges.left() as f32, edges.top() as f32) + size / 2.0;
    let place = Vec2::new(event.client_x() as f32, event.client_y() as f32);
    Some((place - middle, size))
}

#[component]
pub fn Field(art: &'static str, screen: RwSignal<Screen>) -> impl IntoView {
    let driver = use_driver();
    let (context, field) = (driver.context, NodeRef::<html::Div>::new());
    let layers = StoredValue::new_local(Layers::new(art)?);
    let draw = move |between| {
        let Some(field) = field.get_untracked() else {
            return;
        };
        let room = Vec2::new(field.client_width() as f32, field.client_height() as f32);
        if room.min_element() >= 1.0 {
            driver.with_game(|game| {
                let resolution = context.option(Setting::Resolution) as f32 / 100.0;
                let layers = &mut *layers.write_value();
                layers.begin_frame(room, game.view(room), game.screen(), resolution);
                game.draw(layers, between, &context);
            });
        }
    };
    on_every_frame(move |now| draw(driver.advance(now)));
    effect(move || _ = field.get().map(|field| layers.read_value().mount(&field)));
    // A new screen gives the field a new size, after its frame was drawn.
    effect(move || {
        screen.track();
        draw(1.0);
    });

    // The pointer that is pressing the field. Meanwhile no other counts.
    let pressing = StoredValue::new(None);
    let place = move |event: &PointerEvent| {
        let is_heeded = pressing
            .get_value()
            .is_none_or(|id| id == event.pointer_id());
        let (offset, room) = from_middle(event).filter(|_| is_heeded)?;
        Some(layers.read_value().to_world(offset, room))
    };
    let point = move |pointer| driver.act(|game, context| game.point(pointer, context));
    let press = move |event: PointerEvent| {
        if let Some(place) = place(&event).filter(|_| event.button() == 0) {
            pressing.set_value(Some(event.pointer_id()));
            point(Pointer::Down(place));
        }
    };
    let slide = move |event: PointerEvent| {
        if let Some(place) = place(&event) {
            driver.with_game(|game| game.point(Pointer::Moved(place), &context));
        }
    };
    let release = move |event: PointerEvent, is_lifted: bool| {
        let id = event.pointer_id();
        context.audio.write_value().wake();
        driver.input(|input| input.release(event.time_stamp(), |it| *it == Holder::Pointer(id)));
        if pressing.write_value().take_if(|own| *own == id).is_some() {
            let is_on_field = is_lifted && happened_in(&event, ".field");
            point([Pointer::Lost, Pointer::Up][usize::from(is_on_field)]);
        }
    };
    on_window(ev::pointerup, move |event| release(event, true));
    on_window(ev::pointercancel, move |event| release(event, false));
    on_window(ev::blur, move |_| {
        pressing.set_value(None);
        point(Pointer::Lost);
    });
    let redraw = move |_: Event| layers.write_value().invalidate();
    Some(
        view! { <div class="field" node_ref=field on:pointerdown=press on:pointermove=slide on:contextrestored:capture=redraw></div> },
    )
}
