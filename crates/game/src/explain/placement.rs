//! Where on the screen a note goes.

use glam::DVec2;
use teratrias_puzzle::{Cell, Size};

/// The pixels between a note and its cell, or the edge of the screen.
const GAP: f64 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rectangle {
    pub corner: DVec2,
    pub size: DVec2,
}

impl Rectangle {
    /// The part that `cell` takes, if this is a board of `cells`.
    pub fn of_cell(self, cell: Cell, cells: Size) -> Self {
        let size = self.size / DVec2::new(cells.width().into(), cells.height().into());
        let corner = self.corner + size * DVec2::new(cell.x.into(), cell.y.into());
        Self { corner, size }
    }

    pub fn contains(self, point: DVec2) -> bool {
        point.cmpge(self.corner).all() && point.cmplt(self.end()).all()
    }

    fn end(self) -> DVec2 {
        self.corner + self.size
    }

    fn overlap(self, other: Self) -> f64 {
        let size = self.end().min(other.end()) - self.corner.max(other.corner);
        size.max(DVec2::ZERO).element_product()
    }
}

/// The corner of a note of `size` about `cell`. It hides neither that nor the player wherever the
/// screen has room. Then it keeps near the cell, and off the `others`.
pub fn place_note(
    size: DVec2,
    cell: Rectangle,
    player: Rectangle,
    others: &[Rectangle],
    screen: Rectangle,
) -> DVec2 {
    let centred = cell.corner + (cell.size - size) / 2.0;
    let around = |it: Rectangle| {
        let (before, after) = (it.corner - size - GAP, it.end() + GAP);
        [
            centred.with_y(after.y),
            centred.with_y(before.y),
            centred.with_x(after.x),
            centred.with_x(before.x),
        ]
    };
    let on_screen = |corner: DVec2| {
        let last = screen.end() - size - GAP;
        corner.min(last).max(screen.corner + GAP)
    };
    let cost = |&corner: &DVec2| {
        let note = Rectangle { corner, size };
        let hidden = note.overlap(cell) + note.overlap(player);
        let covered: f64 = others.iter().map(|&it| note.overlap(it)).sum();
        let apart = (cell.corner - note.end()).max(corner - cell.end());
        // Each pixel further off weighs as much as a strip of the note over something else.
        let nuisance = covered + apart.max(DVec2::ZERO).element_sum() * size.x * 2.0;
        (hidden.ceil() as u64, nuisance.round() as u64)
    };
    let places = [cell, player].into_iter().flat_map(around).map(on_screen);
    places.min_by_key(cost).unwrap_or(centred)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rectangle(x: f64, y: f64, width: f64, height: f64) -> Rectangle {
        Rectangle {
            corner: DVec2::new(x, y),
            size: DVec2::new(width, height),
        }
    }

    #[test]
    fn on_the_smallest_phone_a_note_is_near_its_cell_and_hides_neither_it_nor_the_player() {
        let (screen, cells) = (rectangle(0.0, 0.0, 320.0, 568.0), Size::new(9, 9).unwrap());
        let board = rectangle(7.0, 150.0, 306.0, 306.0);
        let controls = [rectangle(8.0, 490.0, 304.0, 64.0)];
        let size = DVec2::new(288.0, 120.0);
        let areas = || cells.cells().map(|cell| board.of_cell(cell, cells));
        for (cell, player) in areas().flat_map(|cell| areas().map(move |player| (cell, player))) {
            let corner = place_note(size, cell, player, &controls, screen);
            let note = Rectangle { corner, size };
            assert_eq!([cell, player].map(|it| note.overlap(it)), [0.0; 2]);
            assert_eq!(note.overlap(screen), size.element_product());
            let apart = (cell.corner - note.end()).max(corner - cell.end());
            assert!(apart.max_element() <= size.y + 34.0 + 2.0 * GAP, "{apart}");
        }
    }

    #[test]
    fn a_note_takes_the_side_that_covers_nothing() {
        let (screen, cell) = (
            rectangle(0.0, 0.0, 320.0, 568.0),
            rectangle(140.0, 400.0, 40.0, 40.0),
        );
        let place = |others| place_note(DVec2::new(288.0, 80.0), cell, cell, others, screen).y;
        let controls = [rectangle(8.0, 490.0, 304.0, 64.0)];
        assert_eq!([place(&[]), place(&controls)], [448.0, 312.0]);
    }
}
