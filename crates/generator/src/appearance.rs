//! Penalties for an untidy board. They need no search, so they are computed first.

use teratrias_puzzle::{Board, Cell, Direction, Scene, State, Terrain};
use teratrias_solver::design::Ground;

use crate::flip::Flip;
use crate::route::neighbours;
use crate::spec::Penalty;

/// This many pairs of cells may differ from their mirror image with no penalty, as a single door does.
const FREE_ASYMMETRIES: Penalty = 1;

/// This many separate patches of special terrain have no penalty.
const FREE_PATCHES: Penalty = 4;

pub(crate) fn untidiness(board: &Board) -> Penalty {
    let start = board.start();
    let flips = [Flip::ACROSS, Flip::DOWN, Flip::HALF_TURN];
    let asymmetry = flips.map(|flip| asymmetry(start, flip));
    asymmetry.into_iter().min().unwrap_or(0)
        + 3 * count(start, |cell| begins_a_patch(start, cell)).saturating_sub(FREE_PATCHES)
        + 3 * count(start, |cell| is_empty_dead_end(start, cell))
}

fn count(start: &State, is_counted: impl Fn(Cell) -> bool) -> Penalty {
    (start.size().cells().filter(|&cell| is_counted(cell))).count() as Penalty
}

/// The penalty for terrain that differs from its mirror image, and for holes whose image is no hole.
fn asymmetry(start: &State, flip: Flip) -> Penalty {
    let pair = |cell| [cell, flip.cell(cell, start.size())].map(|cell| start.terrain(cell));
    let is_hole = |terrain| matches!(terrain, Terrain::Hole(_));
    let is_odd = |cell| match pair(cell) {
        [Terrain::Hole(_), other] | [other, Terrain::Hole(_)] => !other.can_hold_item(),
        [one, other] => {
            Ground::of(one) != Ground::of(other)
                || (one == Terrain::Wall) != (other == Terrain::Wall)
        }
    };
    let is_lone_hole = |cell| pair(cell).map(is_hole) == [true, false];
    4 * (count(start, is_odd) / 2).saturating_sub(FREE_ASYMMETRIES) + 2 * count(start, is_lone_hole)
}

/// Counts patches cheaply: each has about one cell with nothing like it above or to its left. Ice is not
/// counted.
fn begins_a_patch(start: &State, cell: Cell) -> bool {
    let ground = |cell| Ground::of(start.terrain(cell));
    let before = [Direction::Up, Direction::Left].map(|way| start.size().next(cell, way));
    ground(cell).is_some_and(|kind| kind != Ground::Ice)
        && (before.into_iter().flatten()).all(|next| ground(next) != ground(cell))
}

/// The end of a passage, with nothing in it.
fn is_empty_dead_end(start: &State, cell: Cell) -> bool {
    let is_open = |&cell: &Cell| start.terrain(cell) != Terrain::Wall;
    let is_bare = match start.terrain(cell) {
        Terrain::Wall | Terrain::Pit | Terrain::Hole(_) | Terrain::Portal(_) | Terrain::Plate => {
            false
        }
        _ => start.item(cell).is_none() && cell != start.player(),
    };
    is_bare && neighbours(start.size(), cell).filter(is_open).count() <= 1
}
