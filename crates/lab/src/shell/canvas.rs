//! The three canvases of the field.

use std::rc::Rc;

use glam::{Affine2, UVec2, Vec2};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, window};

use super::sheet::{Sheet, Stamps};
use super::{Area, Painter, document};

/// More pixels than these cost a phone's battery more than they show.
const FINEST_DENSITY: f32 = 2.0;
const LONGEST_SIDE: f32 = 1920.0;

pub struct Canvas {
    pub element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    is_drawn: bool,
}

impl Canvas {
    pub fn new(pixels: UVec2) -> Option<Self> {
        let element: HtmlCanvasElement =
            document()?.create_element("canvas").ok()?.unchecked_into();
        let context = element.get_context("2d").ok()??.unchecked_into();
        let mut canvas = Self {
            element,
            context,
            is_drawn: false,
        };
        canvas.resize(pixels);
        Some(canvas)
    }

    fn resize(&mut self, pixels: UVec2) {
        self.element.set_width(pixels.x.max(1));
        self.element.set_height(pixels.y.max(1));
        self.is_drawn = false;
    }

    fn clear(&mut self) {
        if std::mem::take(&mut self.is_drawn) {
            _ = self.context.reset_transform();
            self.context
                .clear_rect(0.0, 0.0, LONGEST_SIDE.into(), LONGEST_SIDE.into());
        }
    }
}

impl Drop for Canvas {
    /// Safari counts a canvas against its limit until it is collected, unless it is emptied.
    fn drop(&mut self) {
        self.resize(UVec2::ONE);
    }
}

pub struct Screen {
    /// Background, play and front.
    canvases: [Canvas; 3],
    stamps: Stamps,
    field: Option<Element>,
    pixels: UVec2,
    view: Area,
    /// The screen of the game, and the count of loaded sprites, for which the background was drawn.
    edition: (&'static str, usize),
}

impl Screen {
    pub fn new(sheet: Rc<Sheet>) -> Option<Self> {
        let canvas = || Canvas::new(UVec2::ONE);
        Some(Self {
            canvases: [canvas()?, canvas()?, canvas()?],
            stamps: Stamps::new(sheet),
            field: None,
            pixels: UVec2::ONE,
            view: Area::sized(Vec2::ONE),
            edition: ("", 0),
        })
    }

    pub fn mount(&mut self, field: &Element) {
        for canvas in &self.canvases {
            _ = field.append_child(&canvas.element);
        }
        self.field = Some(field.clone());
    }

    /// The size of the field, in CSS pixels.
    pub fn room(&self) -> Vec2 {
        let size =
            |field: &Element| Vec2::new(field.client_width() as f32, field.client_height() as f32);
        self.field.as_ref().map_or(Vec2::ZERO, size)
    }

    /// The place in the world that is `offset` pixels from the middle of the field.
    pub fn to_world(&self, offset: Vec2, room: Vec2) -> Vec2 {
        self.view.middle() + offset / (room / self.view.size).min_element()
    }

    /// Fits `view` into the field, and clears all but the background.
    pub fn begin(
        &mut self,
        room: Vec2,
        view: Area,
        screen: &'static str,
        resolution: f32,
    ) -> Layers<'_> {
        let density = window().map_or(1.0, |window| window.device_pixel_ratio() as f32);
        let scale = (room / view.size).min_element() * density.min(FINEST_DENSITY);
        let scale = scale.min(LONGEST_SIDE / view.size.max_element()) * resolution;
        let pixels = (view.size * scale).round().as_uvec2();
        if pixels != self.pixels {
            self.canvases
                .iter_mut()
                .for_each(|canvas| canvas.resize(pixels));
            self.stamps.forget();
        }
        let edition = (screen, self.stamps.loaded());
        if (view, edition) != (self.view, self.edition) {
            self.canvases[0].clear();
        }
        (self.pixels, self.view, self.edition) = (pixels, view, edition);
        self.canvases[1..].iter_mut().for_each(Canvas::clear);
        Layers(self)
    }
}

/// What a game draws on, in the units of its own world.
pub struct Layers<'frame>(&'frame mut Screen);

impl Layers<'_> {
    /// The part of the world that shows.
    pub fn view(&self) -> Area {
        self.0.view
    }

    /// A background that stands still, if it must be drawn: at first, and on a new screen or size.
    pub fn still_background(&mut self) -> Option<Painter<'_>> {
        (!self.0.canvases[0].is_drawn).then(|| self.painter(0))
    }

    /// A background that moves. It is cleared.
    pub fn background(&mut self) -> Painter<'_> {
        self.0.canvases[0].clear();
        self.painter(0)
    }

    pub fn play(&mut self) -> Painter<'_> {
        self.painter(1)
    }

    pub fn front(&mut self) -> Painter<'_> {
        self.painter(2)
    }

    fn painter(&mut self, layer: usize) -> Painter<'_> {
        let Screen {
            canvases,
            stamps,
            pixels,
            view,
            ..
        } = &mut *self.0;
        canvases[layer].is_drawn = true;
        let to_pixels = Affine2::from_scale(pixels.as_vec2() / view.size)
            * Affine2::from_translation(-view.corner);
        Painter::new(&canvases[layer].context, stamps, to_pixels)
    }
}
