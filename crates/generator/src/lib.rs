//! Makes stages with a proved par.
//!
//! The seed first picks a specification for the stage, and a room for it. Simulated annealing then moves the
//! pieces and changes the room's terrain, keeping the changes that make a better puzzle. Last, terrain that
//! does not matter is removed. Work is counted and never timed, so a [`Recipe`] gives the same stage on every
//! machine. It may give another in a later release, so store boards and not seeds.
//!
//! ```
//! use teratrias_generator::{Difficulty, Recipe, generate};
//! use teratrias_puzzle::Campaign;
//!
//! let level = generate(Recipe { seed: 7, difficulty: Difficulty::MIN, set: Campaign::Classic });
//! let solution = level.solution.unwrap_or_default();
//! assert_eq!(level.board.replay(&solution).winning_moves(), level.par);
//! ```

mod anneal;
mod appearance;
mod draft;
mod evaluate;
mod flip;
mod likeness;
mod recipe;
mod rng;
mod room;
mod route;
mod spec;
mod title;
mod trim;

use teratrias_puzzle::Level;

use crate::anneal::anneal;
use crate::evaluate::Evaluation;
pub use crate::likeness::Likeness;
pub use crate::recipe::{Difficulty, Recipe};
use crate::rng::Rng;
use crate::spec::{Layout, Penalty, Spec};

/// After this many rooms the best so far is taken, though it may fall short of its specification.
const MOST_ROOMS: u32 = 40;

/// After this many rooms, none with a Bomb, Frost, Hook or throws is tried. That keeps the longest wait short.
const MOST_SLOW_ROOMS: u32 = 2;

/// After this many, any layout will do, and a tool need only save a move.
const MOST_STRICT_ROOMS: u32 = 4;

/// Makes a stage, with a title, a proved par, a solution that reaches it and a budget.
pub fn generate(recipe: Recipe) -> Level {
    let mut rng = Rng::new(recipe);
    let (layout, found) = search(recipe, &mut rng);
    let solution = found.solution;
    let mut level = Level::new(found.board);
    level.title = Some(title::random(layout, &level.board, &mut rng));
    level.par = Some(solution.moves);
    level.budget = Some(recipe.difficulty.budget(solution.moves));
    level.solution = Some(solution.run);
    level
}

/// Tries one room after another, each with a new specification, and accepts a higher penalty after each.
fn search(recipe: Recipe, rng: &mut Rng) -> (Layout, Evaluation) {
    let mut best: Option<(Layout, Evaluation)> = None;
    let mut rooms = 0;
    // The layout is kept from room to room. Otherwise most stages would have the one that is easiest to fill.
    let mut layout = Layout::random(recipe.difficulty, rng);
    // A longer stage collects more penalties.
    let penalty_for_each_room = 14 + 3 * Penalty::from(recipe.difficulty.get());
    loop {
        let is_strict = rooms < MOST_STRICT_ROOMS;
        if !is_strict {
            layout = Layout::random(recipe.difficulty, rng);
        }
        let mut spec = Spec::random(recipe, layout, rng);
        if !is_strict {
            spec.tool_saving = 1;
        }
        if rooms >= MOST_SLOW_ROOMS && spec.is_slow() {
            continue;
        }
        // A room in which the pieces cannot be placed fails quickly, so it does not count.
        let Some(found) = anneal(&spec, rng) else {
            continue;
        };
        rooms += 1;
        let as_good = best.filter(|(_, old)| old.rank() <= found.rank());
        let (layout, found) = as_good.unwrap_or((layout, found));
        if found.rank() <= (0, penalty_for_each_room * rooms) || rooms == MOST_ROOMS {
            return (layout, found);
        }
        best = Some((layout, found));
    }
}
