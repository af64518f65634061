//! The distances behind the relay bound, for one map and one kit of tools.

use std::cell::{Cell, OnceCell};

use teratrias_puzzle::{Item, Scene, Tool};

use crate::cost::{Cost, NEVER, Work, least};
use crate::guide::order::best_orders;
use crate::memory::Footprint;
use crate::relaxed::{Blasts, Edge, Graph, Roads, Spot};
use crate::space::{MapId, View};

/// All that a chart depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Kit {
    map: MapId,
    /// How many are left of each tool.
    tools: [u8; Tool::ALL.len()],
}

impl Kit {
    pub(super) fn of(view: &View) -> Self {
        let mut tools = [0; Tool::ALL.len()];
        for piece in view.pieces() {
            if let Item::Tool(tool) = piece.item {
                tools[tool as usize] += 1;
            }
        }
        Self {
            map: view.map,
            tools,
        }
    }

    fn count(self, tool: Tool) -> u8 {
        self.tools[tool as usize]
    }
}

/// What one key still costs, by spot.
pub(super) struct KeyCosts {
    /// The moves that it must spend in the hand or in the air.
    pub carrying: Vec<Cost>,
    /// The moves until it is in its hole, for a player who holds it.
    pub holding: Vec<Cost>,
    /// The same, for a player who has just spent a Hook to get it.
    pub hooked: Vec<Cost>,
    /// The moves from its hole over all the other holes.
    pub other_holes: Cost,
}

pub(super) struct Chart {
    pub graph: Graph,
    /// In the order of the graph's holes.
    pub keys: Vec<KeyCosts>,
    /// The uses of Jumps and Boosts, and how many of them a trip may take.
    leaps: Vec<Edge>,
    most_leaps: u8,
    roams: Vec<OnceCell<Vec<Cost>>>,
    work: Cell<Work>,
}

impl Chart {
    pub(super) fn new(view: &View, kit: Kit) -> Self {
        let graph = Graph::new(&view.terrain, &Blasts::of(view));
        let (jumps, boosts) = (kit.count(Tool::Jump), kit.count(Tool::Boost));
        let mut leaps = if jumps > 0 { graph.jumps() } else { Vec::new() };
        if boosts > 0 {
            leaps.extend(graph.boosts());
        }
        let mut chart = Self {
            keys: Vec::new(),
            leaps,
            most_leaps: jumps + boosts,
            roams: vec![OnceCell::new(); graph.len()],
            work: Cell::new(2 * graph.work_to_build()),
            graph,
        };
        chart.keys = chart.key_costs(view.can_throw(), kit.count(Tool::Hook));
        chart
    }

    /// The fewest moves between two spots, for a player who has every tool at hand.
    #[inline]
    pub(super) fn roam(&self, from: Spot, to: Spot) -> Cost {
        self.roams[to.index()].get_or_init(|| self.roams_to(to))[from.index()]
    }

    /// The work done since this was last asked.
    pub(super) fn take_work(&self) -> Work {
        self.work.take()
    }

    fn roams_to(&self, goal: Spot) -> Vec<Cost> {
        let mut costs = self.graph.walks.costs_to(goal);
        self.charge(1);
        for _ in 0..self.most_leaps {
            let before = costs.clone();
            for leap in &self.leaps {
                let cost = &mut costs[leap.from.index()];
                *cost = (*cost).min(leap.cost.saturating_add(before[leap.to.index()]));
            }
            if costs == before {
                break;
            }
            self.graph.walks.spread(&mut costs);
            self.charge(3);
        }
        costs
    }

    fn key_costs(&self, can_throw: bool, hooks: u8) -> Vec<KeyCosts> {
        let spots = Spot::all(self.graph.len());
        let lines: Vec<Vec<Spot>> = if can_throw || hooks > 0 {
            spots
                .clone()
                .map(|spot| self.graph.in_line(spot).collect())
                .collect()
        } else {
            Vec::new()
        };
        let with_throws = |cost: &dyn Fn(Spot, Spot) -> Cost| {
            let mut edges = self.graph.walks.edges().to_vec();
            for (from, line) in spots.clone().zip(&lines) {
                edges.extend(line.iter().map(|&to| Edge {
                    from,
                    to,
                    cost: cost(from, to),
                }));
            }
            self.charge(8);
            Roads::new(self.graph.len(), &edges)
        };
        // A throw is one move for the key, but the player must then go after it.
        let thrown = can_throw.then(|| {
            (
                with_throws(&|_, _| 1),
                with_throws(&|from, to| self.roam(from, to).saturating_add(1)),
            )
        });
        let walks = &self.graph.walks;
        let (carry_roads, hold_roads) = thrown
            .as_ref()
            .map_or((walks, walks), |(carry, hold)| (carry, hold));

        let holes = &self.graph.holes;
        let other_holes = best_orders(holes.len(), |from, to| {
            self.roam(holes[from].1, holes[to].1)
        });
        let key_costs = |(&(_, hole), other_holes): (&(_, Spot), Cost)| {
            let mut carrying = carry_roads.costs_to(hole);
            let mut holding = if can_throw {
                hold_roads.costs_to(hole)
            } else {
                carrying.clone()
            };
            let mut hooked = Vec::new();
            self.charge(if can_throw { 8 } else { 1 });
            for _ in 0..hooks {
                hooked.clone_from(&holding);
                let carrying_hooked = carrying.clone();
                for (spot, line) in spots.clone().zip(&lines) {
                    let pulled = least(line.iter().map(|cast| carrying_hooked[cast.index()]));
                    carrying[spot.index()] = carrying[spot.index()].min(pulled);

                    let fetch = |lies: Spot| {
                        let casts = lines[lies.index()].iter();
                        least(casts.map(|&cast| {
                            self.roam(spot, cast).saturating_add(hooked[cast.index()])
                        }))
                    };
                    let after_throw = if can_throw {
                        least(line.iter().map(|&lies| fetch(lies)))
                    } else {
                        NEVER
                    };
                    holding[spot.index()] = least([
                        hooked[spot.index()],
                        fetch(spot),
                        after_throw.saturating_add(1),
                    ]);
                }
                carry_roads.spread(&mut carrying);
                hold_roads.spread(&mut holding);
                self.charge(if can_throw { 100 } else { 10 });
                if holding == hooked && carrying == carrying_hooked {
                    break;
                }
            }
            KeyCosts {
                carrying,
                holding,
                hooked,
                other_holes,
            }
        };
        holes.iter().zip(other_holes).map(key_costs).collect()
    }

    fn charge(&self, spreads: Work) {
        self.work
            .update(|work| work + spreads * self.graph.work_to_spread());
    }
}

impl Footprint for Chart {
    /// As if every distance had been asked for.
    fn footprint(&self) -> usize {
        let rows = self.graph.len() + 3 * self.keys.len();
        let row = self.graph.len() * size_of::<Cost>() + size_of::<Vec<Cost>>();
        self.graph.footprint() + size_of_val(&self.leaps[..]) + rows * row
    }
}
