//! A guess that finds good routes early: what it would cost to finish on foot from here.
//!
//! It is exact for a player who uses no more tools and puts nothing down. So a search by it has that
//! route at once, and then dives wherever a tool has just made the rest of the walk shorter.

use std::cell::OnceCell;

use teratrias_puzzle::Cell;

use super::order::best_orders;
use super::tables::Tables;
use super::{Guide, Kind, Relay};
use crate::cost::{Cost, NEVER, Work, lower};
use crate::memory::Footprint;
use crate::relaxed::{Blasts, Cache, Graph, Spot};
use crate::space::{MapId, View};
use crate::task::Goal;

/// Where walking cannot finish, the relay bound stands in, weighted to make the search greedy.
const STRANDED_WEIGHT: Cost = 3;

/// Added for each key that walking cannot deliver, so that freeing one counts as progress.
const STRANDED_PENALTY: Cost = 12;

/// Walking distances on one map.
struct Walks {
    graph: Graph,
    columns: Vec<OnceCell<Vec<Cost>>>,
}

impl Walks {
    fn to(&self, goal: Spot) -> &[Cost] {
        self.columns[goal.index()].get_or_init(|| self.graph.walks.costs_to(goal))
    }
}

impl Footprint for Walks {
    fn footprint(&self) -> usize {
        self.graph.footprint()
            + self.graph.len() * (self.graph.len() * size_of::<Cost>() + size_of::<Vec<Cost>>())
    }
}

/// A key's way from where it lies to its hole.
#[derive(Clone, Copy)]
struct Trip {
    key: Spot,
    hole: Spot,
    cost: Cost,
}

pub(crate) struct Scout {
    maps: Cache<MapId, Walks>,
    on_foot: Tables,
    relay: Relay,
    work: Work,
}

impl Scout {
    pub(crate) fn new(cache_bytes: usize) -> Self {
        let share = cache_bytes / 3;
        Self {
            maps: Cache::new(share),
            on_foot: Tables::new(share),
            relay: Relay::new(Goal::Win, share),
            work: 0,
        }
    }

    fn survey(&mut self, view: &View) {
        let walks = self.maps.get_or_make(view.map, |_| {
            let graph = Graph::new(&view.terrain, &Blasts::default());
            self.work +=
                graph.work_to_build() + 2 * graph.holes.len() as Work * graph.work_to_spread();
            Walks {
                columns: vec![OnceCell::new(); graph.len()],
                graph,
            }
        });
        let graph = &walks.graph;
        let trip = |cell, letter| {
            let (key, hole) = (graph.spot(cell), graph.hole(letter)?);
            Some(Trip {
                key,
                hole,
                cost: walks.to(hole)[key.index()],
            })
        };
        let trips: Vec<_> = view
            .lying
            .iter()
            .filter_map(|lying| trip(lying.cell, lying.piece.key()?))
            .collect();
        let leg = |from: usize, to: usize| {
            walks.to(trips[to].key)[trips[from].hole.index()].saturating_add(trips[to].cost)
        };

        let mut costs = vec![if trips.is_empty() { 0 } else { NEVER }; graph.len()];
        for (first, rest) in trips.iter().zip(best_orders(trips.len(), leg)) {
            lower(
                &mut costs,
                first.cost.saturating_add(rest),
                walks.to(first.key),
            );
        }
        if let Some(hole) = view.held.and_then(|piece| graph.hole(piece.key()?)) {
            let rest = costs[hole.index()];
            costs.fill(NEVER);
            lower(&mut costs, rest, walks.to(hole));
        }
        self.on_foot.insert(view, graph, &costs);
        self.work +=
            4 + graph.work_to_spread() / 2 + (trips.len().pow(2) << trips.len()) as Work / 200;
    }
}

impl Guide for Scout {
    const KIND: Kind = Kind::Guess;

    fn estimate(&mut self, view: &View, player: Cell) -> Cost {
        let on_foot = self.on_foot.get(view, player).or_else(|| {
            self.survey(view);
            self.on_foot.get(view, player)
        });
        on_foot.filter(|&cost| cost != NEVER).unwrap_or_else(|| {
            let keys = view.pieces().filter_map(|piece| piece.key()).count() as Cost;
            match self.relay.estimate(view, player) {
                NEVER => NEVER,
                bound => bound
                    .saturating_mul(STRANDED_WEIGHT)
                    .saturating_add(keys * STRANDED_PENALTY)
                    .min(NEVER - 1),
            }
        })
    }

    fn work(&self) -> Work {
        self.work + self.relay.work()
    }
}

impl Footprint for Scout {
    fn footprint(&self) -> usize {
        self.maps.footprint() + self.on_foot.footprint() + self.relay.footprint()
    }
}
