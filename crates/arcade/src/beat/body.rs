//! Whether a shape touches the runner's upright box.

use glam::Vec2;

use super::Shape;

/// The outline of an entity, which is what is touched and drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// A box or a disc.
    pub shape: Shape,
    /// Where it is.
    pub middle: Vec2,
    /// Its whole width and height. A circle's is its diameter, twice.
    pub size: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
}

impl Body {
    /// Whether it shares more than an edge with the upright box of `box_size` around `place`.
    pub fn overlaps(self, place: Vec2, box_size: Vec2) -> bool {
        let offset = self.middle - place;
        if self.shape == Shape::Circle {
            return (offset.abs() - box_size / 2.0).max(Vec2::ZERO).length() < self.size.x / 2.0;
        }
        // Two boxes are apart exactly if one of their four side directions separates them.
        let along = Vec2::from_angle(self.angle);
        let axes = [Vec2::X, Vec2::Y, along, along.perp()];
        axes.into_iter().all(|axis| {
            let slant = Vec2::new(axis.dot(along), axis.dot(along.perp())).abs();
            2.0 * axis.dot(offset).abs() < slant.dot(self.size) + axis.abs().dot(box_size)
        })
    }
}
