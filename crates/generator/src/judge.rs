//! How far a board is from its brief.
//!
//! Faults are counted in demerits, the cheapest to find first, so that most boards are turned down
//! after one search.

use teratrias_puzzle::{Board, Campaign, Moves, Tool};
use teratrias_solver::design::{Effort, Element, Examiner, Ground, Play};
use teratrias_solver::{Options, Solution, Verdict, Work};

use crate::brief::{Brief, Want};
use crate::looks::untidiness;
use crate::route::Route;

pub(crate) type Demerits = u32;

/// For missing something that the brief needs, and something that it only wishes for.
const FAULT: Demerits = 30;
const PITY: Demerits = 18;

/// For each move between par and the brief's.
const OFF_PAR: Demerits = 4;

/// For each detour too few.
const DETOUR: Demerits = 6;

/// The solver's tables hold pointers, so their sizes differ between platforms. This is far more
/// than one question can use, so that no table is ever dropped and every platform counts alike.
const MEGABYTES: usize = 2047;

/// One question may take this part of a room's work. A board that needs more is passed over.
const QUESTIONS_A_ROOM: Work = 12;

#[derive(Clone, Debug)]
pub(crate) struct Grade {
    /// A shortest one, proved.
    pub solution: Solution,
    pub demerits: Demerits,
    faults: u32,
}

impl Grade {
    /// Whether the board has all that its brief needs.
    pub(crate) fn is_sound(&self) -> bool {
        self.faults == 0
    }

    /// Less is better.
    pub(crate) fn rank(&self) -> (u32, Demerits) {
        (self.faults, self.demerits)
    }

    fn need(&mut self, is_met: bool) {
        self.want(Want::Needed, is_met);
    }

    fn want(&mut self, want: Want, is_met: bool) {
        match want {
            Want::Needed if !is_met => {
                self.faults += 1;
                self.demerits += FAULT;
            }
            Want::Wished if !is_met => self.demerits += PITY,
            _ => {}
        }
    }
}

pub(crate) struct Judge {
    examiner: Examiner,
}

impl Judge {
    pub(crate) fn new(brief: &Brief) -> Self {
        Self {
            examiner: Examiner::new(Effort {
                options: Options::default().megabytes(MEGABYTES),
                work: brief.work / QUESTIONS_A_ROOM,
            }),
        }
    }

    pub(crate) fn spent(&self) -> Work {
        self.examiner.spent()
    }

    /// A shortest solution, if one can be proved that is at most `over` the brief's par.
    pub(crate) fn solve(&mut self, board: &Board, brief: &Brief, over: Moves) -> Option<Solution> {
        let over = over.min(brief.par / 4 + 2);
        let answer = self.examiner.par(board, brief.par + over);
        let is_proved = answer.verdict == Verdict::Optimal;
        answer.solution.filter(|_| is_proved)
    }

    /// The board's grade, unless it has no proved par or more demerits than `bar`.
    pub(crate) fn grade(&mut self, board: &Board, brief: &Brief, bar: Demerits) -> Option<Grade> {
        let looks = untidiness(board);
        let solution = self.solve(board, brief, bar.checked_sub(looks)? / OFF_PAR)?;
        let (par, route) = (solution.moves, Route::of(board, &solution.run));
        let off_par = par.abs_diff(brief.par);
        let elements = Element::all_of(board);
        let mut grade = Grade {
            solution,
            demerits: looks + OFF_PAR * off_par + route.idle_cells(board) + dullness(&route, par),
            faults: u32::from(off_par > 1 + brief.par / 16),
        };
        grade.demerits += DETOUR * brief.detours.saturating_sub(route.detours);
        if brief.walking_fails != Want::Needed {
            // Here nothing else makes sure that there is something to decide.
            grade.need(route.detours > 0 || !route.tools_used.is_empty());
        }
        for &ground in &brief.grounds {
            let is_avoided = ground == Ground::Glue && elements.contains(&Element::Ground(ground));
            grade.want(Want::Wished, is_avoided || route.meets(ground));
        }
        grade.need(elements.iter().any(|&element| is_of(brief.set, element)));

        let (used, unused): (Vec<_>, Vec<_>) =
            (elements.iter()).partition(|&&element| takes_part(element, &route));
        for _ in unused {
            grade.need(false);
        }
        if brief.walking_fails != Want::No && grade.demerits <= bar {
            let walker = self.examiner.walker(board);
            grade.want(
                brief.walking_fails,
                walker.needs_at_least((6 * par).div_ceil(5)),
            );
            if let Play::Wins(walk) = walker {
                // The nearer it comes to failing, the better a step on the way.
                grade.demerits += 2 * (6 * par).div_ceil(5).saturating_sub(walk.moves);
            }
        }
        for element in used {
            if grade.demerits <= bar {
                grade.need(self.matters(board, element, par, brief));
            }
        }
        if grade.demerits <= bar {
            let is_telling = route.puts > 0 && self.examiner.without_put(board, par + 2).matters();
            grade.want(brief.putting_down, is_telling);
            // Missing a trick that saves a move or two feels like a slip in counting.
            grade.demerits += PITY / 2 * u32::from(route.puts > 0 && !is_telling);
        }
        if brief.haste_fails != Want::No && grade.demerits <= bar {
            let hasty = self.examiner.hasty(board);
            grade.want(brief.haste_fails, hasty.needs_at_least(par + 1));
        }
        (grade.demerits <= bar).then_some(grade)
    }

    fn matters(&mut self, board: &Board, element: Element, par: Moves, brief: &Brief) -> bool {
        let par = match element {
            Element::Ground(_) => par,
            Element::Tool(..) | Element::Throwing => par + brief.tool_worth - 1,
        };
        self.examiner.without(board, element, par).matters()
    }
}

/// Whether the route has to do with `element`. Glue may do its work by being avoided.
fn takes_part(element: Element, route: &Route) -> bool {
    match element {
        Element::Tool(tool, _) => route.tools_used.contains(&tool),
        Element::Throwing => route.throws > 0,
        Element::Ground(Ground::Glue) => true,
        Element::Ground(ground) => route.meets(ground),
    }
}

/// Whether `element` alone makes a stage one of this set.
fn is_of(set: Campaign, element: Element) -> bool {
    let is_classic = matches!(
        element,
        Element::Tool(Tool::Jump | Tool::Boost | Tool::Bomb, _)
            | Element::Ground(Ground::Ice | Ground::Glue)
    );
    is_classic == (set == Campaign::Classic)
}

/// A long walk is not difficulty, and nor is shuffling items about.
fn dullness(route: &Route, par: Moves) -> Demerits {
    3 * route.trudges.saturating_sub(par / 6)
        + 2 * route.longest_leg.saturating_sub(7)
        + 8 * route.puts.saturating_sub(2)
        + 8 * route.gifts
}
