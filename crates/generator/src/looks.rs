//! How composed a board looks. It takes no search, so it is judged first.

use teratrias_puzzle::{Board, Cell, Direction, Scene, State, Terrain};
use teratrias_solver::design::Ground;

use crate::judge::Demerits;
use crate::likeness::Flip;

/// One pair of cells may differ from its mirror image, as an odd door does.
const FREE_ODDITIES: Demerits = 1;

/// So many separate patches of special terrain still read as a design.
const FREE_SCRAPS: Demerits = 4;

pub(crate) fn untidiness(board: &Board) -> Demerits {
    let start = board.start();
    let flips = [Flip::ACROSS, Flip::DOWN, Flip::HALF_TURN];
    let lopsidedness = flips.map(|flip| lopsidedness(start, flip));
    lopsidedness.into_iter().min().unwrap_or(0)
        + 3 * count(start, |cell| begins_a_scrap(start, cell)).saturating_sub(FREE_SCRAPS)
        + 3 * count(start, |cell| is_blind_alley(start, cell))
}

fn count(start: &State, is_counted: impl Fn(Cell) -> bool) -> Demerits {
    (start.size().cells().filter(|&cell| is_counted(cell))).count() as Demerits
}

/// Terrain that differs from its image, and holes that do not face one.
fn lopsidedness(start: &State, flip: Flip) -> Demerits {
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
    4 * (count(start, is_odd) / 2).saturating_sub(FREE_ODDITIES) + 2 * count(start, is_lone_hole)
}

/// Each patch has about one cell with nothing like it above or to its left. Ice is a floor, and free.
fn begins_a_scrap(start: &State, cell: Cell) -> bool {
    let ground = |cell| Ground::of(start.terrain(cell));
    let before = [Direction::Up, Direction::Left].map(|way| start.size().next(cell, way));
    ground(cell).is_some_and(|kind| kind != Ground::Ice)
        && (before.into_iter().flatten()).all(|next| ground(next) != ground(cell))
}

/// The end of a passage, with nothing in it.
fn is_blind_alley(start: &State, cell: Cell) -> bool {
    let is_open = |&cell: &Cell| start.terrain(cell) != Terrain::Wall;
    let is_bare = match start.terrain(cell) {
        Terrain::Wall | Terrain::Pit | Terrain::Hole(_) | Terrain::Portal(_) | Terrain::Plate => {
            false
        }
        _ => start.item(cell).is_none() && cell != start.player(),
    };
    let beside = Direction::ALL.map(|way| start.size().next(cell, way));
    is_bare && beside.into_iter().flatten().filter(is_open).count() <= 1
}
