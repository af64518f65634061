//! The mouse, the pen and the fingers. One draws; two pinch and pan.

use teratrias_game::editor::{Brush, Editor};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::state::EditorState;
use super::viewport::{Anchor, Point};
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
    down: StoredValue<Vec<(i32, Point)>>,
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
        let brush = match event.button() {
            MAIN_BUTTON => self.state.brush.get_untracked(),
            OTHER_BUTTON => Brush::Eraser,
            _ => return,
        };
        if let Some(frame) = self.state.viewport.frame.get_untracked() {
            _ = frame.set_pointer_capture(event.pointer_id());
        }
        if event.is_primary() {
            self.down.write_value().clear();
        }
        self.down
            .write_value()
            .push((event.pointer_id(), place(event)));
        self.state.shows_cursor.set(!is_touch(event));
        if let Some((middle, span)) = self.pair() {
            self.state.change(Editor::cancel_stroke);
            let anchor = self.state.viewport.anchor(middle);
            self.pinch
                .set_value(anchor.map(|anchor| Pinch { anchor, span }));
        } else if let Some((cell, true)) = self.state.viewport.cell_near(place(event)) {
            self.state.begin_stroke(brush, cell);
        }
    }

    pub fn travel(self, event: &PointerEvent) {
        for (id, at) in self.down.write_value().iter_mut() {
            if *id == event.pointer_id() {
                *at = place(event);
            }
        }
        if let Some((pinch, (middle, span))) = self.pinch.get_value().zip(self.pair()) {
            self.state
                .viewport
                .zoom_about(pinch.anchor, span / pinch.span, middle);
        } else if let Some((cell, is_on_it)) = self.state.viewport.cell_near(place(event)) {
            let state = self.state;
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
        self.down
            .write_value()
            .retain(|(id, _)| *id != event.pointer_id());
        self.pinch.set_value(None);
        self.state.change(Editor::end_stroke);
    }

    /// Ctrl and the wheel, which is also how a trackpad reports a pinch.
    pub fn turn_wheel(self, event: &WheelEvent) {
        if let Some(anchor) = self
            .state
            .viewport
            .anchor(place(event))
            .filter(|_| event.ctrl_key())
        {
            event.prevent_default();
            let scale = if event.delta_y() < 0.0 {
                WHEEL_STEP
            } else {
                1.0 / WHEEL_STEP
            };
            self.state.viewport.zoom_about(anchor, scale, place(event));
        }
    }

    /// The point between the first two fingers, and how far apart they are.
    fn pair(self) -> Option<(Point, f64)> {
        let [(_, one), (_, other), ..] = self.down.read_value()[..] else {
            return None;
        };
        let (across, down) = (other.x - one.x, other.y - one.y);
        let middle = Point {
            x: one.x + across / 2.0,
            y: one.y + down / 2.0,
        };
        Some((middle, (across * across + down * down).sqrt().max(1.0)))
    }
}

fn place(event: &MouseEvent) -> Point {
    Point {
        x: event.client_x().into(),
        y: event.client_y().into(),
    }
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}
