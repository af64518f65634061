//! Shortest paths over a list of edges.

use super::Spot;
use crate::cost::{Cost, NEVER};
use crate::memory::Footprint;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub from: Spot,
    pub to: Spot,
    pub cost: Cost,
}

/// Edges filed by where they arrive, since costs are worked out backward from a goal.
pub(crate) struct Roads {
    /// Where the edges into each spot begin, and one more for the end.
    starts: Vec<u32>,
    edges: Vec<Edge>,
}

impl Roads {
    pub(crate) fn new(spots: usize, edges: &[Edge]) -> Self {
        let mut starts = vec![0; spots + 1];
        for edge in edges {
            starts[edge.to.index()] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut filed = edges.to_vec();
        for &edge in edges {
            let start = &mut starts[edge.to.index()];
            *start -= 1;
            filed[*start as usize] = edge;
        }
        Self {
            starts,
            edges: filed,
        }
    }

    pub(crate) fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The cost from every spot to `goal`.
    pub(crate) fn costs_to(&self, goal: Spot) -> Vec<Cost> {
        let mut costs = vec![NEVER; self.starts.len() - 1];
        costs[goal.index()] = 0;
        self.spread_from(vec![goal], &mut costs);
        costs
    }

    /// Lowers each spot's cost to that of going to another spot and paying there.
    pub(crate) fn spread(&self, costs: &mut [Cost]) {
        let mut seeds: Vec<_> = Spot::all(costs.len())
            .filter(|spot| costs[spot.index()] != NEVER)
            .collect();
        seeds.sort_unstable_by_key(|spot| costs[spot.index()]);
        self.spread_from(seeds, costs);
    }

    /// Nearly all edges cost 1, so a plain queue seldom visits a spot twice.
    fn spread_from(&self, mut queue: Vec<Spot>, costs: &mut [Cost]) {
        queue.reserve(costs.len());
        let mut next = 0;
        while let Some(spot) = queue.get(next).map(|spot| spot.index()) {
            next += 1;
            for edge in &self.edges[self.starts[spot] as usize..self.starts[spot + 1] as usize] {
                let cost = costs[spot].saturating_add(edge.cost);
                if cost < costs[edge.from.index()] {
                    costs[edge.from.index()] = cost;
                    queue.push(edge.from);
                }
            }
        }
    }
}

impl Footprint for Roads {
    fn footprint(&self) -> usize {
        size_of_val(&self.starts[..]) + size_of_val(&self.edges[..])
    }
}
