//! The shortest way to touch each key and, later, stand on its hole, for a player with hands to spare.

use crate::cost::{Cost, least};
use crate::relaxed::Spot;

/// The time for one circuit triples with each key.
pub(super) const MOST_KEYS: usize = 5;

/// Where the player must be to get at a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Touch {
    /// Nowhere: it is in the hand.
    #[default]
    Held,
    /// On this spot.
    On(Spot),
    /// On this spot, or in line with it.
    InLine(Spot),
}

/// For each key, the cost of the rest once the player has made its first call: at the key, or for a
/// held key at its hole. `leg` gives the moves from one call to another.
pub(super) fn after_first_calls(
    keys: &[(Touch, Spot)],
    leg: impl Fn(Touch, Touch) -> Cost,
) -> [Cost; MOST_KEYS] {
    // Call 2k is at key k, and call 2k + 1 at its hole. Digit k of a stage counts those made.
    let calls: Vec<_> = keys
        .iter()
        .flat_map(|&(key, hole)| [key, Touch::On(hole)])
        .collect();
    let legs: Vec<_> = calls
        .iter()
        .flat_map(|&from| calls.iter().map(move |&to| (from, to)))
        .map(|(from, to)| leg(from, to))
        .collect();
    let weight = |key: usize| 3_usize.pow(key as u32);
    let made_at_first = |key: usize| usize::from(keys[key].0 == Touch::Held);
    let first_stage: usize = (0..keys.len())
        .map(|key| made_at_first(key) * weight(key))
        .sum();

    // By the stage, and the key of the latest call.
    let mut rest = vec![[0; MOST_KEYS]; weight(keys.len())];
    let mut made = [2; MOST_KEYS];
    for stage in (first_stage..rest.len() - 1).rev() {
        for digit in &mut made {
            *digit = (*digit + 2) % 3;
            if *digit != 2 {
                break;
            }
        }
        if (0..keys.len()).any(|key| made[key] < made_at_first(key)) {
            continue;
        }
        for latest in (0..keys.len()).filter(|&key| made[key] > made_at_first(key)) {
            let legs = &legs[(2 * latest + made[latest] - 1) * calls.len()..];
            let onward = |next: usize| {
                legs[2 * next + made[next]].saturating_add(rest[stage + weight(next)][next])
            };
            rest[stage][latest] = least((0..keys.len()).filter(|&next| made[next] < 2).map(onward));
        }
    }
    std::array::from_fn(|key| {
        if key < keys.len() {
            rest[first_stage + weight(key)][key]
        } else {
            0
        }
    })
}
