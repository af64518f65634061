//! Whether a shape touches the runner's upright box.

use glam::Vec2;

/// What can be touched. Sizes are whole widths and heights.
#[expect(missing_docs, reason = "the fields are named for what they hold")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    /// A box with upright sides.
    Upright { middle: Vec2, size: Vec2 },
    /// A box that is turned clockwise, in radians.
    Turned {
        middle: Vec2,
        size: Vec2,
        angle: f32,
    },
    /// A disc.
    Circle { middle: Vec2, radius: f32 },
}

impl Body {
    /// Whether it shares more than an edge with the upright box of `box_size` around `place`.
    pub fn overlaps(self, place: Vec2, box_size: Vec2) -> bool {
        match self {
            Self::Upright { middle, size } => {
                (2.0 * (middle - place).abs()).cmplt(size + box_size).all()
            }
            Self::Circle { middle, radius } => {
                ((middle - place).abs() - box_size / 2.0)
                    .max(Vec2::ZERO)
                    .length()
                    < radius
            }
            // Two boxes are apart exactly if one of their four side directions separates them.
            Self::Turned {
                middle,
                size,
                angle,
            } => {
                let along = Vec2::from_angle(angle);
                [Vec2::X, Vec2::Y, along, along.perp()]
                    .into_iter()
                    .all(|axis| {
                        let projection = Vec2::new(axis.dot(along), axis.dot(along.perp()))
                            .abs()
                            .dot(size);
                        2.0 * axis.dot(middle - place).abs() < projection + axis.abs().dot(box_size)
                    })
            }
        }
    }
}
