//! The mirror of a room.

use teratrias_puzzle::{Cell, Size};

use super::Look;
use crate::dice::Dice;
use crate::likeness::Flip;

#[derive(Clone, Copy, Debug)]
pub(super) struct Symmetry {
    size: Size,
    flip: Flip,
}

impl Symmetry {
    pub(super) fn draw(size: Size, dice: &mut Dice) -> Self {
        let is_mirror = dice.chance(60);
        Self {
            size,
            flip: if is_mirror {
                Flip::ACROSS
            } else {
                Flip::HALF_TURN
            },
        }
    }

    pub(super) fn opposite(self, cell: Cell) -> Cell {
        self.flip.cell(cell, self.size)
    }

    /// A look with its image. Where they meet, as on the axis, the look itself wins.
    pub(super) fn whole(self, look: Look) -> Look {
        (look.iter())
            .map(|&(cell, paint)| (self.opposite(cell), self.flip.terrain(paint)))
            .chain(look.iter().copied())
            .collect()
    }
}
