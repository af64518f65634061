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
    /// The level's map.
    pub map: Map,
    rules: Rules,
    /// The coins that can be spent.
    pub coins: Coins,
    /// The lives that are left.
    pub lives: u32,
    destroyed: u32,
    /// The towers on the map.
    pub towers: Vec<Tower>,
    /// The leaves on the path.
    pub leaves: Vec<Leaf>,
    /// What comes, and when.
    pub waves: Waves,
    ticks: Ticks,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
}

impl GinkgoRun {
    /// Before the first wave.
    pub fn new(map: Map, rules: Rules) -> Self {
        let build = |&(tile, kind)| Tower::new(kind, tile);
        Self {
            towers: map.towers.iter().map(build).collect(),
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
            Order::CallWave => return self.waves.countdown().map(|_| None).ok_or(Refusal::NotNow),
            Order::Sell(tile) => return standing(tile).map(|_| None),
            Order::Upgrade(tile) => standing(tile)?.upgraded().ok_or(Refusal::AtItsBest)?,
            Order::Build(_, tile) if !self.map.has(tile) => return Err(Refusal::OffMap),
            Order::Build(_, tile) if self.map.path.contains(&tile) => return Err(Refusal::OnPath),
            Order::Build(_, tile) if standing(tile).is_ok() => return Err(Refusal::Taken),
            Order::Build(kind, tile) => Tower::new(kind, tile),
        };
        match tower.tier().price.saturating_sub(self.coins) {
            0 => Ok(Some(tower)),
            lacking => Err(Refusal::Short(lacking)),
        }
    }

    /// Carries out an order, between two ticks. One that is refused changes nothing.
    pub fn apply(&mut self, order: Order) -> Result<(), Refusal> {
        if let Some(bought) = self.preview(order)? {
            self.coins -= bought.tier().price;
            self.towers.retain(|tower| tower.tile != bought.tile);
            self.towers.push(bought);
        } else if let Order::Sell(tile) = order {
            self.coins += self.tower_at(tile).map_or(0, Tower::refund);
            self.towers.retain(|tower| tower.tile != tile);
        } else {
            self.waves.wait = 0;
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
        let end = (self.map.path.len() - 1) as f32;
        let is_done = |leaf: &mut Leaf| leaf.health <= 0.0 || leaf.distance >= end;
        for leaf in self.leaves.extract_if(.., is_done) {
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
        match self.outcome() {
            Some(Outcome::Won) if self.lives == self.rules.lives => 3,
            Some(Outcome::Won) if 2 * self.lives >= self.rules.lives => 2,
            Some(Outcome::Won) => 1,
            _ => 0,
        }
    }

    /// The tower on a tile.
    pub fn tower_at(&self, tile: Tile) -> Option<&Tower> {
        self.towers.iter().find(|tower| tower.tile == tile)
    }
}

/// A tower aims at the leaf that has come furthest. Coffee takes one that is not chilled first.
fn attack(tower: &mut Tower, leaves: &mut [Leaf]) -> Option<Event> {
    tower.rested = tower.rested.saturating_add(1);
    if tower.rested < tower.tier().reload {
        return None;
    }
    let urgency = |leaf: &Leaf| {
        let is_preferred = tower.kind == TowerKind::Coffee && leaf.chill == 0;
        leaf.distance + if is_preferred { 1e4 } else { 0.0 }
    };
    let numbered = leaves.iter().enumerate();
    let in_range = numbered.filter(|(_, leaf)| tower.reaches(leaf) && leaf.is_target());
    let (target, &Leaf { at, .. }) =
        in_range.max_by(|(_, one), (_, other)| urgency(one).total_cmp(&urgency(other)))?;
    for (index, leaf) in leaves.iter_mut().enumerate() {
        if index == target || leaf.at.distance(at) < tower.kind.splash() {
            leaf.take_damage(tower.kind, tower.tier().damage);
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
