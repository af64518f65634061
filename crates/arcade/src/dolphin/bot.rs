//! A simulated player, for tests and benchmarks.

use glam::Vec2;

use super::{DolphinRun, FIELD, Fish};
use crate::{Button, Buttons};

/// The moments ahead, in ticks, at which it checks for a touch.
const LOOKAHEADS: [u32; 5] = [4, 8, 14, 20, 28];

/// Fires all the time, and takes the arrows that keep it clear of fish that would go straight on.
pub fn dolphin_bot(run: &DolphinRun) -> Buttons {
    let ahead = |fish: &&Fish| fish.track.at.x > run.dolphin.track.at.x;
    let targets = run.fish.iter().filter(ahead);
    let target = targets.min_by_key(|fish| fish.track.at.x as i32);
    let post = Vec2::new(350.0, target.map_or(FIELD.y / 2.0, |fish| fish.track.at.y));
    let danger = |arrows: &Vec2| {
        let (mut dolphin, mut danger) = (run.dolphin, 0.0);
        for tick in 1..=28 {
            dolphin.swim(*arrows);
            for fish in run.fish.iter().filter(|_| LOOKAHEADS.contains(&tick)) {
                let place = fish.track.at + fish.track.displacement() * tick as f32;
                let gap = dolphin.gap_to(place, fish.species.radius());
                danger += (45.0 - gap).max(0.0) * 400.0 / tick as f32;
            }
        }
        (danger + dolphin.track.at.distance(post)) as i32
    };
    let choices = [0.0, -1.0, 1.0]
        .into_iter()
        .flat_map(|x| [0.0, -1.0, 1.0].map(|y| Vec2::new(x, y)));
    Buttons::toward(choices.min_by_key(danger).unwrap_or_default(), 0.5).with(Button::Fire, true)
}
