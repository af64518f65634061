//! Simulated players, with which the levels are balanced.

use super::{Defence, Guard, Order, Refusal, Tile, Tower};
use crate::{Dice, Run, Ticks, ticks};

/// Plays to the end. `player` is asked for its next order once the last is done, and each waits until it can be paid for.
/// It acts at most once in `haste` ticks. Returns the orders that were carried out.
pub fn play(
    defence: &mut Defence,
    haste: Ticks,
    mut player: impl FnMut(&Defence) -> Option<Order>,
) -> Vec<Order> {
    let (mut done, mut wish) = (Vec::new(), None);
    while !defence.is_over() {
        if defence.ticks().is_multiple_of(haste)
            && let Some(order) = wish.take().or_else(|| player(defence))
        {
            match defence.obey(order) {
                Ok(()) => done.push(order),
                Err(Refusal::Short(_)) => wish = Some(order),
                Err(_) => {}
            }
        }
        defence.step();
    }
    done
}

/// How often an attentive player acts, and how often a beginner does.
pub const ATTENTIVE: Ticks = ticks(1.0);
/// See [`ATTENTIVE`].
pub const DAWDLING: Ticks = ticks(7.0);

fn free_tiles(defence: &Defence) -> impl Iterator<Item = Tile> {
    let is_free =
        |tile: &Tile| !defence.map().path().contains(tile) && defence.tower_at(*tile).is_none();
    defence.map().tiles().filter(is_free)
}

/// The tiles of the path that a tower covers.
fn coverage(defence: &Defence, tower: &Tower) -> usize {
    defence
        .map()
        .path()
        .iter()
        .filter(|tile| tower.covers(tile.as_vec2(), 0.0))
        .count()
}

/// Buys any tower, puts it anywhere beside the path, and never upgrades.
pub fn beginner(seed: u32) -> impl FnMut(&Defence) -> Option<Order> {
    let mut dice = Dice::new(seed);
    move |defence| {
        let is_beside = |&tile: &Tile| coverage(defence, &Tower::new(Guard::Sweeper, tile)) > 0;
        let tiles: Vec<_> = free_tiles(defence).filter(is_beside).collect();
        let tile = *tiles.get(dice.roll(0..=tiles.len() as i32 - 1) as usize)?;
        Some(Order::Build(dice.pick(Guard::ALL), tile))
    }
}

/// Builds `guards` in turn, each where it covers most of the path. With `breadth` towers it upgrades them all, and then goes on.
pub fn planner(guards: &[Guard], breadth: usize) -> impl FnMut(&Defence) -> Option<Order> {
    move |defence| {
        let towers = defence.towers();
        let cheapest = towers
            .iter()
            .filter_map(Tower::upgraded)
            .min_by_key(Tower::price);
        if let Some(tower) = cheapest.filter(|_| towers.len() >= breadth) {
            return Some(Order::Upgrade(tower.tile));
        }
        let guard = *guards.iter().cycle().nth(towers.len())?;
        let tile =
            free_tiles(defence).max_by_key(|&tile| coverage(defence, &Tower::new(guard, tile)))?;
        Some(Order::Build(guard, tile))
    }
}
