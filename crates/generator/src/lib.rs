//! Makes stages with a proved par.
//!
//! A seed first picks what the stage is to be about, and a room for it. A search then moves the
//! pieces and repaints the room, keeping what the solver finds more of a puzzle, and at last strips
//! what does not matter. Work is counted and never timed, so a [`Recipe`] gives the same stage on
//! every machine. It may give another in a later release: keep boards, not seeds.
//!
//! ```
//! use teratrias_generator::{Difficulty, Recipe, generate};
//! use teratrias_puzzle::Campaign;
//!
//! let level = generate(Recipe { seed: 7, difficulty: Difficulty::MIN, set: Campaign::Classic });
//! let solution = level.solution.unwrap_or_default();
//! assert_eq!(level.board.replay(&solution).winning_moves(), level.par);
//! ```

mod brief;
mod climb;
mod dice;
mod draft;
mod judge;
mod likeness;
mod looks;
mod recipe;
mod room;
mod route;
mod title;
mod trim;

use teratrias_puzzle::Level;

use crate::brief::Brief;
use crate::climb::{Candidate, Climb};
use crate::dice::Dice;
use crate::judge::Demerits;
pub use crate::likeness::Likeness;
pub use crate::recipe::{Difficulty, Recipe};
use crate::room::Layout;

/// After this many rooms the best so far is taken, though it may fall short of its brief.
const MOST_ROOMS: u32 = 40;

/// After this many rooms only quick ones are tried, which keeps the longest wait short.
const MOST_SLOW_ROOMS: u32 = 2;

/// After this many, any layout will do, and a tool need only save a move.
const MOST_STRICT_ROOMS: u32 = 4;

/// Makes a stage, with a title, a proved par, a solution that reaches it and a budget.
pub fn generate(recipe: Recipe) -> Level {
    let mut dice = Dice::new(recipe);
    let (brief, found) = search(recipe, &mut dice);
    let solution = found.grade.solution;
    let mut level = Level::new(found.board);
    level.title = Some(title::draw(brief.layout, &level.board, &mut dice));
    level.par = Some(solution.moves);
    level.budget = Some(recipe.difficulty.budget(solution.moves));
    level.solution = Some(solution.run);
    level
}

/// Tries one room after another, each with a brief of its own, and grows less particular with each.
fn search(recipe: Recipe, dice: &mut Dice) -> (Brief, Candidate) {
    let mut best = None;
    let mut rooms = 0;
    // Kept from room to room, or the layouts that are easiest to fill would crowd out the rest.
    let layout = Layout::draw(recipe.difficulty, dice);
    // A longer stage has more to find fault with.
    let patience = 14 + 3 * Demerits::from(recipe.difficulty.get());
    loop {
        let brief = if rooms < MOST_STRICT_ROOMS {
            Brief::draw(recipe, layout, dice)
        } else {
            let layout = Layout::draw(recipe.difficulty, dice);
            Brief {
                tool_worth: 1,
                ..Brief::draw(recipe, layout, dice)
            }
        };
        if rooms >= MOST_SLOW_ROOMS && brief.is_slow() {
            continue;
        }
        // A room in which the pieces cannot be set out is soon given up, and does not count.
        let Some(found) = Climb::new(&brief, dice).run() else {
            continue;
        };
        rooms += 1;
        let leader: (Brief, Candidate) = (best.take())
            .filter(|(_, old): &(_, Candidate)| old.grade.rank() <= found.grade.rank())
            .unwrap_or((brief, found));
        if leader.1.grade.rank() <= (0, patience * rooms) || rooms == MOST_ROOMS {
            return leader;
        }
        best = Some(leader);
    }
}
