//! The mouse and fingers, on the field and on what is held.

use glam::Vec2;
use teratrias_arcade::{Button, Buttons};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::closest;
use crate::shell::hands::Holder;
use crate::shell::machine::Machine;
use crate::shell::{Cabinet, Pointer};

/// Within this share of a stick's width from its middle, a finger holds no arrow.
const STICK_SLACK: f32 = 0.09;

/// Where a pointer is within an element, in pixels from its middle, and the element's size.
fn from_middle(event: &MouseEvent, element: &Element) -> (Vec2, Vec2) {
    let edges = element.get_bounding_client_rect();
    let size = Vec2::new(edges.width() as f32, edges.height() as f32);
    let middle = Vec2::new(edges.left() as f32, edges.top() as f32) + size / 2.0;
    (
        Vec2::new(event.client_x() as f32, event.client_y() as f32) - middle,
        size,
    )
}

impl<C: Cabinet> Machine<C> {
    pub(super) fn pointer_down(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        if pointer.button() != 0 || !self.overlays.is_empty() {
            return;
        }
        if let Some(control) = closest(event, "[data-hold], [data-stick]") {
            // The finger may slide off the control, and still holds it.
            _ = control.set_pointer_capture(pointer.pointer_id());
            self.hold_control(pointer, &control);
        } else if let Some(place) = self.place_on_field(pointer) {
            self.hands.on_field = Some(pointer.pointer_id());
            self.game.point(Pointer::Down(place), &mut self.desk);
        }
    }

    pub(super) fn pointer_moved(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        if self.hands.has(&Holder::Pointer(pointer.pointer_id())) {
            closest(event, "[data-stick]")
                .into_iter()
                .for_each(|stick| self.hold_control(pointer, &stick));
        } else if let Some(place) = self.place_on_field(pointer) {
            self.game.point(Pointer::Moved(place), &mut self.desk);
        }
    }

    pub(super) fn pointer_up(&mut self, event: &Event) {
        self.desk.speaker.wake();
        let id = event.unchecked_ref::<PointerEvent>().pointer_id();
        self.hands.release(event.time_stamp(), &Holder::Pointer(id));
        if self.hands.on_field.take_if(|own| *own == id).is_some() {
            let is_lifted = event.type_() == "pointerup" && closest(event, ".field").is_some();
            self.game.point(
                if is_lifted {
                    Pointer::Up
                } else {
                    Pointer::Lost
                },
                &mut self.desk,
            );
        }
    }

    pub(super) fn long_press(&mut self, event: &Event) {
        if self.is_running() {
            event.prevent_default();
        }
    }

    fn hold_control(&mut self, pointer: &PointerEvent, control: &Element) {
        let buttons = if let Some(letters) = control.get_attribute("data-hold") {
            Button::ALL
                .into_iter()
                .filter(|button| letters.contains(button.letter()))
                .collect()
        } else {
            let (way, size) = from_middle(pointer, control);
            // An axis counts within 45° of it, or for eight sectors within 67.5°.
            let cosine = if control.matches("[data-stick='4']") == Ok(true) {
                0.707
            } else {
                0.38
            };
            Buttons::toward(way, (way.length() * cosine).max(size.x * STICK_SLACK))
        };
        self.hands.hold(
            pointer.time_stamp(),
            Holder::Pointer(pointer.pointer_id()),
            buttons,
        );
    }

    /// `None` off the field, and for any pointer but the one that is pressing it.
    fn place_on_field(&self, pointer: &PointerEvent) -> Option<Vec2> {
        let is_heeded = self
            .hands
            .on_field
            .is_none_or(|own| own == pointer.pointer_id());
        let (offset, room) =
            from_middle(pointer, &closest(pointer, ".field").filter(|_| is_heeded)?);
        Some(self.screen.to_world(offset, room))
    }
}
