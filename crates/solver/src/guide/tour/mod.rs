//! A strong bound: the exact cost of the game on a relaxed board where items may share a cell.
//!
//! Items can be put down anywhere, but on a board that never changes some best route always has the
//! shape of a tree: whenever it puts an item down, it runs a loop of whole errands and comes back for
//! it. (Treat each item's whole way as one edge. The route's edges then fall into one open trail and
//! some circuits, and each circuit meets what came before it at a cell where its own hand is empty.)
//! The best such tree is found by dynamic programming over sets of errands, as for Steiner trees.
//!
//! A Bomb or a Frost takes part through a plan: the search tries every site for it, and here it is
//! one more errand that ends there. Hooks and throws move an item without the player, which breaks
//! the argument, so boards that have them do without this bound.

mod atlas;
mod errand;
mod plan;
mod trees;

use teratrias_puzzle::Cell;

use self::atlas::Atlas;
use self::errand::{Errand, Purpose};
pub(crate) use self::plan::plans;
use self::trees::Trees;
use super::tables::Tables;
use super::{Guide, Kind};
use crate::cost::{Cost, Work};
use crate::memory::Footprint;
use crate::relaxed::{Blasts, Cache};
use crate::space::{MapId, View};

/// The time for one layout triples with each errand.
const MOST_ERRANDS: usize = 9;

pub(crate) struct Tour {
    atlases: Cache<(MapId, Blasts), Atlas>,
    trees: Trees,
    tables: Tables,
    work: Work,
}

impl Tour {
    pub(crate) fn new(cache_bytes: usize) -> Self {
        Self {
            atlases: Cache::new(cache_bytes / 2),
            trees: Trees::default(),
            tables: Tables::new(cache_bytes / 2),
            work: 0,
        }
    }

    fn survey(&mut self, view: &View) {
        let atlas = self
            .atlases
            .get_or_make((view.map, Blasts::of(view)), |(_, blasts)| {
                let atlas = Atlas::new(&view.terrain, blasts);
                self.work += atlas.work_to_build();
                atlas
            });
        let graph = &atlas.graph;
        let errands: Vec<_> = view
            .lying
            .iter()
            .filter_map(|lying| {
                Some(Errand {
                    home: graph.spot(lying.cell),
                    purpose: Purpose::of(lying.piece, graph)?,
                })
            })
            .collect();
        let held = view.held.and_then(|piece| Purpose::of(piece, graph));
        let costs = self.trees.costs(&atlas, &errands, held);
        self.tables.insert(view, graph, &costs);
    }
}

impl Guide for Tour {
    const KIND: Kind = Kind::Bound;

    fn estimate(&mut self, view: &View, player: Cell) -> Cost {
        let known = self.tables.get(view, player).or_else(|| {
            self.survey(view);
            self.tables.get(view, player)
        });
        known.unwrap_or(0)
    }

    fn work(&self) -> Work {
        self.work + self.trees.work()
    }
}

impl Footprint for Tour {
    fn footprint(&self) -> usize {
        self.atlases.footprint() + self.trees.footprint() + self.tables.footprint()
    }
}
