//! A quick bound that holds under every rule.
//!
//! It takes the most of several things that must all happen:
//! - the slowest key reaches its hole;
//! - some key reaches its hole first, and the player then stands on every other hole;
//! - the player gets at every key, and only later stands on its hole;
//! - every key is carried its whole way, and no move carries two.
//!
//! A key that only a Hook can fetch takes one for itself, and leaves fewer for the rest.

mod chart;
mod circuit;

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use teratrias_puzzle::{Cell, Tool};

use self::chart::{Chart, Kit};
use self::circuit::{MOST_KEYS, Touch};
use super::{Guide, Kind};
use crate::cost::{Cost, NEVER, Work, least};
use crate::memory::Footprint;
use crate::relaxed::{Cache, Spot};
use crate::space::{LayoutId, View};
use crate::task::Goal;

/// One way to hook a key: go to `via`, with at least `then` still to pay.
#[derive(Clone, Copy)]
struct Cast {
    via: Spot,
    then: Cost,
}

/// One key of a layout. They come in the order of the chart's.
struct Errand {
    /// `None` for the key in the hand.
    lies: Option<Spot>,
    /// Its casts among those of the layout.
    casts: Range<usize>,
}

type Touches = [Touch; MOST_KEYS];

const CIRCUIT_BYTES: usize = 2 * size_of::<((Kit, Touches), [Cost; MOST_KEYS])>();

pub(crate) struct Relay {
    goal: Goal,
    charts: Cache<Kit, Chart>,
    circuits: FxHashMap<(Kit, Touches), [Cost; MOST_KEYS]>,
    most_circuits: usize,
    /// What the fields below describe.
    current: Option<(LayoutId, Kit, Rc<Chart>)>,
    errands: Vec<Errand>,
    casts: Vec<Cast>,
    /// Where each Hook lies; `None` for the one in the hand.
    hooks: Vec<Option<Spot>>,
    work: Work,
}

impl Relay {
    pub(crate) fn new(goal: Goal, cache_bytes: usize) -> Self {
        Self {
            goal,
            charts: Cache::new(cache_bytes / 2),
            circuits: FxHashMap::default(),
            most_circuits: cache_bytes / 2 / CIRCUIT_BYTES,
            current: None,
            errands: Vec::new(),
            casts: Vec::new(),
            hooks: Vec::new(),
            work: 0,
        }
    }

    fn prepare(&mut self, view: &View) {
        let kit = Kit::of(view);
        let chart = match self.current.take() {
            Some((_, last, chart)) if last == kit => chart,
            _ => self.charts.get_or_make(kit, |&kit| Chart::new(view, kit)),
        };
        let lying_hooks = view.lying.iter().filter(|lying| lying.piece.is(Tool::Hook));
        self.hooks.clear();
        self.hooks
            .extend(view.held.filter(|piece| piece.is(Tool::Hook)).map(|_| None));
        self.hooks
            .extend(lying_hooks.map(|hook| Some(chart.graph.spot(hook.cell))));

        self.errands.clear();
        self.casts.clear();
        for (&(letter, _), costs) in chart.graph.holes.iter().zip(&chart.keys) {
            let lying = view
                .lying
                .iter()
                .find(|lying| lying.piece.key() == Some(letter));
            let (lies, first) = (
                lying.map(|lying| chart.graph.spot(lying.cell)),
                self.casts.len(),
            );
            if let Some(lies) = lies {
                let direct = || {
                    chart.casting_spots(lies).iter().map(|&via| Cast {
                        via,
                        then: costs.hooked[via.index()],
                    })
                };
                for &hook in &self.hooks {
                    let Some(via) = hook else {
                        self.casts.extend(direct());
                        break;
                    };
                    let then = least(
                        direct().map(|cast| chart.roam(via, cast.via).saturating_add(cast.then)),
                    );
                    self.casts.push(Cast { via, then });
                }
            }
            self.errands.push(Errand {
                lies,
                casts: first..self.casts.len(),
            });
        }
        self.work += 1 + chart.take_work();
        self.current = Some((view.layout, kit, chart));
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
        let Some((_, kit, chart)) = &self.current else {
            return 0;
        };
        let player = chart.graph.spot(player);
        // As on ice that has just frozen underfoot. The next move leads to a stop.
        if !chart.is_stop(player) {
            return 0;
        }
        let reach = |lies: Option<Spot>| lies.map_or(0, |lies| chart.roam(player, lies));
        let keys = || self.errands.iter().zip(&chart.keys);
        let by_hand = |errand: &Errand, holding: &[Cost]| {
            reach(errand.lies).saturating_add(holding[errand.lies.unwrap_or(player).index()])
        };

        // A Hook out of reach adds nothing, since getting it would spend another.
        let hooks = self
            .hooks
            .iter()
            .filter(|&&hook| reach(hook) != NEVER)
            .count();
        let hooks_needed = keys()
            .filter(|(errand, costs)| by_hand(errand, &costs.plain.holding) == NEVER)
            .count();
        let must_share = self.goal == Goal::Win;
        if must_share && hooks_needed > hooks {
            return NEVER;
        }

        let (mut quickest, mut slowest, mut round, mut nearest) = (NEVER, 0, NEVER, NEVER);
        let (mut carrying, mut touches): (Cost, _) = (0, Touches::default());
        for (key, (errand, costs)) in keys().enumerate() {
            let mut delivery = by_hand(errand, &costs.plain.holding);
            let may_hook = hooks > 0 && (!must_share || hooks > hooks_needed || delivery == NEVER);
            if may_hook {
                let cast = |cast: &Cast| chart.roam(player, cast.via).saturating_add(cast.then);
                delivery = by_hand(errand, &costs.with_hooks.holding)
                    .min(least(self.casts[errand.casts.clone()].iter().map(cast)));
            }
            let touch = errand.lies.map_or(
                Touch::Held,
                if may_hook { Touch::InLine } else { Touch::On },
            );
            let tables = if may_hook {
                &costs.with_hooks
            } else {
                &costs.plain
            };

            quickest = quickest.min(delivery);
            slowest = slowest.max(delivery);
            round = round.min(delivery.saturating_add(costs.other_holes));
            nearest = nearest.min(chart.leg(Touch::On(player), touch));
            carrying =
                carrying.saturating_add(tables.carrying[errand.lies.unwrap_or(player).index()]);
            if let Some(slot) = touches.get_mut(key) {
                *slot = touch;
            }
        }
        let bound = match self.goal {
            Goal::Win => slowest.max(round).max(carrying.saturating_add(nearest)),
            Goal::FillHole => return quickest,
            Goal::HoldKey => return nearest,
        };
        if bound == NEVER || !(2..=MOST_KEYS).contains(&self.errands.len()) {
            return bound;
        }

        if self.circuits.len() >= self.most_circuits {
            self.circuits.clear();
        }
        let calls = || {
            touches
                .into_iter()
                .zip(chart.graph.holes.iter().map(|hole| hole.1))
        };
        let rests = self.circuits.entry((*kit, touches)).or_insert_with(|| {
            self.work += 3_u64.pow(self.errands.len() as u32) / 10;
            circuit::after_first_calls(&calls().collect::<Vec<_>>(), |from, to| chart.leg(from, to))
        });
        let first_calls = calls().map(|(key, hole)| {
            if key == Touch::Held {
                Touch::On(hole)
            } else {
                key
            }
        });
        bound.max(least(first_calls.zip(*rests).map(|(call, rest)| {
            chart.leg(Touch::On(player), call).saturating_add(rest)
        })))
    }

    fn work(&self) -> Work {
        self.work
    }
}

impl Footprint for Relay {
    fn footprint(&self) -> usize {
        self.charts.footprint() + self.circuits.capacity() * CIRCUIT_BYTES
    }
}
