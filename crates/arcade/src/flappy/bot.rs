//! A simulated player, for tests and benchmarks.

use std::collections::BTreeSet;

use super::{FlappyRun, Phase, Power, ROWS, World};
use crate::{Button, Buttons};

/// Whether to lift in each step, so as to pass `pillars` more pillars. `None` if there is no way.
pub fn way_through(start: &World, pillars: u32, fire: bool) -> Option<Vec<bool>> {
    let trigger = Buttons::NONE.with(Button::Fire, fire);
    let mut way = Vec::new();
    let mut seen = BTreeSet::new();
    // Depth first. Each entry is a world, the steps that led to it, and what to try from it.
    let mut untried = Vec::from(choices(start).map(|lift| (start.clone(), 0, lift)));
    while let Some((mut world, depth, lift)) = untried.pop() {
        world.step(trigger.with(Button::Lift, lift));
        let reversed_for = world.steps_left(Power::GravityCollapse);
        let place = (world.bird.to_array(), reversed_for);
        if world.crash.is_some() || !seen.insert(place) {
            continue;
        }
        way.truncate(depth);
        way.push(lift);
        if world.passed == start.passed + pillars {
            return Some(way);
        }
        let [worse, better] = choices(&world);
        untried.push((world.clone(), depth + 1, worse));
        untried.push((world, depth + 1, better));
    }
    None
}

/// The one that heads for the next gap comes last.
fn choices(world: &World) -> [bool; 2] {
    let mut pillars = world.course.pillars.iter();
    let next = pillars.find(|pillar| pillar.left + 2 > world.bird.x);
    let goal = next.map_or(ROWS / 2, |pillar| pillar.gap.start.midpoint(pillar.gap.end));
    let lift = (world.bird.y > goal) != world.has(Power::GravityCollapse);
    [!lift, lift]
}

/// Fires all the time, flies through `pillars` pillars, and then lets go.
pub fn flappy_bot(pillars: u32) -> impl FnMut(&FlappyRun) -> Buttons {
    let mut way = None;
    move |run| {
        let way =
            way.get_or_insert_with(|| way_through(&run.world, pillars, true).unwrap_or_default());
        let lift = way.get(run.world.scrolled() as usize) == Some(&true);
        let is_flying = !matches!(run.phase, Phase::Falling(_));
        Buttons::NONE
            .with(Button::Fire, is_flying)
            .with(Button::Lift, lift && run.is_step_due())
    }
}
