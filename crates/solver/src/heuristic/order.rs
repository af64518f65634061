//! The best order in which to visit a few stops, by the Held-Karp algorithm.

use crate::cost::{Cost, least};

/// For each of `count` stops, the least cost of going from it through all the others.
pub(super) fn best_orders(count: usize, leg: impl Fn(usize, usize) -> Cost) -> Vec<Cost> {
    let legs: Vec<_> = (0..count * count)
        .map(|pair| leg(pair / count, pair % count))
        .collect();
    // Indexed by a set of stops, and then by the one of them that comes first.
    let mut costs = vec![0; count << count];
    for set in 1..1 << count {
        for first in members(set).filter(|&first| set != 1 << first) {
            let rest = set ^ 1 << first;
            let through =
                |next: usize| legs[first * count + next].saturating_add(costs[rest * count + next]);
            costs[set * count + first] = least(members(rest).map(through));
        }
    }
    costs.split_off(costs.len() - count)
}

/// The indices of the bits of `set`.
pub(super) fn members(set: usize) -> impl Iterator<Item = usize> + Clone {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

/// The subsets of `set` in rising order, so each follows its own subsets. The empty one is first.
pub(super) fn subsets(set: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(0), move |&subset: &usize| {
        (subset != set).then(|| subset.wrapping_sub(set) & set)
    })
}
