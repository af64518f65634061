//! Measures how far a board is from its specification.
//!
//! Each fault adds to a penalty. The cheapest checks come first, so most boards are rejected after one search.

use teratrias_puzzle::{Board, Campaign, Moves, Tool};
use teratrias_solver::design::{Effort, Element, Examiner, Ground, Play};
use teratrias_solver::{Options, Solution, Verdict, Work};

use crate::appearance::untidiness;
use crate::route::Route;
use crate::spec::{Importance, Penalty, Spec};

/// The penalties for missing something that the specification requires, and something that it only prefers.
const REQUIRED_PENALTY: Penalty = 30;
const PREFERRED_PENALTY: Penalty = 18;

/// The penalty for each move between the board's par and the one specified.
const OFF_PAR_PENALTY: Penalty = 4;

/// The penalty for each detour fewer than specified.
const DETOUR_PENALTY: Penalty = 6;

/// The solver's tables hold pointers, so their sizes differ between platforms. This is far more
/// than one question can use, so that no table is ever dropped and every platform counts alike.
const MEGABYTES: usize = 2047;

/// One search may take the room's work divided by this. A board that needs more is skipped.
const QUESTIONS_A_ROOM: Work = 12;

#[derive(Clone, Debug)]
pub(crate) struct Evaluation {
    pub board: Board,
    /// A solution that is proved shortest.
    pub solution: Solution,
    pub penalty: Penalty,
    faults: u32,
}

impl Evaluation {
    /// Whether the board meets every requirement of its specification.
    pub(crate) fn meets_requirements(&self) -> bool {
        self.faults == 0
    }

    /// Less is better.
    pub(crate) fn rank(&self) -> (u32, Penalty) {
        (self.faults, self.penalty)
    }

    fn require(&mut self, is_met: bool) {
        self.check(Importance::Required, is_met);
    }

    fn check(&mut self, importance: Importance, is_met: bool) {
        match importance {
            Importance::Required if !is_met => {
                self.faults += 1;
                self.penalty += REQUIRED_PENALTY;
            }
            Importance::Preferred if !is_met => self.penalty += PREFERRED_PENALTY,
            _ => {}
        }
    }
}

pub(crate) fn examiner_for(spec: &Spec) -> Examiner {
    Examiner::new(Effort {
        options: Options::default().megabytes(MEGABYTES),
        work: spec.work / QUESTIONS_A_ROOM,
    })
}

/// A shortest solution, if one can be proved that is at most `over` moves above the specified par.
pub(crate) fn solve(
    examiner: &mut Examiner,
    board: &Board,
    spec: &Spec,
    over: Moves,
) -> Option<Solution> {
    let over = over.min(spec.par / 4 + 2);
    let answer = examiner.par(board, spec.par + over);
    let is_proved = answer.verdict == Verdict::Optimal;
    answer.solution.filter(|_| is_proved)
}

/// Evaluates a board, unless it has no proved par or its penalty is above `max_penalty`.
pub(crate) fn evaluate(
    examiner: &mut Examiner,
    board: &Board,
    spec: &Spec,
    max_penalty: Penalty,
) -> Option<Evaluation> {
    let untidy = untidiness(board);
    let over = max_penalty.checked_sub(untidy)? / OFF_PAR_PENALTY;
    let solution = solve(examiner, board, spec, over)?;
    let (par, route) = (solution.moves, Route::of(board, &solution.run));
    let off_par = par.abs_diff(spec.par);
    let elements = Element::all_of(board);
    let mut evaluation = Evaluation {
        board: board.clone(),
        solution,
        penalty: untidy + OFF_PAR_PENALTY * off_par + route.idle_cells + tedium(&route, par),
        faults: u32::from(off_par > 1 + spec.par / 16),
    };
    evaluation.penalty += DETOUR_PENALTY * spec.detours.saturating_sub(route.detours);
    if spec.walker_fails != Importance::Required {
        // At these difficulties nothing else ensures that the player has a decision to make.
        evaluation.require(route.detours > 0 || !route.tools_used.is_empty());
    }
    for &ground in &spec.grounds {
        let is_avoided = ground == Ground::Glue && elements.contains(&Element::Ground(ground));
        evaluation.check(Importance::Preferred, is_avoided || route.meets(ground));
    }
    let is_of_the_set = |&element: &Element| belongs_to(spec.set, element);
    evaluation.require(elements.iter().any(is_of_the_set));

    let (used, unused): (Vec<_>, Vec<_>) =
        (elements.iter()).partition(|&&element| takes_part(element, &route));
    for _ in unused {
        evaluation.require(false);
    }
    if spec.walker_fails != Importance::No && evaluation.penalty <= max_penalty {
        let (walker, long_walk) = (examiner.walker(board), (6 * par).div_ceil(5));
        evaluation.check(spec.walker_fails, walker.needs_at_least(long_walk));
        if let Play::Wins(walk) = walker {
            // A smaller penalty for nearly failing leads the annealing toward boards where the walker
            // fails.
            evaluation.penalty += 2 * long_walk.saturating_sub(walk.moves);
        }
    }
    for element in used {
        if evaluation.penalty <= max_penalty {
            evaluation.require(matters(examiner, board, element, par, spec));
        }
    }
    if evaluation.penalty <= max_penalty {
        let put_matters = route.puts > 0 && examiner.without_put(board, par + 2).matters();
        evaluation.check(spec.putting_down, put_matters);
        // A Put that saves only a move or two is easy to miss, and missing it feels like miscounting.
        evaluation.penalty += PREFERRED_PENALTY / 2 * u32::from(route.puts > 0 && !put_matters);
    }
    if spec.hasty_player_fails != Importance::No && evaluation.penalty <= max_penalty {
        let hasty = examiner.hasty(board);
        evaluation.check(spec.hasty_player_fails, hasty.needs_at_least(par + 1));
    }
    (evaluation.penalty <= max_penalty).then_some(evaluation)
}

fn matters(
    examiner: &mut Examiner,
    board: &Board,
    element: Element,
    par: Moves,
    spec: &Spec,
) -> bool {
    let par = match element {
        Element::Ground(_) => par,
        Element::Tool(..) | Element::Throwing => par + spec.tool_saving - 1,
    };
    examiner.without(board, element, par).matters()
}

/// Whether the route involves `element`. Glue always counts, since it can matter by being avoided.
fn takes_part(element: Element, route: &Route) -> bool {
    match element {
        Element::Tool(tool, _) => route.tools_used.contains(&tool),
        Element::Throwing => route.throws > 0,
        Element::Ground(Ground::Glue) => true,
        Element::Ground(ground) => route.meets(ground),
    }
}

/// Whether `element` alone makes a stage one of this set.
fn belongs_to(set: Campaign, element: Element) -> bool {
    let is_classic = matches!(
        element,
        Element::Tool(Tool::Jump | Tool::Boost | Tool::Bomb, _)
            | Element::Ground(Ground::Ice | Ground::Glue)
    );
    is_classic == (set == Campaign::Classic)
}

/// The penalty for long walks, many Puts and keys beside their holes, none of which makes a puzzle harder.
fn tedium(route: &Route, par: Moves) -> Penalty {
    3 * route.repeated_steps.saturating_sub(par / 6)
        + 2 * route.longest_leg.saturating_sub(7)
        + 8 * route.puts.saturating_sub(2)
        + 8 * route.trivial_keys
}
