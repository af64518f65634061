//! Simulated players, with which the levels are balanced.

use super::{GinkgoRun, Order, Refusal, Tile, Tower, TowerKind};
use crate::{Rng, Run, Ticks, ticks};

/// Plays to the end. `player` is asked for its next order once the last is done, and each waits until it can be paid for.
/// It acts at most once in `interval` ticks. Returns the orders that were carried out.
pub fn play(
    run: &mut GinkgoRun,
    interval: Ticks,
    mut player: impl FnMut(&GinkgoRun) -> Option<Order>,
) -> Vec<Order> {
    let (mut done, mut wish) = (Vec::new(), None);
    while !run.is_over() {
        if run.ticks().is_multiple_of(interval)
            && let Some(order) = wish.take().or_else(|| player(run))
        {
            match run.apply(order) {
                Ok(()) => done.push(order),
                Err(Refusal::Short(_)) => wish = Some(order),
                Err(_) => {}
            }
        }
        run.step();
    }
    done
}

/// How often an attentive player acts, and how often a beginner does.
pub const ATTENTIVE_INTERVAL: Ticks = ticks(1.0);
/// See [`ATTENTIVE_INTERVAL`].
pub const BEGINNER_INTERVAL: Ticks = ticks(7.0);

fn free_tiles(run: &GinkgoRun) -> impl Iterator<Item = Tile> {
    let is_free = |tile: &Tile| !run.map.path.contains(tile) && run.tower_at(*tile).is_none();
    run.map.tiles().filter(is_free)
}

/// The tiles of the path that a tower covers.
fn coverage(run: &GinkgoRun, tower: &Tower) -> usize {
    let is_covered = |tile: &&Tile| tower.covers(tile.as_vec2(), 0.0);
    run.map.path.iter().filter(is_covered).count()
}

/// Buys any tower, puts it anywhere beside the path, and never upgrades.
pub fn beginner(seed: u32) -> impl FnMut(&GinkgoRun) -> Option<Order> {
    let mut rng = Rng::new(seed);
    move |run| {
        let is_beside = |&tile: &Tile| coverage(run, &Tower::new(TowerKind::Sweeper, tile)) > 0;
        let tiles: Vec<_> = free_tiles(run).filter(is_beside).collect();
        let tile = *tiles.get(rng.int_in(0..=tiles.len() as i32 - 1) as usize)?;
        Some(Order::Build(rng.pick(TowerKind::ALL), tile))
    }
}

/// Builds `kinds` in turn, each where it covers most of the path. With `breadth` towers it upgrades them all, and then goes on.
pub fn planner(kinds: &[TowerKind], breadth: usize) -> impl FnMut(&GinkgoRun) -> Option<Order> {
    move |run| {
        let towers = &run.towers;
        let upgrades = towers.iter().filter_map(Tower::upgraded);
        let cheapest = upgrades.min_by_key(|tower| tower.tier().price);
        if let Some(tower) = cheapest.filter(|_| towers.len() >= breadth) {
            return Some(Order::Upgrade(tower.tile));
        }
        let kind = *kinds.iter().cycle().nth(towers.len())?;
        let tile = free_tiles(run).max_by_key(|&tile| coverage(run, &Tower::new(kind, tile)))?;
        Some(Order::Build(kind, tile))
    }
}
