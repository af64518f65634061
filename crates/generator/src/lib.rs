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
mod recipe;
mod room;
mod route;
mod title;
mod trim;

use teratrias_puzzle::Level;

use crate::brief::Brief;
use crate::climb::{Candidate, Climb};
use crate::dice::Dice;
pub use crate::likeness::Likeness;
pub use crate::recipe::{Difficulty, Recipe};

/// After this many rooms the best so far is taken, though it may fall short of its brief.
const MOST_ROOMS: u32 = 24;

/// Makes a stage, with a title, a proved par, a solution that reaches it and a budget.
pub fn generate(recipe: Recipe) -> Level {
    let mut dice = Dice::new(recipe);
    let mut best: Option<(Brief, Candidate)> = None;
    let mut rooms = 0;
    let (brief, found) = loop {
        rooms += 1;
        let brief = Brief::draw(recipe, &mut dice);
        let found = Climb::new(&brief, &mut dice).run();
        best = [best, found.map(|found| (brief, found))]
            .into_iter()
            .flatten()
            .min_by_key(|(_, found)| found.grade.rank());
        let is_final =
            |(_, found): &mut (Brief, Candidate)| found.grade.is_sound() || rooms >= MOST_ROOMS;
        if let Some(best) = best.take_if(is_final) {
            break best;
        }
    };

    let solution = found.grade.solution;
    let mut level = Level::new(found.board);
    level.title = Some(title::draw(brief.layout, &level.board, &mut dice));
    level.par = Some(solution.moves);
    level.budget = Some(recipe.difficulty.budget(solution.moves));
    level.solution = Some(solution.run);
    level
}
