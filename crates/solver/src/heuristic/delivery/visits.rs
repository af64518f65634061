//! The shortest path that visits each key and later its hole, as if the player could hold any number of keys.

use itertools::iproduct;

use crate::cost::{Cost, least};
use crate::relaxed::Vertex;

/// The time for this computation triples with each key.
pub(super) const MOST_KEYS: usize = 5;

/// Where the player must be to take a key or to fill a hole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Visit {
    /// Anywhere, because the key is already in the hand.
    #[default]
    Held,
    /// On this vertex.
    On(Vertex),
    /// On this vertex, or in line with it for a Hook.
    InLine(Vertex),
}

/// For each key, the cost of all the other visits if the first is for that key. The first visit for a held key
/// is to its hole. `leg` gives the moves from one visit to another.
pub(super) fn after_first_visits(
    keys: &[(Visit, Vertex)],
    leg: impl Fn(Visit, Visit) -> Cost,
) -> [Cost; MOST_KEYS] {
    // Visit 2k is to key k, and visit 2k + 1 to its hole. `stage` is in base 3: digit k counts the visits made
    // for key k.
    let stops: Vec<_> = keys
        .iter()
        .flat_map(|&(key, hole)| [key, Visit::On(hole)])
        .collect();
    let legs: Vec<_> = iproduct!(&stops, &stops)
        .map(|(&from, &to)| leg(from, to))
        .collect();
    let weight = |key: usize| 3_usize.pow(key as u32);
    let made_at_first = |key: usize| usize::from(keys[key].0 == Visit::Held);
    let first_stage: usize = (0..keys.len())
        .map(|key| made_at_first(key) * weight(key))
        .sum();

    // Indexed by the stage, and then by the key of the latest visit.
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
            let legs = &legs[(2 * latest + made[latest] - 1) * stops.len()..];
            let onward = |next: usize| {
                legs[2 * next + made[next]].saturating_add(rest[stage + weight(next)][next])
            };
            rest[stage][latest] = least((0..keys.len()).filter(|&next| made[next] < 2).map(onward));
        }
    }
    let mut costs = [0; MOST_KEYS];
    for key in 0..keys.len() {
        costs[key] = rest[first_stage + weight(key)][key];
    }
    costs
}
