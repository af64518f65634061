//! The mouse, the pen and the fingers. One draws; two pinch and pan.

use glam::DVec2;
use teratrias_game::editor::{Brush, Editor};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::state::EditorState;
use super::viewport::Anchor;
use crate::screens::prelude::*;

const MAIN_BUTTON: i16 = 0;
const OTHER_BUTTON: i16 = 2;

/// What one notch of the wheel multiplies by.
const WHEEL_STEP: f64 = 1.12;

#[derive(Clone, Copy)]
struct Pinch {
    anchor: Anchor,
    span: f64,
}

#[derive(Clone, Copy)]
pub struct Pointers {
    state: EditorState,
    /// Those that are down, by id.
    down: StoredValue<Vec<(i32, DVec2)>>,
    pinch: StoredValue<Option<Pinch>>,
}

impl Pointers {
    pub fn new(state: EditorState) -> Self {
        Self {
            state,
            down: StoredValue::new(Vec::new()),
            pinch: StoredValue::new(None),
        }
    }

    pub fn press(self, event: &PointerEvent) {
        let Self { state, down, pinch } = self;
        let brush = match event.button() {
            MAIN_BUTTON => state.brush.get_untracked(),
            OTHER_BUTTON => Brush::Eraser,
            _ => return,
        };
        if let Some(frame) = state.viewport.frame.get_untracked() {
            _ = frame.set_pointer_capture(event.pointer_id());
        }
        if event.is_primary() {
            down.write_value().clear();
        }
        down.write_value().push((event.pointer_id(), place(event)));
        state.shows_cursor.set(!is_touch(event));
        if let Some((middle, span)) = self.pair() {
            state.change(Editor::cancel_stroke);
            let anchor = state.viewport.anchor(middle);
            pinch.set_value(anchor.map(|anchor| Pinch { anchor, span }));
        } else if let Some((cell, true)) = state.viewport.cell_near(place(event)) {
            state.begin_stroke(brush, cell);
        }
    }

    pub fn travel(self, event: &PointerEvent) {
        let (state, viewport) = (self.state, self.state.viewport);
        for (id, at) in self.down.write_value().iter_mut() {
            if *id == event.pointer_id() {
                *at = place(event);
            }
        }
        if let Some((pinch, (middle, span))) = self.pinch.get_value().zip(self.pair()) {
            viewport.zoom_about(pinch.anchor, span / pinch.span, middle);
        } else if let Some((cell, is_on_it)) = viewport.cell_near(place(event)) {
            state.shows_cursor.set(is_on_it && !is_touch(event));
            if cell != untrack(|| state.cursor()) {
                state.point_at(cell);
                if state.editor.read_untracked().is_drawing() {
                    state.change(|editor| editor.extend_stroke(cell));
                }
            }
        }
    }

    pub fn release(self, event: &PointerEvent) {
        let lifted = event.pointer_id();
        self.down.write_value().retain(|&(id, _)| id != lifted);
        self.pinch.set_value(None);
        self.state.change(Editor::end_stroke);
    }

    /// Ctrl and the wheel, which is also how a trackpad reports a pinch.
    pub fn turn_wheel(self, event: &WheelEvent) {
        let (viewport, at) = (self.state.viewport, place(event));
        if let Some(anchor) = viewport.anchor(at).filter(|_| event.ctrl_key()) {
            event.prevent_default();
            let notches = if event.delta_y() < 0.0 { 1 } else { -1 };
            viewport.zoom_about(anchor, WHEEL_STEP.powi(notches), at);
        }
    }

    /// The point between the first two fingers, and how far apart they are.
    fn pair(self) -> Option<(DVec2, f64)> {
        let [(_, one), (_, other), ..] = self.down.read_value()[..] else {
            return None;
        };
        Some((one.midpoint(other), one.distance(other).max(1.0)))
    }
}

fn place(event: &MouseEvent) -> DVec2 {
    DVec2::new(event.client_x().into(), event.client_y().into())
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}
