//! The distances that the delivery bound uses, for one map and one set of tools.

use std::cell::{Cell, OnceCell};

use teratrias_puzzle::{Item, Scene, Tool};

use super::visits::Visit;
use crate::cost::{Cost, Work, least};
use crate::heuristic::order::best_orders;
use crate::memory::Footprint;
use crate::relaxed::{Blasts, Edge, Graph, IncomingEdges, Vertex};
use crate::space::{MapId, View};

/// Everything that [`Distances`] depends on, and so the key of its cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct MapAndTools {
    map: MapId,
    /// How many are left of each tool.
    tools: [u8; Tool::ALL.len()],
}

impl MapAndTools {
    pub(super) fn of(view: &View) -> Self {
        let (map, mut tools) = (view.map, [0; Tool::ALL.len()]);
        for piece in view.pieces() {
            if let Item::Tool(tool) = piece.item {
                tools[tool as usize] += 1;
            }
        }
        Self { map, tools }
    }

    fn count(self, tool: Tool) -> u8 {
        self.tools[tool as usize]
    }
}

/// What a key still costs from each vertex, given some number of Hooks.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Delivery {
    /// The moves that it must spend in the hand or in the air.
    pub carrying: Vec<Cost>,
    /// The moves until it is in its hole, for a player who holds it.
    pub holding: Vec<Cost>,
}

pub(super) struct KeyCosts {
    /// With no Hook.
    pub plain: Delivery,
    /// With every Hook.
    pub with_hooks: Delivery,
    /// The moves until it is in its hole, for a player who has just spent a Hook to get it.
    pub hooked: Vec<Cost>,
    /// The moves from its hole over all the other holes.
    pub other_holes: Cost,
}

pub(super) struct Distances {
    pub graph: Graph,
    /// In the order of the graph's holes.
    pub keys: Vec<KeyCosts>,
    /// Every possible use of a Jump or Boost, and how many of them one path may include.
    tool_moves: Vec<Edge>,
    most_tool_moves: u8,
    /// Whether a move can end on each vertex. Most belts and much ice only pass the player on.
    is_stop: Vec<bool>,
    columns: Vec<OnceCell<Vec<Cost>>>,
    hook_vertices: Vec<OnceCell<Vec<Vertex>>>,
    work: Cell<Work>,
}

impl Distances {
    pub(super) fn new(view: &View, map_and_tools: MapAndTools) -> Self {
        let graph = Graph::new(&view.terrain, &Blasts::of(view));
        let [jumps, boosts] = [Tool::Jump, Tool::Boost].map(|tool| map_and_tools.count(tool));
        let mut tool_moves = if jumps > 0 { graph.jumps() } else { Vec::new() };
        if boosts > 0 {
            tool_moves.extend(graph.boosts());
        }
        let mut is_stop = vec![false; graph.len()];
        for edge in graph.walks.edges().iter().chain(&tool_moves) {
            is_stop[edge.to.index()] = true;
        }
        let mut distances = Self {
            is_stop,
            hook_vertices: vec![OnceCell::new(); graph.len()],
            keys: Vec::new(),
            tool_moves,
            most_tool_moves: jumps + boosts,
            columns: vec![OnceCell::new(); graph.len()],
            work: Cell::new(2 * graph.work_to_build()),
            graph,
        };
        distances.keys = distances.key_costs(view.can_throw(), map_and_tools.count(Tool::Hook));
        distances
    }

    /// The fewest moves between two vertices, for a player who has every tool at hand.
    #[inline]
    pub(super) fn distance(&self, from: Vertex, to: Vertex) -> Cost {
        self.columns[to.index()].get_or_init(|| self.distances_to(to))[from.index()]
    }

    /// Whether some move ends on `vertex`. The distances hold only for a player on such a vertex.
    #[inline]
    pub(super) fn is_stop(&self, vertex: Vertex) -> bool {
        self.is_stop[vertex.index()]
    }

    /// Where the player could stand to hook an item that lies on `vertex`.
    #[inline]
    pub(super) fn hook_vertices(&self, vertex: Vertex) -> &[Vertex] {
        let stops = || {
            self.graph
                .in_line(vertex)
                .filter(|&from| self.is_stop(from))
        };
        self.hook_vertices[vertex.index()].get_or_init(|| stops().collect())
    }

    /// The least `cost` of the places from which an item on `vertex` can be picked up or hooked.
    #[inline]
    fn least_in_line(&self, vertex: Vertex, cost: impl Fn(Vertex) -> Cost) -> Cost {
        least(self.hook_vertices(vertex).iter().map(|&at| cost(at))).min(cost(vertex))
    }

    /// The fewest moves from any place where one visit can be made to any place where the other can.
    #[inline]
    pub(super) fn leg(&self, from: Visit, to: Visit) -> Cost {
        let from_vertex = |from: Vertex| match to {
            Visit::Held => 0,
            Visit::On(to) => self.distance(from, to),
            Visit::InLine(to) => self.least_in_line(to, |to| self.distance(from, to)),
        };
        match from {
            Visit::Held => 0,
            Visit::On(from) => from_vertex(from),
            Visit::InLine(from) => {
                let on_it = self.is_stop(from).then_some(from);
                let hooking = self.hook_vertices(from).iter().copied();
                least(hooking.chain(on_it).map(from_vertex))
            }
        }
    }

    /// The work done since this was last asked.
    pub(super) fn take_work(&self) -> Work {
        self.work.take()
    }

    fn distances_to(&self, goal: Vertex) -> Vec<Cost> {
        let mut costs = self.graph.walks.costs_to(goal);
        self.count_work(1);
        for _ in 0..self.most_tool_moves {
            let before = costs.clone();
            for tool_move in &self.tool_moves {
                let cost = &mut costs[tool_move.from.index()];
                *cost = (*cost).min(tool_move.cost.saturating_add(before[tool_move.to.index()]));
            }
            if costs == before {
                break;
            }
            self.graph.walks.propagate(&mut costs);
            self.count_work(3);
        }
        costs
    }

    fn key_costs(&self, can_throw: bool, hooks: u8) -> Vec<KeyCosts> {
        let with_throws = |cost: &dyn Fn(Vertex, Vertex) -> Cost| {
            let mut edges = self.graph.walks.edges().to_vec();
            for from in Vertex::all(self.graph.len()).filter(|from| self.is_stop[from.index()]) {
                edges.extend(self.graph.in_line(from).map(|to| Edge {
                    from,
                    to,
                    cost: cost(from, to),
                }));
            }
            self.count_work(8);
            IncomingEdges::new(self.graph.len(), &edges)
        };
        // A throw is one move for the key, but the player must then go after it.
        let thrown = can_throw.then(|| {
            [
                with_throws(&|_, _| 1),
                with_throws(&|from, to| self.distance(from, to).saturating_add(1)),
            ]
        });
        let [carry_edges, hold_edges] = thrown
            .as_ref()
            .map_or([&self.graph.walks; 2], <[_; 2]>::each_ref);

        let holes = &self.graph.holes;
        let other_holes = best_orders(holes.len(), |from, to| {
            self.distance(holes[from].1, holes[to].1)
        });
        let key_costs = |(&(_, hole), other_holes): (&(_, Vertex), Cost)| {
            let carrying = carry_edges.costs_to(hole);
            let holding = if can_throw {
                hold_edges.costs_to(hole)
            } else {
                carrying.clone()
            };
            self.count_work(if can_throw { 8 } else { 1 });
            let plain = Delivery { carrying, holding };
            let (mut with_hooks, mut hooked) = (plain.clone(), Vec::new());
            for _ in 0..hooks {
                let mut next = self.with_one_more_hook(&with_hooks, can_throw);
                carry_edges.propagate(&mut next.carrying);
                hold_edges.propagate(&mut next.holding);
                self.count_work(if can_throw { 100 } else { 10 });
                let has_helped = next != with_hooks;
                hooked = std::mem::replace(&mut with_hooks, next).holding;
                if !has_helped {
                    break;
                }
            }
            KeyCosts {
                plain,
                with_hooks,
                hooked,
                other_holes,
            }
        };
        holes.iter().zip(other_holes).map(key_costs).collect()
    }

    /// The costs with one more Hook: the key may first be put down or thrown, and then hooked.
    fn with_one_more_hook(&self, then: &Delivery, can_throw: bool) -> Delivery {
        let vertices = Vertex::all(self.graph.len());
        let carrying = |vertex| self.least_in_line(vertex, |at| then.carrying[at.index()]);
        let holding = |vertex: Vertex| {
            let fetch = |lies: Vertex| {
                least(self.hook_vertices(lies).iter().map(|&hook_from| {
                    self.distance(vertex, hook_from)
                        .saturating_add(then.holding[hook_from.index()])
                }))
            };
            let mut cost = then.holding[vertex.index()].min(fetch(vertex));
            if can_throw && self.is_stop(vertex) {
                let after_throw = least(self.graph.in_line(vertex).map(fetch));
                cost = cost.min(after_throw.saturating_add(1));
            }
            cost
        };
        Delivery {
            carrying: vertices.clone().map(carrying).collect(),
            holding: vertices.map(holding).collect(),
        }
    }

    fn count_work(&self, propagations: Work) {
        self.work
            .update(|work| work + propagations * self.graph.work_to_propagate());
    }
}

impl Footprint for Distances {
    /// Counts every distance, whether or not it has been computed yet.
    fn footprint(&self) -> usize {
        let rows = self.graph.len() * 5 / 4 + 5 * self.keys.len();
        let row = self.graph.len() * size_of::<Cost>() + size_of::<Vec<Cost>>();
        self.graph.footprint() + size_of_val(&self.tool_moves[..]) + rows * row
    }
}
