//! The distances behind the relay bound, for one map and one kit of tools.

use std::cell::{Cell, OnceCell};

use teratrias_puzzle::{Item, Scene, Tool};

use super::circuit::Touch;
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

/// What a key still costs from each spot, given some number of Hooks.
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

pub(super) struct Chart {
    pub graph: Graph,
    /// In the order of the graph's holes.
    pub keys: Vec<KeyCosts>,
    /// The uses of Jumps and Boosts, and how many of them a trip may take.
    leaps: Vec<Edge>,
    most_leaps: u8,
    /// Whether the player can come to rest on each spot. Most belts and much ice only pass them on.
    is_stop: Vec<bool>,
    roams: Vec<OnceCell<Vec<Cost>>>,
    casting_spots: Vec<OnceCell<Vec<Spot>>>,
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
        let mut is_stop = vec![false; graph.len()];
        for edge in graph.walks.edges().iter().chain(&leaps) {
            is_stop[edge.to.index()] = true;
        }
        let mut chart = Self {
            is_stop,
            casting_spots: vec![OnceCell::new(); graph.len()],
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

    /// Whether some move ends on `spot`. The chart's figures hold only for a player on such a spot.
    #[inline]
    pub(super) fn is_stop(&self, spot: Spot) -> bool {
        self.is_stop[spot.index()]
    }

    /// Where the player could stand to hook an item that lies on `spot`.
    #[inline]
    pub(super) fn casting_spots(&self, spot: Spot) -> &[Spot] {
        let stops = || {
            self.graph
                .in_line(spot)
                .filter(|cast| self.is_stop[cast.index()])
                .collect()
        };
        self.casting_spots[spot.index()].get_or_init(stops)
    }

    /// The fewest moves from anywhere that one key can be touched to anywhere that another can.
    #[inline]
    pub(super) fn leg(&self, from: Touch, to: Touch) -> Cost {
        let from_spot = |from: Spot| match to {
            Touch::Held => 0,
            Touch::On(to) => self.roam(from, to),
            Touch::InLine(to) => least(
                self.casting_spots(to)
                    .iter()
                    .chain([&to])
                    .map(|&to| self.roam(from, to)),
            ),
        };
        match from {
            Touch::Held => 0,
            Touch::On(from) => from_spot(from),
            Touch::InLine(from) => {
                let on_it = self.is_stop[from.index()].then_some(from);
                least(
                    self.casting_spots(from)
                        .iter()
                        .copied()
                        .chain(on_it)
                        .map(from_spot),
                )
            }
        }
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
        let with_throws = |cost: &dyn Fn(Spot, Spot) -> Cost| {
            let mut edges = self.graph.walks.edges().to_vec();
            for from in Spot::all(self.graph.len()).filter(|from| self.is_stop[from.index()]) {
                edges.extend(self.graph.in_line(from).map(|to| Edge {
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
            [
                with_throws(&|_, _| 1),
                with_throws(&|from, to| self.roam(from, to).saturating_add(1)),
            ]
        });
        let [carry_roads, hold_roads] = thrown
            .as_ref()
            .map_or([&self.graph.walks; 2], <[_; 2]>::each_ref);

        let holes = &self.graph.holes;
        let other_holes = best_orders(holes.len(), |from, to| {
            self.roam(holes[from].1, holes[to].1)
        });
        let key_costs = |(&(_, hole), other_holes): (&(_, Spot), Cost)| {
            let carrying = carry_roads.costs_to(hole);
            let holding = if can_throw {
                hold_roads.costs_to(hole)
            } else {
                carrying.clone()
            };
            self.charge(if can_throw { 8 } else { 1 });
            let plain = Delivery { carrying, holding };
            let (mut with_hooks, mut hooked) = (plain.clone(), Vec::new());
            for _ in 0..hooks {
                let mut next = self.after_one_pull(&with_hooks, can_throw);
                carry_roads.spread(&mut next.carrying);
                hold_roads.spread(&mut next.holding);
                self.charge(if can_throw { 100 } else { 10 });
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

    /// The costs if the key may first be put down or thrown, and then hooked, at once.
    fn after_one_pull(&self, then: &Delivery, can_throw: bool) -> Delivery {
        let spots = Spot::all(self.graph.len());
        let carrying = |spot: Spot| {
            least(
                self.casting_spots(spot)
                    .iter()
                    .chain([&spot])
                    .map(|at| then.carrying[at.index()]),
            )
        };
        let holding = |spot: Spot| {
            let fetch = |lies: Spot| {
                least(self.casting_spots(lies).iter().map(|&cast| {
                    self.roam(spot, cast)
                        .saturating_add(then.holding[cast.index()])
                }))
            };
            let may_throw = can_throw && self.is_stop[spot.index()];
            let after_throw = if may_throw {
                least(self.graph.in_line(spot).map(fetch))
            } else {
                NEVER
            };
            least([
                then.holding[spot.index()],
                fetch(spot),
                after_throw.saturating_add(1),
            ])
        };
        Delivery {
            carrying: spots.clone().map(carrying).collect(),
            holding: spots.map(holding).collect(),
        }
    }

    fn charge(&self, spreads: Work) {
        self.work
            .update(|work| work + spreads * self.graph.work_to_spread());
    }
}

impl Footprint for Chart {
    /// As if every distance had been asked for.
    fn footprint(&self) -> usize {
        let rows = self.graph.len() * 5 / 4 + 5 * self.keys.len();
        let row = self.graph.len() * size_of::<Cost>() + size_of::<Vec<Cost>>();
        self.graph.footprint() + size_of_val(&self.leaps[..]) + rows * row
    }
}
