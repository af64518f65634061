//! A quick bound that holds under every rule.
//!
//! It looks at one key at a time, and takes the most of three things that must all happen:
//! - the slowest key reaches its hole;
//! - some key reaches its hole first, and the player then stands on every other hole;
//! - every key is carried its whole way, and no move carries two.

mod chart;

use std::rc::Rc;

use teratrias_puzzle::{Cell, Tool};

use self::chart::{Chart, Kit};
use super::{Guide, Kind};
use crate::cost::{Cost, NEVER, Work, least};
use crate::memory::Footprint;
use crate::relaxed::{Cache, Spot};
use crate::space::{LayoutId, View};
use crate::task::Goal;

/// One way to begin on a key: go to `via`, with at least `then` still to pay.
#[derive(Clone, Copy)]
struct Approach {
    via: Spot,
    then: Cost,
}

/// One key of a layout.
struct Errand {
    /// The key's place in the chart.
    key: usize,
    /// Its approaches among those of the layout; none if it is in the hand.
    approaches: std::ops::Range<usize>,
}

pub(crate) struct Relay {
    goal: Goal,
    charts: Cache<Kit, Chart>,
    /// What the fields below describe.
    current: Option<(LayoutId, Kit, Rc<Chart>)>,
    errands: Vec<Errand>,
    approaches: Vec<Approach>,
    /// The moves that the lying keys must spend in the hand or in the air.
    carrying: Cost,
    work: Work,
}

impl Relay {
    pub(crate) fn new(goal: Goal, cache_bytes: usize) -> Self {
        let (errands, approaches) = Default::default();
        Self {
            goal,
            charts: Cache::new(cache_bytes),
            current: None,
            errands,
            approaches,
            carrying: 0,
            work: 0,
        }
    }

    fn prepare(&mut self, view: &View) {
        let kit = Kit::of(view);
        let chart = match self.current.take() {
            Some((_, last, chart)) if last == kit => chart,
            _ => self.charts.get_or_make(kit, |&kit| Chart::new(view, kit)),
        };
        self.errands.clear();
        self.approaches.clear();
        self.carrying = 0;
        for (key, &(letter, _)) in chart.graph.holes.iter().enumerate() {
            let first = self.approaches.len();
            if let Some(lying) = view
                .lying
                .iter()
                .find(|lying| lying.piece.key() == Some(letter))
            {
                let spot = chart.graph.spot(lying.cell);
                self.carrying = self
                    .carrying
                    .saturating_add(chart.keys[key].carrying[spot.index()]);
                self.list_approaches(view, &chart, key, spot);
            }
            self.errands.push(Errand {
                key,
                approaches: first..self.approaches.len(),
            });
        }
        self.work += 1 + chart.take_work();
        self.current = Some((view.layout, kit, chart));
    }

    fn list_approaches(&mut self, view: &View, chart: &Chart, key: usize, at: Spot) {
        let costs = &chart.keys[key];
        self.approaches.push(Approach {
            via: at,
            then: costs.holding[at.index()],
        });
        let casts = || {
            chart.graph.in_line(at).map(|via| Approach {
                via,
                then: costs.hooked[via.index()],
            })
        };
        if view.held.is_some_and(|piece| piece.is(Tool::Hook)) {
            self.approaches.extend(casts());
            return;
        }
        for hook in view.lying.iter().filter(|lying| lying.piece.is(Tool::Hook)) {
            let via = chart.graph.spot(hook.cell);
            let then =
                least(casts().map(|cast| chart.roam(via, cast.via).saturating_add(cast.then)));
            self.approaches.push(Approach { via, then });
        }
    }
}

impl Guide for Relay {
    const KIND: Kind = Kind::Bound;

    fn estimate(&mut self, view: &View, player: Cell) -> Cost {
        if self
            .current
            .as_ref()
            .is_none_or(|current| current.0 != view.layout)
        {
            self.prepare(view);
        }
        let Some((_, _, chart)) = &self.current else {
            return 0;
        };
        let player = chart.graph.spot(player);
        let (mut quickest, mut slowest, mut round) = (NEVER, 0, NEVER);
        let (mut carrying, mut nearest) = (self.carrying, NEVER);
        for errand in &self.errands {
            let costs = &chart.keys[errand.key];
            let mut delivery = NEVER;
            if errand.approaches.is_empty() {
                delivery = costs.holding[player.index()];
                carrying = carrying.saturating_add(costs.carrying[player.index()]);
                nearest = 0;
            }
            for approach in &self.approaches[errand.approaches.clone()] {
                let walk = chart.roam(player, approach.via);
                nearest = nearest.min(walk);
                delivery = delivery.min(walk.saturating_add(approach.then));
            }
            quickest = quickest.min(delivery);
            slowest = slowest.max(delivery);
            round = round.min(delivery.saturating_add(costs.other_holes));
        }
        match self.goal {
            Goal::Win => slowest.max(round).max(carrying.saturating_add(nearest)),
            Goal::FillHole => quickest,
            Goal::HoldKey => nearest,
        }
    }

    fn work(&self) -> Work {
        self.work
    }
}

impl Footprint for Relay {
    fn footprint(&self) -> usize {
        self.charts.footprint()
    }
}
