//! The three canvases that a game draws on.

use std::f64::consts::TAU;

use glam::{Affine2, UVec2, Vec2};
use leptos::prelude::{LocalStorage, ReadValue, StoredValue, WriteValue, window};
use teratrias_arcade::beat::PictureName;
use teratrias_arcade::play::{Area, Colour, Layer, Painter, Pose, STILL, Screen};
use web_sys::{CanvasRenderingContext2d, Element};

use super::canvas::Canvas;
use super::pictures::Pictures;
use super::sprites::Sprites;

/// More pixels than these cost a phone's battery more than they show.
const FINEST_DENSITY: f32 = 2.0;
const LONGEST_SIDE: f32 = 1920.0;

/// One font, scaled, so that the browser need not look up another for each size.
const FONT: &str = "900 32px ui-rounded, Roboto, 'Noto Sans', system-ui, sans-serif";
const FONT_SIZE: f32 = 32.0;

/// In CSS pixels.
const SMALLEST_TEXT: f32 = 12.0;

pub struct Layers {
    canvases: [Canvas; 3],
    sprites: Sprites,
    pictures: StoredValue<Pictures, LocalStorage>,
    pixels: UVec2,
    /// The field's size in CSS pixels.
    room: Vec2,
    view: Area,
    /// The game's screen, and the count of loaded sprites, for which the background was drawn.
    background_for: Option<(Screen, usize)>,
    pen: Pen,
}

/// The selected layer, and what is set on it. Each call into the browser costs, so none is repeated.
#[derive(Default)]
struct Pen {
    layer: usize,
    to_pixels: Affine2,
    transform: Option<Affine2>,
    opacity: Option<f32>,
    fill: Option<Colour>,
    has_font: bool,
}

impl Layers {
    /// `art` is an SVG file, whose symbols are the sprites.
    pub fn new(art: &'static str, pictures: StoredValue<Pictures, LocalStorage>) -> Option<Self> {
        let canvas = || Canvas::new(UVec2::ONE);
        Some(Self {
            canvases: [canvas()?, canvas()?, canvas()?],
            sprites: Sprites::new(art)?,
            pictures,
            pixels: UVec2::ONE,
            room: Vec2::ONE,
            view: Area::sized(Vec2::ONE),
            background_for: None,
            pen: Pen::default(),
        })
    }

    pub fn mount(&self, field: &Element) {
        for canvas in &self.canvases {
            _ = field.append_child(&canvas.element);
        }
    }

    /// Has the next frame draw everything anew, after the browser has dropped the canvases' pixels.
    pub fn invalidate(&mut self) {
        self.pictures.write_value().restore();
        (self.pixels, self.room) = (UVec2::MAX, Vec2::ZERO);
    }

    /// Fits `view` into a field of size `room`, and clears all but the background.
    pub fn begin_frame(&mut self, room: Vec2, view: Area, screen: Screen, resolution: f32) {
        let density = (window().device_pixel_ratio() as f32).min(FINEST_DENSITY);
        let scale = (room / view.size).min_element() * density;
        let scale = scale.min(LONGEST_SIDE / view.size.max_element()) * resolution;
        let pixels = (view.size * scale).round().as_uvec2();
        if pixels != self.pixels {
            for canvas in &mut self.canvases {
                canvas.resize(pixels);
            }
        }
        if std::mem::replace(&mut self.room, room) != room {
            self.sprites.rendered.clear();
        }
        let background_for = Some((screen, self.sprites.count_loaded()));
        if (view, background_for) != (self.view, self.background_for) {
            self.canvases[0].clear();
        }
        (self.pixels, self.view, self.background_for) = (pixels, view, background_for);
        self.canvases[1..].iter_mut().for_each(Canvas::clear);
    }

    const fn context(&self) -> &CanvasRenderingContext2d {
        &self.canvases[self.pen.layer].context
    }

    fn trace(&self, points: &[Vec2]) {
        self.context().begin_path();
        for point in points {
            self.context().line_to(point.x.into(), point.y.into());
        }
    }

    fn trace_circle(&self, middle: Vec2, radius: f32) {
        let [x, y, radius] = [middle.x, middle.y, radius.max(0.0)].map(f64::from);
        self.context().begin_path();
        _ = self.context().arc(x, y, radius, 0.0, TAU);
    }

    fn prepare_stroke(&mut self, thickness: f32, colour: Colour) {
        self.prepare(STILL, 1.0);
        self.context().set_line_width(thickness.into());
        self.context().set_line_cap("round");
        self.context().set_line_join("round");
        self.context().set_stroke_style_str(&colour.to_string());
    }

    /// Opacity goes apart, so that fading particles share one colour.
    fn prepare_fill(&mut self, colour: Colour) {
        self.prepare(STILL, colour.opacity());
        let solid = colour.faded(1.0);
        if self.pen.fill.replace(solid) != Some(solid) {
            self.context().set_fill_style_str(&solid.to_string());
        }
    }

    fn prepare(&mut self, place: Affine2, opacity: f32) {
        if self.pen.transform.replace(place) != Some(place) {
            let [a, b, c, d, e, f] = (self.pen.to_pixels * place).to_cols_array().map(f64::from);
            _ = self.context().set_transform(a, b, c, d, e, f);
        }
        if self.pen.opacity.replace(opacity) != Some(opacity) {
            let alpha = opacity.clamp(0.0, 1.0);
            self.context().set_global_alpha(alpha.into());
        }
    }
}

impl Painter for Layers {
    fn view(&self) -> Area {
        self.view
    }

    fn pixel(&self) -> f32 {
        1.0 / self.pen.to_pixels.x_axis.length()
    }

    fn smallest_label(&self) -> f32 {
        let density = (self.pixels.as_vec2() / self.room).max_element();
        SMALLEST_TEXT * density / self.pen.to_pixels.y_axis.length()
    }

    fn select(&mut self, layer: Layer, camera: Affine2) {
        let scale = Affine2::from_scale(self.pixels.as_vec2() / self.view.size);
        self.pen = Pen {
            layer: match layer {
                Layer::Background => 0,
                Layer::Play => 1,
                Layer::Front => 2,
            },
            to_pixels: scale * Affine2::from_translation(-self.view.corner) * camera,
            ..Pen::default()
        };
        self.canvases[self.pen.layer].is_drawn = true;
    }

    fn select_still_background(&mut self) -> bool {
        let is_blank = !self.canvases[0].is_drawn;
        self.select(Layer::Background, STILL);
        is_blank
    }

    fn select_cleared_background(&mut self) {
        self.canvases[0].clear();
        self.select(Layer::Background, STILL);
    }

    fn sprite(&mut self, name: &'static str, pose: Pose) {
        let (mut place, mut middle) = (STILL, pose.middle);
        if pose.turn != 0.0 || pose.stretch != Vec2::ONE {
            place = Affine2::from_scale_angle_translation(pose.stretch, pose.turn, middle);
            middle = Vec2::ZERO;
        }
        self.prepare(place, pose.opacity);
        let pixels = pose.width * self.pen.to_pixels.x_axis.length();
        if let Some((image, tallness)) = self.sprites.get(name, pixels, pose.tint) {
            let [x, y, w, h] = sides(Area::around(middle, Vec2::new(1.0, tallness) * pose.width));
            let context = &self.canvases[self.pen.layer].context;
            _ = context.draw_image_with_html_canvas_element_and_dw_and_dh(image, x, y, w, h);
        }
    }

    fn picture(&mut self, name: &PictureName, area: Area, turn: f32, opacity: f32) -> bool {
        let pictures = self.pictures.read_value();
        let Some(image) = pictures.get(name, area.size / self.pixel()) else {
            return false;
        };
        self.prepare(
            Affine2::from_scale_angle_translation(Vec2::ONE, turn, area.middle()),
            opacity,
        );
        let [x, y, w, h] = sides(Area::around(Vec2::ZERO, area.size));
        _ = self
            .context()
            .draw_image_with_html_canvas_element_and_dw_and_dh(image, x, y, w, h);
        true
    }

    fn rectangle(&mut self, area: Area, colour: Colour) {
        self.prepare_fill(colour);
        let [x, y, width, height] = sides(area);
        self.context().fill_rect(x, y, width, height);
    }

    fn gradient(&mut self, area: Area, colours: &[Colour]) {
        self.prepare(STILL, 1.0);
        let [x, y, width, height] = sides(area);
        let gradient = self.context().create_linear_gradient(x, y, x, y + height);
        for (index, colour) in colours.iter().enumerate() {
            let share = index as f32 / (colours.len() - 1) as f32;
            _ = gradient.add_color_stop(share, &colour.to_string());
        }
        self.pen.fill = None;
        self.context().set_fill_style_canvas_gradient(&gradient);
        self.context().fill_rect(x, y, width, height);
    }

    fn disc(&mut self, middle: Vec2, radius: f32, colour: Colour) {
        self.prepare_fill(colour);
        self.trace_circle(middle, radius);
        self.context().fill();
    }

    fn ring(&mut self, middle: Vec2, radius: f32, thickness: f32, colour: Colour) {
        self.prepare_stroke(thickness, colour);
        self.trace_circle(middle, radius);
        self.context().stroke();
    }

    fn line(&mut self, points: &[Vec2], thickness: f32, colour: Colour) {
        self.prepare_stroke(thickness, colour);
        self.trace(points);
        self.context().stroke();
    }

    fn polygon(&mut self, points: &[Vec2], colour: Colour) {
        self.prepare_fill(colour);
        self.trace(points);
        self.context().fill();
    }

    fn label(&mut self, text: &str, middle: Vec2, height: f32, colour: Colour) {
        self.prepare_stroke(7.0, Colour::INK);
        self.prepare_fill(colour);
        let scale = Vec2::splat(height.max(self.smallest_label()) / FONT_SIZE);
        let place = Affine2::from_scale_angle_translation(scale, 0.0, middle);
        self.prepare(place, colour.opacity());
        if !std::mem::replace(&mut self.pen.has_font, true) {
            self.context().set_font(FONT);
            self.context().set_text_align("center");
        }
        _ = self.context().stroke_text(text, 0.0, 11.0);
        _ = self.context().fill_text(text, 0.0, 11.0);
    }
}

fn sides(area: Area) -> [f64; 4] {
    [area.corner.x, area.corner.y, area.size.x, area.size.y].map(f64::from)
}
