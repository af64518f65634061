//! The terrains that each cell may still become.

use itertools::Itertools;
use teratrias_puzzle::{Cell, Grid, Terrain, Tool};

use crate::space::{Piece, Site, View};

/// The Bombs and Frosts that have not been used yet, with their sites.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Blasts(Vec<Piece>);

impl Blasts {
    pub(crate) fn of(view: &View) -> Self {
        let may_change_terrain = |piece: &Piece| piece.is_blast() && piece.site != Site::Nowhere;
        Self(
            view.pieces()
                .filter(may_change_terrain)
                .sorted()
                .dedup()
                .collect(),
        )
    }

    fn may_reach(&self, tool: Tool, cell: Cell) -> bool {
        let mut blasts = self.0.iter().filter(|blast| blast.is(tool));
        blasts.any(|blast| match blast.site {
            Site::Anywhere => true,
            Site::Nowhere => false,
            Site::At(centre) => centre.x.abs_diff(cell.x) <= 1 && centre.y.abs_diff(cell.y) <= 1,
        })
    }
}

/// Everything that one cell may be, from now until the stage ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct PossibleTerrain {
    pub now: Terrain,
    /// A Bomb may turn it into Space.
    pub may_clear: bool,
    /// A Frost may turn it into Ice.
    pub may_freeze: bool,
    /// If it is a gate, there is a plate to open it.
    may_open: bool,
}

impl PossibleTerrain {
    pub(super) fn of_each(terrain: &Grid<Terrain>, blasts: &Blasts) -> Grid<Self> {
        let may_open = terrain.iter().any(|(_, terrain)| terrain == Terrain::Plate);
        Grid::from_fn(terrain.size(), |cell| {
            let now = terrain[cell];
            let may_clear = blasts.may_reach(Tool::Bomb, cell);
            let could_freeze = now.freezes() || may_clear || matches!(now, Terrain::Hole(_));
            Self {
                now,
                may_clear,
                may_freeze: could_freeze && blasts.may_reach(Tool::Frost, cell),
                may_open,
            }
        })
    }

    /// Whether a hook or a thrown item may cross it.
    pub(super) fn may_be_crossed(self) -> bool {
        !self.now.blocks_items() || self.may_clear || (self.now == Terrain::Gate && self.may_open)
    }

    pub(super) fn may_be_entered(self) -> bool {
        let is_gap = self.now.blocks_player() && !self.now.blocks_items();
        self.may_be_crossed() && (!is_gap || self.may_clear || self.may_freeze)
    }

    pub(super) fn may_block(self) -> bool {
        self.now.blocks_player() || self.now == Terrain::Crack
    }

    pub(super) fn may_be_landed_on(self) -> bool {
        self.now.can_be_landed_on() || self.may_clear || matches!(self.now, Terrain::Hole(_))
    }
}
