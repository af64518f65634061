//! Drawing on one layer.

use std::f64::consts::TAU;
use std::fmt;

use glam::{Affine2, Vec2};
use web_sys::CanvasRenderingContext2d;

use super::sheet::Stamps;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(u32);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const INK: Self = Self::hex(0x16203a);

    pub const fn hex(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self(self.0 & !0xff | (opacity * 255.0) as u8 as u32)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", self.0)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    /// At the top left.
    pub corner: Vec2,
    pub size: Vec2,
}

impl Area {
    pub const fn new(corner: Vec2, size: Vec2) -> Self {
        Self { corner, size }
    }

    pub const fn sized(size: Vec2) -> Self {
        Self::new(Vec2::ZERO, size)
    }

    pub fn around(middle: Vec2, size: Vec2) -> Self {
        Self::new(middle - size / 2.0, size)
    }

    pub fn middle(self) -> Vec2 {
        self.corner + self.size / 2.0
    }

    /// At the bottom right.
    pub fn end(self) -> Vec2 {
        self.corner + self.size
    }

    /// The largest part of it, about its middle, that has the shape of `room`.
    pub fn cropped_to(self, room: Vec2) -> Self {
        Self::around(self.middle(), room * (self.size / room).min_element())
    }
}

/// Where and how a sprite is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    middle: Vec2,
    width: f32,
    stretch: Vec2,
    turn: f32,
    opacity: f32,
    tint: Option<Colour>,
}

impl Pose {
    /// Its height follows from its drawing.
    pub const fn at(middle: Vec2, width: f32) -> Self {
        Self {
            middle,
            width,
            stretch: Vec2::ONE,
            turn: 0.0,
            opacity: 1.0,
            tint: None,
        }
    }

    /// Clockwise, in radians.
    pub const fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    /// A negative factor mirrors it.
    pub const fn stretched(self, across: f32, down: f32) -> Self {
        Self {
            stretch: Vec2::new(across, down),
            ..self
        }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub const fn tinted(self, tint: Option<Colour>) -> Self {
        Self { tint, ..self }
    }
}

/// Each call into the browser costs, so it remembers what it has set.
pub struct Painter<'frame> {
    context: &'frame CanvasRenderingContext2d,
    stamps: &'frame mut Stamps,
    to_pixels: Affine2,
    transform: Option<Affine2>,
    opacity: Option<f32>,
    fill: Option<Colour>,
    has_font: bool,
}

impl<'frame> Painter<'frame> {
    pub(super) fn new(
        context: &'frame CanvasRenderingContext2d,
        stamps: &'frame mut Stamps,
        to_pixels: Affine2,
    ) -> Self {
        Self {
            context,
            stamps,
            to_pixels,
            transform: None,
            opacity: None,
            fill: None,
            has_font: false,
        }
    }

    /// Moves all that is drawn from here on.
    pub fn through(mut self, camera: Affine2) -> Self {
        self.to_pixels *= camera;
        self
    }

    pub fn sprite(&mut self, name: &'static str, pose: Pose) {
        let is_upright = pose.turn == 0.0 && pose.stretch == Vec2::ONE;
        let (place, middle) = if is_upright {
            (Affine2::IDENTITY, pose.middle)
        } else {
            (
                Affine2::from_scale_angle_translation(pose.stretch, pose.turn, pose.middle),
                Vec2::ZERO,
            )
        };
        self.prepare(place, pose.opacity);
        let pixels = pose.width * self.to_pixels.x_axis.length();
        if let Some((stamp, tallness)) = self.stamps.get(name, pixels, pose.tint) {
            let [x, y, width, height] =
                sides(Area::around(middle, Vec2::new(1.0, tallness) * pose.width));
            _ = self
                .context
                .draw_image_with_html_canvas_element_and_dw_and_dh(stamp, x, y, width, height);
        }
    }

    /// Copies of a sprite side by side across `view`, moved `travel` to the left. `pose` is that of the first.
    pub fn frieze(&mut self, name: &'static str, pose: Pose, travel: f32, view: Area) {
        // They overlap by a pixel, or a seam would show.
        let stride = pose.width - 1.0 / self.to_pixels.x_axis.length();
        let mut left = view.corner.x - (view.corner.x + travel).rem_euclid(stride);
        while left < view.end().x && stride > 0.0 {
            self.sprite(
                name,
                Pose {
                    middle: pose.middle.with_x(left + stride / 2.0),
                    ..pose
                },
            );
            left += stride;
        }
    }

    pub fn block(&mut self, area: Area, colour: Colour) {
        self.prepare_fill(colour);
        let [x, y, width, height] = sides(area);
        self.context.fill_rect(x, y, width, height);
    }

    /// From top to bottom, with the colours evenly spaced.
    pub fn gradient(&mut self, area: Area, colours: &[Colour]) {
        self.prepare(Affine2::IDENTITY, 1.0);
        let [x, y, width, height] = sides(area);
        let gradient = self.context.create_linear_gradient(x, y, x, y + height);
        for (index, colour) in colours.iter().enumerate() {
            _ = gradient.add_color_stop(
                index as f32 / (colours.len() - 1) as f32,
                &colour.to_string(),
            );
        }
        self.context.set_fill_style_canvas_gradient(&gradient);
        self.fill = None;
        self.context.fill_rect(x, y, width, height);
    }

    pub fn disc(&mut self, middle: Vec2, radius: f32, colour: Colour) {
        self.prepare_fill(colour);
        self.trace_circle(middle, radius);
        self.context.fill();
    }

    pub fn ring(&mut self, middle: Vec2, radius: f32, thickness: f32, colour: Colour) {
        self.prepare_stroke(thickness, colour);
        self.trace_circle(middle, radius);
        self.context.stroke();
    }

    pub fn line(&mut self, points: &[Vec2], thickness: f32, colour: Colour) {
        self.prepare_stroke(thickness, colour);
        self.trace(points);
        self.context.stroke();
    }

    pub fn polygon(&mut self, points: &[Vec2], colour: Colour) {
        self.prepare_fill(colour);
        self.trace(points);
        self.context.fill();
    }

    /// Bold and outlined, to be read over anything.
    pub fn label(&mut self, text: &str, middle: Vec2, height: f32, colour: Colour) {
        // One font, scaled, so that the browser need not look up another for each size.
        const FONT: (&str, f32) = (
            "900 32px ui-rounded, Roboto, 'Noto Sans', system-ui, sans-serif",
            32.0,
        );
        self.prepare_stroke(7.0, Colour::INK);
        self.prepare_fill(colour);
        let place =
            Affine2::from_scale_angle_translation(Vec2::splat(height / FONT.1), 0.0, middle);
        self.prepare(place, self.opacity.unwrap_or(1.0));
        if !std::mem::replace(&mut self.has_font, true) {
            self.context.set_font(FONT.0);
            self.context.set_text_align("center");
        }
        _ = self.context.stroke_text(text, 0.0, 11.0);
        _ = self.context.fill_text(text, 0.0, 11.0);
    }

    fn trace(&self, points: &[Vec2]) {
        self.context.begin_path();
        points
            .iter()
            .for_each(|point| self.context.line_to(point.x.into(), point.y.into()));
    }

    fn trace_circle(&self, middle: Vec2, radius: f32) {
        self.context.begin_path();
        _ = self.context.arc(
            middle.x.into(),
            middle.y.into(),
            radius.max(0.0).into(),
            0.0,
            TAU,
        );
    }

    fn prepare_stroke(&mut self, thickness: f32, colour: Colour) {
        self.prepare(Affine2::IDENTITY, 1.0);
        self.context.set_line_width(thickness.into());
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.context.set_stroke_style_str(&colour.to_string());
    }

    /// Opacity goes apart, so that fading sparks share one colour.
    fn prepare_fill(&mut self, colour: Colour) {
        self.prepare(Affine2::IDENTITY, f32::from(colour.0 as u8) / 255.0);
        let solid = colour.faded(1.0);
        if self.fill.replace(solid) != Some(solid) {
            self.context.set_fill_style_str(&solid.to_string());
        }
    }

    fn prepare(&mut self, place: Affine2, opacity: f32) {
        if self.transform.replace(place) != Some(place) {
            let [a, b, c, d, e, f] = (self.to_pixels * place).to_cols_array().map(f64::from);
            _ = self.context.set_transform(a, b, c, d, e, f);
        }
        if self.opacity.replace(opacity) != Some(opacity) {
            self.context
                .set_global_alpha(opacity.clamp(0.0, 1.0).into());
        }
    }
}

fn sides(area: Area) -> [f64; 4] {
    [area.corner.x, area.corner.y, area.size.x, area.size.y].map(f64::from)
}
