//! One canvas.

use glam::UVec2;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub struct Canvas {
    pub element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    pub is_drawn: bool,
    pixels: UVec2,
}

impl Canvas {
    pub fn new(pixels: UVec2) -> Option<Self> {
        let element: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        let mut canvas = Self {
            context: element.get_context("2d").ok()??.unchecked_into(),
            element,
            is_drawn: false,
            pixels,
        };
        canvas.resize(pixels);
        Some(canvas)
    }

    pub fn resize(&mut self, pixels: UVec2) {
        (self.pixels, self.is_drawn) = (pixels.max(UVec2::ONE), false);
        self.element.set_width(self.pixels.x);
        self.element.set_height(self.pixels.y);
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.is_drawn) {
            let [width, height] = self.pixels.as_dvec2().to_array();
            _ = self.context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
            self.context.clear_rect(0.0, 0.0, width, height);
        }
    }
}

impl Drop for Canvas {
    /// Safari counts a canvas against its limit until it is collected, unless it is emptied.
    fn drop(&mut self) {
        self.resize(UVec2::ONE);
    }
}
