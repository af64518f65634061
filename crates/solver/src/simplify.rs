//! Removes needless Gets and Puts from a route.

use teratrias_puzzle::{Action, Run, State};

/// Picking up and putting down are free, so a best route may carry an item along for no reason.
/// Drops each such pair as long as the route still gets as far, with no refusal and at no more cost.
pub(crate) fn simplify(start: &State, run: &Run) -> Run {
    let outcome = |actions: &[Action]| {
        let mut state = start.clone();
        let is_accepted = actions.iter().all(|&action| state.apply(action).is_ok());
        is_accepted.then(|| (state.status(), state.keys_left().len(), state.moves()))
    };
    let wanted = outcome(run);
    let mut actions = run.to_vec();
    let mut first = 0;
    while first < actions.len() {
        let partner = match actions[first] {
            Action::Get => Action::Put,
            Action::Put => Action::Get,
            _ => {
                first += 1;
                continue;
            }
        };
        let shorter = (first..actions.len())
            .find(|&second| actions[second] == partner)
            .map(|second| {
                [
                    &actions[..first],
                    &actions[first + 1..second],
                    &actions[second + 1..],
                ]
                .concat()
            })
            .filter(|shorter| outcome(shorter) == wanted);
        match shorter {
            Some(shorter) => (actions, first) = (shorter, 0),
            None => first += 1,
        }
    }
    actions.into_iter().collect()
}
