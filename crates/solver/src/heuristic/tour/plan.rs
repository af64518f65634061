//! Every way to choose sites for the Bombs and Frosts of a position.

use teratrias_puzzle::{Cell, Item, Scene, State, Terrain, Tool};

use super::trip::MOST_TRIPS;
use crate::space::Site;

/// The bound must be computed for every plan before the search can prove anything.
const MOST_PLANS: usize = 150_000;

/// The memory allowed for each plan. They are all listed before the search can notice its limit.
const BYTES_PER_PLAN: usize = 1024;

/// The plans for `state`, each with a site for the held blast and then the lying ones by cell.
/// `None` where the tour bound does not hold, or would take too much time or `memory`.
pub(crate) fn plans(state: &State, memory: usize) -> Option<Vec<Vec<Site>>> {
    let mut lying: Vec<_> = state
        .item_layer()
        .iter()
        .filter_map(|(cell, item)| Some((cell, item?)))
        .collect();
    lying.sort_unstable();
    let items: Vec<_> = state
        .held()
        .into_iter()
        .chain(lying.into_iter().map(|(_, item)| item))
        .collect();
    if state.can_throw() || items.contains(&Item::Tool(Tool::Hook)) || items.len() > MOST_TRIPS {
        return None;
    }

    let blasts = items.iter().filter_map(|item| match *item {
        Item::Tool(tool @ (Tool::Bomb | Tool::Frost)) => Some(tool),
        _ => None,
    });
    let has_frost = items.contains(&Item::Tool(Tool::Frost));
    let may_change =
        |cell| has_frost || !matches!(state.terrain(cell), Terrain::Space | Terrain::Hole(_));
    let cells = state
        .size()
        .cells()
        .filter(|&cell| state.size().around(cell).any(may_change));
    let sites: Vec<_> = cells.map(Site::At).chain([Site::Nowhere]).collect();

    let blasts: Vec<_> = blasts.collect();
    if sites.len().checked_pow(blasts.len() as u32)? > MOST_PLANS.min(memory / BYTES_PER_PLAN) {
        return None;
    }
    let mut plans = vec![Vec::new()];
    for _ in &blasts {
        plans = plans
            .iter()
            .flat_map(|plan| sites.iter().map(move |&site| [&plan[..], &[site]].concat()))
            .collect();
    }
    let has_plate = state
        .terrain_layer()
        .iter()
        .any(|(_, terrain)| terrain == Terrain::Plate);
    plans.retain(|plan| can_stand_on_each(state, has_plate, &blasts, plan));
    // Plans with the same sites share their cached distances, so they are put next to each other.
    plans.sort_by_cached_key(|plan| (plan.iter().min().copied(), plan.iter().max().copied()));
    Some(plans)
}

/// Whether there is an order of the blasts in which each site is open when its turn comes.
fn can_stand_on_each(state: &State, has_plate: bool, blasts: &[Tool], plan: &[Site]) -> bool {
    let mut waiting: Vec<_> = (blasts.iter().zip(plan))
        .filter_map(|(&tool, site)| match *site {
            Site::At(cell) => Some((tool, cell)),
            Site::Anywhere | Site::Nowhere => None,
        })
        .collect();
    let mut done: Vec<(Tool, Cell)> = Vec::new();
    loop {
        let is_open = |&(_, cell): &(Tool, Cell)| {
            let terrain = state.terrain(cell);
            let opens = |&(tool, centre): &(Tool, Cell)| {
                (tool == Tool::Bomb || terrain.freezes())
                    && state.size().around(centre).any(|near| near == cell)
            };
            terrain.can_hold_item()
                || (terrain == Terrain::Gate && has_plate)
                || done.iter().any(opens)
        };
        match waiting.iter().position(is_open) {
            Some(next) => done.push(waiting.swap_remove(next)),
            None => return waiting.is_empty(),
        }
    }
}
