//! The mouse and the finger.

use chromiumoxide::cdp::browser_protocol::input::{
    DispatchMouseEventParams, DispatchMouseEventType, DispatchTouchEventParams,
    DispatchTouchEventType, GestureSourceType, MouseButton, SynthesizeTapGestureParams,
    TimeSinceEpoch, TouchPoint,
};
use chromiumoxide::layout::Point;
use serde_json::Value;
use teratrias_puzzle::Direction;

use crate::double_tap::times_of_halves;
use crate::{BOARD, Tab};

/// The selector of the control that carries `data-action="name"`.
pub fn control(name: &str) -> String {
    format!("[data-action={name:?}]")
}

impl Tab {
    /// Clicks the middle of an element with the mouse.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.click_at(self.reach(selector));
    }

    /// Clicks the middle of an element, whatever is drawn over it.
    #[track_caller]
    pub fn click_over(&self, selector: &str) {
        self.expect_shown(selector);
        self.click_at(self.rects(selector)[0].centre());
    }

    /// Taps the middle of an element, whatever is drawn over it.
    #[track_caller]
    pub fn tap_over(&self, selector: &str) {
        self.expect_shown(selector);
        self.touch(self.rects(selector)[0].centre(), []);
    }

    /// Moves the mouse to the middle of an element.
    #[track_caller]
    pub fn point_at(&self, selector: &str) {
        let Point { x, y } = self.point_in(selector, [0.5; 2]);
        self.send(DispatchMouseEventParams::new(
            DispatchMouseEventType::MouseMoved,
            x,
            y,
        ));
    }

    /// Clicks twice where an element is at first.
    #[track_caller]
    pub fn double_click(&self, selector: &str) {
        let point = self.reach(selector);
        self.pause_between_presses();
        for (count, time) in (1..).zip(times_of_halves()) {
            self.nth_click_at(count, point, Some(time));
        }
    }

    pub(crate) fn click_at(&self, point: Point) {
        self.pause_between_presses();
        self.nth_click_at(1, point, None);
    }

    /// A test presses faster than a person, so the game would take two presses for a double tap.
    /// A touch far off the screen parts them, and costs no wait.
    pub(crate) fn pause_between_presses(&self) {
        let far_touch = "{isPrimary: true, clientX: -999, button: -1}";
        self.read::<bool>(&format!(
            "dispatchEvent(new PointerEvent('pointerdown', {far_touch}))"
        ));
    }

    fn nth_click_at(&self, count: i64, Point { x, y }: Point, time: Option<TimeSinceEpoch>) {
        use DispatchMouseEventType::{MousePressed, MouseReleased};
        for kind in [MousePressed, MouseReleased] {
            self.send(DispatchMouseEventParams {
                button: Some(MouseButton::Left),
                click_count: Some(count),
                timestamp: time.clone(),
                ..DispatchMouseEventParams::new(kind, x, y)
            });
        }
    }

    /// Taps the middle of an element with a finger.
    #[track_caller]
    pub fn tap(&self, selector: &str) {
        self.touch(self.reach(selector), []);
    }

    /// Taps an element `count` times in quick succession, each for `millis`, as the browser's own
    /// gestures see it: they zoom, select or open a menu unless the page prevents it.
    #[track_caller]
    pub fn tap_as_gesture(&self, selector: &str, count: i64, millis: i64) {
        let Point { x, y } = self.reach(selector);
        self.send(SynthesizeTapGestureParams {
            tap_count: Some(count),
            duration: Some(millis),
            gesture_source_type: Some(GestureSourceType::Touch),
            ..SynthesizeTapGestureParams::new(x, y)
        });
    }

    /// Drags a finger far down from an element, as one does to refresh a page.
    #[track_caller]
    pub fn pull_down(&self, selector: &str) {
        let start = self.reach(selector);
        let path = [20.0, 60.0, 120.0, 200.0].map(|down| start + Point::new(0.0, down));
        self.touch(start, path);
    }

    /// Flicks a finger a short way from the middle of the board.
    #[track_caller]
    pub fn swipe(&self, direction: Direction) {
        let start = self.reach(BOARD);
        let (right, down) = direction.offset();
        let path = [20.0, 40.0]
            .map(|pixels| start + Point::new(f64::from(right) * pixels, f64::from(down) * pixels));
        self.touch(start, path);
    }

    /// Puts a finger on each element, at a share of its size from its top left, and lifts them after `meanwhile`.
    #[track_caller]
    pub fn with_fingers_on(&self, places: &[(&str, [f64; 2])], meanwhile: impl FnOnce()) {
        use DispatchTouchEventType::{TouchEnd, TouchStart};
        let mut fingers = Vec::new();
        self.pause_between_presses();
        for (id, &(selector, share)) in (0..).zip(places) {
            let Point { x, y } = self.point_in(selector, share);
            fingers.push(TouchPoint {
                id: Some(f64::from(id)),
                ..TouchPoint::new(x, y)
            });
            self.send(DispatchTouchEventParams::new(TouchStart, fingers.clone()));
        }
        meanwhile();
        self.send(DispatchTouchEventParams::new(TouchEnd, fingers));
    }

    /// Clicks an element at a share of its size from its top left.
    #[track_caller]
    pub fn click_within(&self, selector: &str, share: [f64; 2]) {
        self.click_at(self.point_in(selector, share));
    }

    #[track_caller]
    fn point_in(&self, selector: &str, [across, down]: [f64; 2]) -> Point {
        self.expect_shown(selector);
        let area = self.rects(selector)[0];
        Point::new(
            area.left + area.width * across,
            area.top + area.height * down,
        )
    }

    pub(crate) fn touch(&self, start: Point, path: impl IntoIterator<Item = Point>) {
        use DispatchTouchEventType::{TouchEnd, TouchMove, TouchStart};
        let finger = |at: Point| vec![TouchPoint::new(at.x, at.y)];
        self.pause_between_presses();
        let mut path = path.into_iter().peekable();
        if path.peek().is_none() && !self.device().has_real_time {
            let event = |kind| DispatchTouchEventParams::new(kind, finger(start));
            return self.send_all([TouchStart, TouchEnd].map(event));
        }
        self.send(DispatchTouchEventParams::new(TouchStart, finger(start)));
        let mut end = start;
        for point in path {
            self.send(DispatchTouchEventParams::new(TouchMove, finger(point)));
            end = point;
        }
        self.send(DispatchTouchEventParams::new(TouchEnd, finger(end)));
    }

    /// The middle of the first element that matches and that nothing covers, once there is one.
    #[track_caller]
    pub(crate) fn reach(&self, selector: &str) -> Point {
        let script = format!(
            "(selector => {{
                for (const it of document.querySelectorAll(selector)) {{
                    if (!it.getClientRects().length) continue;
                    it.scrollIntoViewIfNeeded();
                    const box = it.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
                    if (document.elementFromPoint(x, y)?.closest(selector)) return [x, y];
                }}
            }})({})",
            Value::from(selector)
        );
        let wanted = format!("{selector} to be within reach");
        let point = self.wait(&wanted, || self.read(&script), Option::is_some);
        let (x, y) = point.expect("the wait ends on a point");
        Point::new(x, y)
    }
}
