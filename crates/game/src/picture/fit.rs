//! How a board makes way for its result.

use glam::DVec2;

/// An area of the screen, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub middle: DVec2,
    pub size: DVec2,
}

/// A scaling about the board's middle, and then a shift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub shift: DVec2,
    pub scale: f64,
}

impl Fit {
    /// A board that already lies in `room` stays. Any other goes to its middle, and never grows.
    pub fn of(board: Extent, room: Extent) -> Self {
        let shift = room.middle - board.middle;
        let is_inside = (2.0 * shift.abs() + board.size).cmple(room.size).all();
        Self {
            shift: if is_inside { DVec2::ZERO } else { shift },
            scale: (room.size / board.size.max(DVec2::ONE))
                .min_element()
                .min(1.0),
        }
    }

    pub fn transform(self) -> String {
        let (shift, scale) = (self.shift.round(), self.scale);
        format!("translate({}px,{}px) scale({scale})", shift.x, shift.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_moves_and_shrinks_only_if_it_must() {
        let extent = |middle: [f64; 2], size: [f64; 2]| Extent {
            middle: middle.into(),
            size: size.into(),
        };
        let board = extent([180.0, 320.0], [300.0, 200.0]);
        let transform = |middle, size| Fit::of(board, extent(middle, size)).transform();
        assert_eq!(
            transform([180.0, 250.0], [360.0, 500.0]),
            "translate(0px,0px) scale(1)"
        );
        assert_eq!(
            transform([180.0, 150.0], [360.0, 300.0]),
            "translate(0px,-170px) scale(1)"
        );
        assert_eq!(
            transform([75.0, 320.0], [150.0, 640.0]),
            "translate(-105px,0px) scale(0.5)"
        );
    }
}
