//! A strong lower bound: the exact cost of the game on a relaxed board where items may share a cell.
//!
//! Fetching one item and using it is a *trip*. Items can be put down anywhere, but on a board that never
//! changes, some best route always has the shape of a tree: whenever it puts an item down, it makes a loop of
//! whole trips and comes back for it. (To see this, treat each item's whole path as one edge. The route's edges
//! then form one open trail and some cycles, and each cycle meets what came before it at a cell where its own
//! hand is empty.) The best such tree is found by dynamic programming over sets of trips, as for Steiner trees.
//!
//! A *plan* chooses the cell, or *site*, where each Bomb and Frost will be used. The search tries every plan,
//! and here each of those tools is one more trip that ends at its site. Hooks and throws move an item without
//! the player, which breaks the argument above, so this bound is not used on boards that have them.

mod matrix;
mod plan;
mod trees;
mod trip;

use teratrias_puzzle::Cell;

use self::matrix::DistanceMatrix;
pub(crate) use self::plan::plans;
use self::trees::Trees;
use self::trip::{Purpose, Trip};
use super::Heuristic;
use super::tables::Tables;
use crate::cost::{Cost, Work};
use crate::memory::Footprint;
use crate::relaxed::{Blasts, Cache};
use crate::space::{Lying, MapId, View};

pub(crate) struct Tour {
    matrices: Cache<(MapId, Blasts), DistanceMatrix>,
    trees: Trees,
    tables: Tables,
    work: Work,
}

impl Tour {
    pub(crate) fn new(cache_bytes: usize) -> Self {
        Self {
            matrices: Cache::new(cache_bytes / 2),
            trees: Trees::default(),
            tables: Tables::new(cache_bytes / 2),
            work: 0,
        }
    }

    fn evaluate_layout(&mut self, view: &View) {
        let key = (view.map, Blasts::of(view));
        let matrix = self.matrices.get_or_make(key, |(_, blasts)| {
            let matrix = DistanceMatrix::new(&view.terrain, blasts);
            self.work += matrix.work_to_build();
            matrix
        });
        let graph = &matrix.graph;
        let trip = |lying: &Lying| {
            let (start, purpose) = (graph.vertex(lying.cell), Purpose::of(lying.piece, graph)?);
            Some(Trip { start, purpose })
        };
        let trips: Vec<_> = view.lying.iter().filter_map(trip).collect();
        let held = view.held.and_then(|piece| Purpose::of(piece, graph));
        let costs = self.trees.costs(&matrix, &trips, held);
        self.tables.insert(view, graph, &costs);
    }
}

impl Heuristic for Tour {
    const IS_ADMISSIBLE: bool = true;

    fn estimate(&mut self, view: &View, player: Cell) -> Cost {
        let known = self.tables.get(view, player).or_else(|| {
            self.evaluate_layout(view);
            self.tables.get(view, player)
        });
        known.unwrap_or(0)
    }

    fn work(&self) -> Work {
        self.work + self.trees.work()
    }

    fn footprint(&self) -> usize {
        self.matrices.footprint() + self.trees.footprint() + self.tables.footprint()
    }
}
