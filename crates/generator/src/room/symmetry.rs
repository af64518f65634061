//! The symmetry of a room: a mirror or a half turn.

use teratrias_puzzle::{Cell, Size, Terrain};

use crate::flip::Flip;
use crate::rng::Rng;

/// The cells that one variant of a feature paints.
pub(super) type Variant = Vec<(Cell, Terrain)>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Symmetry {
    size: Size,
    flip: Flip,
}

impl Symmetry {
    pub(super) fn random(size: Size, rng: &mut Rng) -> Self {
        let is_mirror = rng.chance(60);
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

    /// A variant with its mirror image. Where they overlap, as on the axis, the variant itself wins.
    pub(super) fn with_image(self, variant: Variant) -> Variant {
        (variant.iter())
            .map(|&(cell, paint)| (self.opposite(cell), self.flip.terrain(paint)))
            .chain(variant.iter().copied())
            .collect()
    }
}
