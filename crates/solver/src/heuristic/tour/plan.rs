//! Every way to choose sites for the Bombs and Frosts of a position.

use itertools::{Itertools, repeat_n};
use teratrias_puzzle::{Cell, Scene, State, Terrain, Tool};

use super::trip::MOST_TRIPS;
use crate::space::{Piece, Site, View};

/// The bound must be computed for every plan before the search can prove anything.
const MOST_PLANS: usize = 150_000;

/// The memory allowed for each plan. They are all listed before the search can notice its limit.
const BYTES_PER_PLAN: usize = 1024;

/// The plans for `state`, each with a site for the held blast and then the lying ones by cell.
/// `None` where the tour bound does not hold, or would take too much time or `memory`.
pub(crate) fn plans(state: &State, memory: usize) -> Option<Vec<Vec<Site>>> {
    let view = View::new(state);
    let has = |tool| view.pieces().any(|piece| piece.is(tool));
    if state.can_throw() || has(Tool::Hook) || view.pieces().count() > MOST_TRIPS {
        return None;
    }

    let blasts: Vec<_> = view.pieces().filter(|piece| piece.is_blast()).collect();
    let has_frost = has(Tool::Frost);
    let may_change =
        |cell| has_frost || !matches!(state.terrain(cell), Terrain::Space | Terrain::Hole(_));
    let cells = state
        .size()
        .cells()
        .filter(|&cell| state.size().around(cell).any(may_change));
    let sites: Vec<_> = cells.map(Site::At).chain([Site::Nowhere]).collect();

    if sites.len().checked_pow(blasts.len() as u32)? > MOST_PLANS.min(memory / BYTES_PER_PLAN) {
        return None;
    }
    let has_plate = view.terrain.iter().any(|(_, now)| now == Terrain::Plate);
    let mut plans: Vec<_> = repeat_n(sites, blasts.len())
        .multi_cartesian_product()
        .filter(|plan| can_stand_on_each(state, has_plate, &blasts, plan))
        .collect();
    // Plans with the same sites share their cached distances, so they are put next to each other.
    plans.sort_by_cached_key(|plan| (plan.iter().min().copied(), plan.iter().max().copied()));
    Some(plans)
}

/// Whether there is an order of the blasts in which each site is open when its turn comes.
fn can_stand_on_each(state: &State, has_plate: bool, blasts: &[Piece], plan: &[Site]) -> bool {
    let mut waiting: Vec<_> = (blasts.iter().zip(plan))
        .filter_map(|(&blast, site)| match *site {
            Site::At(cell) => Some((blast, cell)),
            Site::Anywhere | Site::Nowhere => None,
        })
        .collect();
    let mut done: Vec<(Piece, Cell)> = Vec::new();
    loop {
        let is_open = |&(_, cell): &(Piece, Cell)| {
            let terrain = state.terrain(cell);
            let opens = |&(blast, centre): &(Piece, Cell)| {
                (blast.is(Tool::Bomb) || terrain.freezes())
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
