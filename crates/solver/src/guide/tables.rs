//! A guide's figures for every cell, kept by layout.

use rustc_hash::FxHashMap;
use teratrias_puzzle::{Cell, Scene};

use crate::cost::{Cost, NEVER};
use crate::memory::Footprint;
use crate::relaxed::Graph;
use crate::space::{LayoutId, View};

/// For guides that work out a whole layout at once. Forgets everything when full.
pub(super) struct Tables {
    starts: FxHashMap<LayoutId, usize>,
    costs: Vec<Cost>,
    most_bytes: usize,
}

impl Tables {
    pub(super) fn new(most_bytes: usize) -> Self {
        Self {
            starts: FxHashMap::default(),
            costs: Vec::new(),
            most_bytes,
        }
    }

    #[inline]
    pub(super) fn get(&self, view: &View, cell: Cell) -> Option<Cost> {
        let start = self.starts.get(&view.layout)?;
        Some(self.costs[start + view.size().index(cell)])
    }

    /// Keeps `by_spot` as the figures of the layout in view.
    pub(super) fn insert(&mut self, view: &View, graph: &Graph, by_spot: &[Cost]) {
        if 2 * size_of_val(&self.costs[..]) > self.most_bytes {
            self.starts.clear();
            self.costs.clear();
        }
        self.starts.insert(view.layout, self.costs.len());
        let cost = |cell| {
            graph
                .spot_if_open(cell)
                .map_or(NEVER, |spot| by_spot[spot.index()])
        };
        self.costs.extend(view.size().cells().map(cost));
    }
}

impl Footprint for Tables {
    fn footprint(&self) -> usize {
        self.costs.footprint() + 2 * self.starts.capacity() * size_of::<(LayoutId, usize)>()
    }
}
