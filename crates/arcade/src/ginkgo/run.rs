//! The rules of a level in play.

use glam::Vec2;

use super::waves::Waves;
use super::{Coins, Leaf, LeafKind, Map, Order, Refusal, Rules, Tile, Tower, TowerKind};
use crate::{Run, Score, Ticks};

/// How a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The quota was destroyed.
    Won,
    /// No life is left.
    Lost,
}

/// Something to be seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A wave began.
    Wave,
    /// The tower on this tile attacked, along the line from its middle to that of a leaf.
    Beam(TowerKind, Tile, Vec2),
    /// A leaf was destroyed here, and paid its bounty.
    Destroyed(LeafKind, Vec2),
    /// A leaf reached the end, and cost a life.
    Escaped,
}

/// One level of Ginkgo Defense.
#[derive(Clone, Debug)]
pub struct GinkgoRun {
    map: Map,
    rules: Rules,
    coins: Coins,
    lives: u32,
    destroyed: u32,
    towers: Vec<Tower>,
    leaves: Vec<Leaf>,
    waves: Waves,
    ticks: Ticks,
    events: Vec<Event>,
}

impl GinkgoRun {
    /// Before the first wave.
    pub fn new(map: Map, rules: Rules) -> Self {
        Self {
            towers: map
                .towers
                .iter()
                .map(|&(tile, kind)| Tower::new(kind, tile))
                .collect(),
            map,
            rules,
            coins: rules.coins,
            lives: rules.lives,
            destroyed: 0,
            leaves: Vec::new(),
            waves: Waves::new(),
            ticks: 0,
            events: Vec::new(),
        }
    }

    /// The tower that an order would leave on its tile, if any, or why it would be refused.
    pub fn preview(&self, order: Order) -> Result<Option<Tower>, Refusal> {
        let standing = |tile| self.tower_at(tile).ok_or(Refusal::NoTower);
        let tower = match order {
            _ if self.is_over() => return Err(Refusal::NotNow),
            Order::CallWave => return self.countdown().map(|_| None).ok_or(Refusal::NotNow),
            Order::Sell(tile) => return standing(tile).map(|_| None),
            Order::Upgrade(tile) => standing(tile)?.upgraded().ok_or(Refusal::AtItsBest)?,
            Order::Build(_, tile) if !self.map.has(tile) => return Err(Refusal::OffMap),
            Order::Build(_, tile) if self.map.path.contains(&tile) => return Err(Refusal::OnPath),
            Order::Build(_, tile) if standing(tile).is_ok() => return Err(Refusal::Taken),
            Order::Build(kind, tile) => Tower::new(kind, tile),
        };
        match tower.price().saturating_sub(self.coins) {
            0 => Ok(Some(tower)),
            lacking => Err(Refusal::Short(lacking)),
        }
    }

    /// Carries out an order, between two ticks. One that is refused changes nothing.
    pub fn apply(&mut self, order: Order) -> Result<(), Refusal> {
        if let Some(bought) = self.preview(order)? {
            self.coins -= bought.price();
            self.towers.retain(|tower| tower.tile != bought.tile);
            self.towers.push(bought);
        } else if let Order::Sell(tile) = order {
            self.coins += self
                .towers
                .extract_if(.., |tower| tower.tile == tile)
                .map(|sold| sold.refund())
                .sum::<Coins>();
        } else {
            self.waves.call();
        }
        Ok(())
    }

    /// Advances one tick.
    pub fn step(&mut self) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        self.events.clear();
        let wave = self.waves.number;
        if let Some(kind) = self.waves.tick(&self.rules) {
            self.leaves
                .push(Leaf::new(kind, self.waves.health_factor, Vec2::ZERO));
        }
        self.events
            .extend((self.waves.number > wave).then_some(Event::Wave));
        self.leaves
            .iter_mut()
            .for_each(|leaf| leaf.drift(&self.map));
        for tower in &mut self.towers {
            self.events.extend(attack(tower, &mut self.leaves));
        }
        self.settle();
    }

    fn settle(&mut self) {
        let end = self.map.length();
        for leaf in self
            .leaves
            .extract_if(.., |leaf| leaf.health <= 0.0 || leaf.distance >= end)
        {
            if leaf.health <= 0.0 {
                self.destroyed += 1;
                self.coins += leaf.kind.bounty();
                self.events.push(Event::Destroyed(leaf.kind, leaf.at));
            } else if self.lives > 0 {
                self.lives -= 1;
                self.events.push(Event::Escaped);
            }
        }
    }

    /// `None` while it goes on.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.lives {
            0 => Some(Outcome::Lost),
            _ if self.destroyed >= self.map.quota => Some(Outcome::Won),
            _ => None,
        }
    }

    /// Three for a win with every life, two with half of them, and otherwise one. None without a win.
    pub fn stars(&self) -> u32 {
        let kept = [1, self.rules.lives.div_ceil(2), self.rules.lives]
            .map(|least| u32::from(self.lives >= least));
        if self.outcome() == Some(Outcome::Won) {
            kept.iter().sum()
        } else {
            0
        }
    }

    /// The level's map.
    pub const fn map(&self) -> &Map {
        &self.map
    }

    /// The coins that can be spent.
    pub const fn coins(&self) -> Coins {
        self.coins
    }

    /// The lives that are left.
    pub const fn lives(&self) -> u32 {
        self.lives
    }

    /// The towers on the map.
    pub fn towers(&self) -> &[Tower] {
        &self.towers
    }

    /// The tower on a tile.
    pub fn tower_at(&self, tile: Tile) -> Option<&Tower> {
        self.towers.iter().find(|tower| tower.tile == tile)
    }

    /// The leaves on the path.
    pub fn leaves(&self) -> &[Leaf] {
        &self.leaves
    }

    /// The number of the wave, counted from 1. It is 0 before the first.
    pub const fn wave(&self) -> u32 {
        self.waves.number
    }

    /// The groups of the next wave.
    pub fn coming(&self) -> &'static [LeafKind] {
        self.waves.coming()
    }

    /// The ticks until it starts, once the present wave has all entered.
    pub fn countdown(&self) -> Option<Ticks> {
        self.waves.countdown()
    }

    /// What happened in the latest tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}

/// A tower aims at the leaf that has come furthest. Coffee takes one that is not chilled first.
fn attack(tower: &mut Tower, leaves: &mut [Leaf]) -> Option<Event> {
    tower.rested = tower.rested.saturating_add(1);
    if !tower.is_ready() {
        return None;
    }
    let urgency = |leaf: &Leaf| {
        leaf.distance
            + if tower.kind == TowerKind::Coffee && leaf.chill == 0 {
                1e4
            } else {
                0.0
            }
    };
    let in_range = leaves
        .iter()
        .enumerate()
        .filter(|(_, leaf)| tower.reaches(leaf) && leaf.is_target());
    let (target, &Leaf { at, .. }) =
        in_range.max_by(|(_, one), (_, other)| urgency(one).total_cmp(&urgency(other)))?;
    for (index, leaf) in leaves.iter_mut().enumerate() {
        if index == target || leaf.at.distance(at) < tower.kind.splash() {
            leaf.take_damage(tower.kind, tower.damage());
        }
    }
    tower.rested = 0;
    Some(Event::Beam(tower.kind, tower.tile, at))
}

impl Run for GinkgoRun {
    fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// The leaves destroyed.
    fn score(&self) -> Score {
        self.destroyed
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
