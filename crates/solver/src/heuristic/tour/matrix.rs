//! The walking distance between every two vertices.

use std::cell::OnceCell;

use teratrias_puzzle::{Grid, Terrain};

use super::trip::Purpose;
use crate::cost::{Cost, NEVER, Work, lower};
use crate::memory::Footprint;
use crate::relaxed::{Blasts, Edge, Graph, Vertex};

/// Whether a row of costs counts from the start of the route, or to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TimeDirection {
    Forward,
    Backward,
}

pub(super) struct DistanceMatrix {
    pub graph: Graph,
    /// One row for each starting vertex.
    from: Vec<Cost>,
    /// One row for each goal.
    to: Vec<Cost>,
    jumps: OnceCell<Vec<Edge>>,
    boosts: OnceCell<Vec<Edge>>,
}

impl DistanceMatrix {
    pub(super) fn new(terrain: &Grid<Terrain>, blasts: &Blasts) -> Self {
        let graph = Graph::new(terrain, blasts);
        let vertices = graph.len();
        let from = all_pairs(vertices, graph.walks.edges());
        let mut to = Vec::with_capacity(from.len());
        for goal in 0..vertices {
            to.extend(from.chunks_exact(vertices).map(|row| row[goal]));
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

    /// The walks from `vertex` going forward, or to it going backward.
    #[inline]
    pub(super) fn walks(&self, vertex: Vertex, way: TimeDirection) -> &[Cost] {
        let table = match way {
            TimeDirection::Forward => &self.from,
            TimeDirection::Backward => &self.to,
        };
        &table[vertex.index() * self.graph.len()..][..self.graph.len()]
    }

    /// Lowers each of `costs` to the cheapest of `sources` plus the walk from there. `costs` must already include
    /// every walk between its own entries.
    ///
    /// A source that is reached more cheaply from another one adds nothing, so few rows are ever read.
    pub(super) fn walk(&self, costs: &mut [Cost], sources: &[Cost], way: TimeDirection) {
        let lowest = crate::cost::least(sources.iter().copied());
        let vertices = Vertex::all(sources.len()).zip(sources);
        let cheapest = vertices.clone().find(|&(_, &source)| source == lowest);
        for (vertex, &source) in cheapest.into_iter().chain(vertices) {
            if source < costs[vertex.index()] {
                lower(costs, source, self.walks(vertex, way));
            }
        }
    }

    /// Lowers each of `costs` to the cheapest sum of a cost in `before`, the use of an item, and a walk.
    pub(super) fn use_item(
        &self,
        costs: &mut [Cost],
        before: &[Cost],
        purpose: Purpose,
        way: TimeDirection,
        sources: &mut [Cost],
    ) {
        let tool_moves = match purpose {
            Purpose::Bring(vertex) => {
                return lower(costs, before[vertex.index()], self.walks(vertex, way));
            }
            Purpose::Jump => self.jumps.get_or_init(|| self.graph.jumps()),
            Purpose::Boost => self.boosts.get_or_init(|| self.graph.boosts()),
        };
        sources.fill(NEVER);
        for tool_move in tool_moves {
            let (near, far) = match way {
                TimeDirection::Forward => (tool_move.from, tool_move.to),
                TimeDirection::Backward => (tool_move.to, tool_move.from),
            };
            let source = &mut sources[far.index()];
            *source = (*source).min(before[near.index()].saturating_add(tool_move.cost));
        }
        self.walk(costs, sources, way);
    }
}

/// The walks from every vertex, row by row.
///
/// A row is the least of its neighbours' rows, so sweeping up and down until nothing changes finds
/// them all, eight costs at a time. It takes about as many sweeps as a walk has turns.
fn all_pairs(vertices: usize, edges: &[Edge]) -> Vec<Cost> {
    let mut table = vec![NEVER; vertices * vertices];
    let mut rows: Vec<_> = table.chunks_exact_mut(vertices).collect();
    for (vertex, row) in rows.iter_mut().enumerate() {
        row[vertex] = 0;
    }
    // The sweep in which each row last changed. An edge to a row that has not changed lately cannot lower
    // anything.
    let mut changed = vec![0; vertices];
    for sweep in 1.. {
        let relax = |edge: &Edge| {
            let (from, to) = (edge.from.index(), edge.to.index());
            if changed[to] + 1 >= sweep
                && let Ok([row, onward]) = rows.get_disjoint_mut([from, to])
                && lowers(row, edge.cost, onward)
            {
                changed[from] = sweep;
            }
        };
        let upward = edges.iter().filter(|edge| edge.to < edge.from);
        let downward = edges.iter().rev().filter(|edge| edge.to > edge.from);
        upward.chain(downward).for_each(relax);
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

impl Footprint for DistanceMatrix {
    fn footprint(&self) -> usize {
        3 * self.graph.footprint() + 2 * size_of_val(&self.from[..])
    }
}
