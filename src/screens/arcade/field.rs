//! The canvases, drawn in every frame, and the mouse or fingers on them.

use glam::{DVec2, Vec2};
use leptos::{ev, html};
use teratrias_arcade::play::{GameContext, Holder, Pointer, Setting};
use teratrias_game::field::FieldEvent;
use teratrias_game::input::Pinch;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use super::driver::use_driver;
use super::transition::Transition;
use crate::platform::arcade::{Layers, on_every_frame};
use crate::platform::dom::{effect, happened_in, on_window};
use crate::screens::prelude::*;

/// Where an event happened, in pixels from the middle of an element.
pub fn from_middle(element: &Element, event: &MouseEvent) -> DVec2 {
    let edges = element.get_bounding_client_rect();
    let middle = DVec2::new(edges.left() + edges.right(), edges.top() + edges.bottom()) / 2.0;
    DVec2::new(event.client_x().into(), event.client_y().into()) - middle
}

#[component]
pub fn Field(art: &'static str, transition: Transition) -> impl IntoView {
    let (driver, navigation) = (use_driver(), use_navigation());
    let (context, field) = (driver.context, NodeRef::<html::Div>::new());
    let layers = StoredValue::new_local(Layers::new(art, context.pictures)?);
    let may_draw = Memo::new(move |_| transition.may_draw());
    let draw = move |between| {
        let Some(field) = field.get_untracked().filter(|_| may_draw.get_untracked()) else {
            return;
        };
        let room = Vec2::new(field.client_width() as f32, field.client_height() as f32);
        if room.min_element() >= 1.0 {
            driver.with_game(|game| {
                let resolution = context.option(Setting::Resolution) as f32 / 100.0;
                let view = driver.pointers.write_value().viewport.lay_out(room, game);
                let layers = &mut *layers.write_value();
                layers.begin_frame(room, view, game.screen(), resolution);
                game.draw(layers, between, &context);
            });
        }
    };
    effect(move || {
        if !navigation.has_dialog() && !driver.is_resting() {
            on_every_frame(move |now| draw(driver.advance(now)));
        }
    });
    effect(move || _ = field.get().map(|field| layers.read_value().mount(&field)));
    // A new screen gives the field a new size after its frame was drawn, and under a dialog no frames come.
    effect(move || {
        transition.screen.track();
        may_draw.track();
        context.option(Setting::Resolution);
        draw(1.0);
    });
    on_window(ev::resize, move |_| draw(1.0));
    let restore = move |_: Event| {
        layers.write_value().invalidate();
        draw(1.0);
    };

    listen_to_pointers(field);
    let turn_wheel = move |event: WheelEvent| {
        let can_zoom = driver.with_game(|game| game.zoomable().is_some());
        if let Some(field) = field.get_untracked().filter(|_| can_zoom) {
            event.prevent_default();
            let at = from_middle(&field, &event);
            let pinch = Pinch::of_wheel(at, event.delta_y(), event.delta_mode());
            driver.zoom(|viewport| viewport.pinch(pinch));
        }
    };
    Some(
        view! { <div class="field" node_ref=field on:wheel=turn_wheel on:contextrestored:capture=restore></div> },
    )
}

fn listen_to_pointers(field: NodeRef<html::Div>) {
    let driver = use_driver();
    let seen = move |event: &PointerEvent| {
        let field = field.get_untracked()?;
        Some(FieldEvent {
            id: event.pointer_id(),
            at: from_middle(&field, event),
            is_primary: event.is_primary(),
            is_on_field: event.type_() != "pointercancel" && happened_in(event, ".field"),
        })
    };
    let tell = move |pointer: Option<Pointer>| {
        if let Some(pointer) = pointer {
            driver.act(|game, context| game.point(pointer, context));
        }
    };
    on_window(ev::pointerdown, move |event| {
        if let Some(event) = seen(&event).filter(|_| event.button() == 0) {
            tell(driver.with_game(|game| driver.pointers.write_value().land(event, game)));
        }
    });
    on_window(ev::pointermove, move |event| {
        driver.with_game(|game| {
            let pointer = driver.pointers.write_value().travel(seen(&event)?, game)?;
            game.point(pointer, &driver.context);
            Some(())
        });
    });
    let lift = move |event: PointerEvent| {
        let holder = Holder::Pointer(event.pointer_id());
        driver.context.audio.write_value().wake();
        driver.input(|input| input.release(event.time_stamp(), |it| *it == holder));
        tell(seen(&event).and_then(|event| driver.pointers.write_value().lift(event)));
    };
    on_window(ev::pointerup, lift);
    on_window(ev::pointercancel, lift);
    on_window(ev::blur, move |_| {
        let lost = driver.pointers.write_value().let_go();
        tell(Some(lost));
    });
}
