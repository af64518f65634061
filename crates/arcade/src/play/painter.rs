//! What the games draw with.

use std::fmt;

use glam::{Affine2, Vec2};

use crate::beat::{Layer, PictureName};

/// The camera that moves nothing.
pub const STILL: Affine2 = Affine2::IDENTITY;

/// Three layers of picture, measured in the units of a game's own world. Each frame begins with
/// all but the background cleared.
pub trait Painter {
    /// The part of the world that shows.
    fn view(&self) -> Area;

    /// The width of a pixel.
    fn pixel(&self) -> f32;

    /// The height of the smallest text that can be read.
    fn smallest_label(&self) -> f32;

    /// All that follows is drawn on `layer`, moved by `camera`.
    fn select(&mut self, layer: Layer, camera: Affine2);

    /// Selects the background, and says whether it must be drawn: at first, and for a new screen or size.
    fn select_still_background(&mut self) -> bool;

    /// For a background that moves.
    fn select_cleared_background(&mut self);

    fn sprite(&mut self, name: &'static str, pose: Pose);

    /// Fills `area` with a picture of the player's, turned about its middle. Says whether that picture is loaded.
    fn picture(&mut self, name: &PictureName, area: Area, turn: f32, opacity: f32) -> bool;

    fn rectangle(&mut self, area: Area, colour: Colour);

    /// From top to bottom, with the colours evenly spaced.
    fn gradient(&mut self, area: Area, colours: &[Colour]);

    fn disc(&mut self, middle: Vec2, radius: f32, colour: Colour);

    fn ring(&mut self, middle: Vec2, radius: f32, thickness: f32, colour: Colour);

    fn line(&mut self, points: &[Vec2], thickness: f32, colour: Colour);

    fn polygon(&mut self, points: &[Vec2], colour: Colour);

    /// Bold and outlined, to be read over anything. It is never below [`Self::smallest_label`].
    fn label(&mut self, text: &str, middle: Vec2, height: f32, colour: Colour);

    /// A bar in a dark frame that is `border` larger, filled to `share` of its width.
    fn health_bar(&mut self, bar: Area, border: f32, share: f32, colour: Colour) {
        self.rectangle(Area::around(bar.middle(), bar.size + border), Colour::INK);
        self.rectangle(
            Area::new(bar.corner, bar.size.with_x(bar.size.x * share)),
            colour,
        );
    }

    /// Copies of a sprite side by side across the view, moved `travel` to the left.
    fn repeat_sprite(&mut self, name: &'static str, mut pose: Pose, travel: f32) {
        // They overlap by a pixel, or a seam would show.
        let (view, step) = (self.view(), pose.width - self.pixel());
        let mut left = view.corner.x - (view.corner.x + travel).rem_euclid(step);
        while left < view.end().x && step > 0.0 {
            pose.middle.x = left + step / 2.0;
            self.sprite(name, pose);
            left += step;
        }
    }
}

/// The `id` and the size of each `<symbol>` in a file of `public/art/lab`.
pub fn svg_symbols(svg: &str) -> impl Iterator<Item = (&str, Vec2)> {
    svg.split(r#"<symbol id=""#).skip(1).filter_map(|symbol| {
        let (id, rest) = symbol.split_once(r#"" viewBox="0 0 "#)?;
        let (width, height) = rest.split_once('"')?.0.split_once(' ')?;
        let size = glam::uvec2(width.parse().ok()?, height.parse().ok()?);
        Some((id, size.as_vec2()))
    })
}

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(u32);

pub const fn rgb(hex: u32) -> Colour {
    Colour(hex << 8 | 0xff)
}

impl Colour {
    pub const WHITE: Self = rgb(0xffffff);
    pub const INK: Self = rgb(0x16203a);

    pub fn opacity(self) -> f32 {
        f32::from(self.0 as u8) / 255.0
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
    pub middle: Vec2,
    pub width: f32,
    pub stretch: Vec2,
    pub turn: f32,
    pub opacity: f32,
    pub tint: Option<Colour>,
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
        let stretch = Vec2::new(across, down);
        Self { stretch, ..self }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub const fn tinted(self, tint: Option<Colour>) -> Self {
        Self { tint, ..self }
    }
}
