//! The walking distance between every two spots.

use std::cell::OnceCell;

use teratrias_puzzle::{Grid, Terrain};

use super::errand::Purpose;
use crate::cost::{Cost, NEVER, Work, lower};
use crate::memory::Footprint;
use crate::relaxed::{Blasts, Edge, Graph, Spot};

/// Whether a row of costs counts from the start of the route, or to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Forward,
    Backward,
}

pub(super) struct Atlas {
    pub graph: Graph,
    /// One row for each starting spot.
    from: Vec<Cost>,
    /// One row for each goal.
    to: Vec<Cost>,
    jumps: OnceCell<Vec<Edge>>,
    boosts: OnceCell<Vec<Edge>>,
}

impl Atlas {
    pub(super) fn new(terrain: &Grid<Terrain>, blasts: &Blasts) -> Self {
        let graph = Graph::new(terrain, blasts);
        let spots = graph.len();
        let from = all_pairs(spots, graph.walks.edges());
        let mut to = Vec::with_capacity(from.len());
        for goal in 0..spots {
            to.extend(from.chunks_exact(spots).map(|row| row[goal]));
        }
        Self {
            graph,
            from,
            to,
            jumps: OnceCell::new(),
            boosts: OnceCell::new(),
        }
    }

    pub(super) fn work_to_build(&self) -> Work {
        2 * self.graph.work_to_build() + self.graph.len().pow(2) as Work / 40
    }

    /// The walks from `spot` going forward, or to it going backward.
    #[inline]
    pub(super) fn walks(&self, spot: Spot, way: Way) -> &[Cost] {
        let table = if way == Way::Forward {
            &self.from
        } else {
            &self.to
        };
        &table[spot.index() * self.graph.len()..][..self.graph.len()]
    }

    /// Lowers `costs` to `seeds` and a walk. `costs` must already allow for any walk.
    ///
    /// A seed that a walk from another one beats adds nothing, so few rows are ever read.
    pub(super) fn walk(&self, costs: &mut [Cost], seeds: &[Cost], way: Way) {
        let lowest = crate::cost::least(seeds.iter().copied());
        let spots = Spot::all(seeds.len()).zip(seeds);
        for (spot, &seed) in spots
            .clone()
            .find(|&(_, &seed)| seed == lowest)
            .into_iter()
            .chain(spots)
        {
            if seed < costs[spot.index()] {
                lower(costs, seed, self.walks(spot, way));
            }
        }
    }

    /// Lowers `costs` to `before`, the use of an item, and a walk.
    pub(super) fn spend(
        &self,
        costs: &mut [Cost],
        before: &[Cost],
        purpose: Purpose,
        way: Way,
        seeds: &mut [Cost],
    ) {
        let leaps = match purpose {
            Purpose::Bring(spot) => {
                return lower(costs, before[spot.index()], self.walks(spot, way));
            }
            Purpose::Jump => self.jumps.get_or_init(|| self.graph.jumps()),
            Purpose::Boost => self.boosts.get_or_init(|| self.graph.boosts()),
        };
        seeds.fill(NEVER);
        for leap in leaps {
            let (near, far) = if way == Way::Forward {
                (leap.from, leap.to)
            } else {
                (leap.to, leap.from)
            };
            let seed = &mut seeds[far.index()];
            *seed = (*seed).min(before[near.index()].saturating_add(leap.cost));
        }
        self.walk(costs, seeds, way);
    }
}

/// The walks from every spot, row by row.
///
/// A row is the least of its neighbours' rows, so sweeping up and down until nothing changes finds
/// them all, eight costs at a time. It takes about as many sweeps as a walk has turns.
fn all_pairs(spots: usize, edges: &[Edge]) -> Vec<Cost> {
    let mut table = vec![NEVER; spots * spots];
    let mut rows: Vec<_> = table.chunks_exact_mut(spots).collect();
    for (spot, row) in rows.iter_mut().enumerate() {
        row[spot] = 0;
    }
    // The sweep in which each row last changed: an edge to a row that has rested brings no news.
    let mut changed = vec![0; spots];
    for sweep in 1.. {
        let mut relax = |edge: &Edge| {
            let (from, to) = (edge.from.index(), edge.to.index());
            if changed[to] + 1 >= sweep
                && let Ok([row, onward]) = rows.get_disjoint_mut([from, to])
                && lowers(row, edge.cost, onward)
            {
                changed[from] = sweep;
            }
        };
        edges
            .iter()
            .filter(|edge| edge.to < edge.from)
            .for_each(&mut relax);
        edges
            .iter()
            .rev()
            .filter(|edge| edge.to > edge.from)
            .for_each(relax);
        if !changed.contains(&sweep) {
            break;
        }
    }
    table
}

/// Like [`lower`], and says whether anything changed.
fn lowers(costs: &mut [Cost], base: Cost, row: &[Cost]) -> bool {
    let mut gains = 0;
    for (cost, &step) in costs.iter_mut().zip(row) {
        let gain = cost.saturating_sub(base.saturating_add(step));
        *cost -= gain;
        gains |= gain;
    }
    gains != 0
}

impl Footprint for Atlas {
    fn footprint(&self) -> usize {
        3 * self.graph.footprint() + 2 * size_of_val(&self.from[..])
    }
}
