//! One position, unpacked so that the rules can read it.

use itertools::Itertools;
use teratrias_puzzle::{Cell, Grid, Item, Scene, Size, State, Terrain};

use super::{Change, LayoutId, Lying, MapId, Piece, Site};

/// The position that a search is expanding. Loading another one rewrites only the cells that differ.
pub(crate) struct View {
    pub layout: LayoutId,
    pub map: MapId,
    pub player: Cell,
    pub held: Option<Piece>,
    /// Sorted by cell.
    pub lying: Vec<Lying>,
    pub terrain: Grid<Terrain>,
    /// The terrain where the search began.
    pub(super) origin: Grid<Terrain>,
    /// How `terrain` differs from `origin`.
    pub(super) changes: Vec<Change>,
    items: Grid<Option<Item>>,
    gates_open: bool,
    can_throw: bool,
}

impl View {
    pub(crate) fn new(state: &State) -> Self {
        let site = Site::Anywhere;
        let items = state.item_layer();
        let lying = items.iter().filter_map(|(cell, item)| {
            let piece = Piece { item: item?, site };
            Some(Lying { cell, piece })
        });
        Self {
            layout: LayoutId(0),
            map: MapId(0),
            player: state.player(),
            held: state.held().map(|item| Piece { item, site }),
            lying: lying.sorted().collect(),
            terrain: state.terrain_layer().clone(),
            origin: state.terrain_layer().clone(),
            changes: Vec::new(),
            items: items.clone(),
            gates_open: state.gates_open(),
            can_throw: state.can_throw(),
        }
    }

    /// Every piece: the held one first, then those that lie.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece> + Clone {
        self.held
            .into_iter()
            .chain(self.lying.iter().map(|lying| lying.piece))
    }

    pub(super) fn load_map(&mut self, map: MapId, changes: &[Change]) {
        for change in self.changes.drain(..) {
            self.terrain[change.at] = self.origin[change.at];
        }
        for &change in changes {
            self.terrain[change.at] = change.to;
            self.changes.push(change);
        }
        self.map = map;
    }

    pub(super) fn load_pieces(&mut self, held: Option<Piece>, lying: &[Lying]) {
        for old in self.lying.drain(..) {
            self.items[old.cell] = None;
        }
        for &new in lying {
            self.items[new.cell] = Some(new.piece.item);
            self.lying.push(new);
        }
        self.held = held;
        self.gates_open = lying
            .iter()
            .any(|lying| self.terrain[lying.cell] == Terrain::Plate);
    }
}

impl Scene for View {
    #[inline]
    fn size(&self) -> Size {
        self.terrain.size()
    }

    #[inline]
    fn terrain(&self, cell: Cell) -> Terrain {
        self.terrain[cell]
    }

    #[inline]
    fn item(&self, cell: Cell) -> Option<Item> {
        self.items[cell]
    }

    #[inline]
    fn player(&self) -> Cell {
        self.player
    }

    #[inline]
    fn held(&self) -> Option<Item> {
        self.held.map(|piece| piece.item)
    }

    #[inline]
    fn can_throw(&self) -> bool {
        self.can_throw
    }

    #[inline]
    fn gates_open(&self) -> bool {
        self.gates_open
    }
}
