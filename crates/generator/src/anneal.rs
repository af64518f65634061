//! The search for a good stage in one room.

use std::collections::HashSet;

use teratrias_puzzle::{Board, Item, Letter, Moves, Tool};
use teratrias_solver::Work;
use teratrias_solver::design::{Examiner, Ground};

use crate::draft::{Draft, Piece};
use crate::evaluate::{Evaluation, evaluate, examiner_for, solve};
use crate::rng::Rng;
use crate::room::Room;
use crate::route::Route;
use crate::spec::{Penalty, Spec, is_quick};

/// The work counted for making a board, whether or not it is then solved.
const WORK_TO_MAKE_A_BOARD: Work = 20;

/// How many random placements of new pieces are tried before the room is given up.
const MOST_PLACEMENTS: u32 = 60;

/// A room with a Bomb, Frost, Hook or throws gets this many times the work.
const SLOW_WORK_FACTOR: Work = 3;

/// The starting temperature: a change may add this much penalty and still be kept, to escape a local minimum.
const START_TEMPERATURE: Work = 14;

/// The search stops at a stage that meets every requirement with no more penalty than this.
const GOOD_ENOUGH: Penalty = 3;

struct Annealer<'a> {
    spec: &'a Spec,
    room: &'a Room,
    rng: &'a mut Rng,
    examiner: Examiner,
    work_making_boards: Work,
}

/// The best stage found in a new room, if any with all its pieces could be solved.
pub(crate) fn anneal(spec: &Spec, rng: &mut Rng) -> Option<Evaluation> {
    let room = &Room::build(spec, rng)?;
    let mut annealer = Annealer {
        spec,
        room,
        rng,
        examiner: examiner_for(spec),
        work_making_boards: 0,
    };
    let (quick, slow): (Vec<Tool>, Vec<Tool>) =
        (spec.tools.iter()).partition(|&&tool| is_quick(tool));

    let [key, hole] = key_and_hole(Letter::A);
    let first_pieces = [Piece::Start, key, hole];
    let mut draft =
        annealer.best_placement(|rng| Draft::empty(room, rng).with(&first_pieces, rng))?;
    for &letter in Letter::ALL.get(1..spec.keys.into())? {
        draft = annealer.best_placement(|rng| draft.with(&key_and_hole(letter), rng))?;
    }
    draft = draft.with(&as_pieces(&quick), annealer.rng)?;

    let (mut work, mut favours_newest) = (spec.work, false);
    if spec.is_slow() {
        // Anneal first without the slow element, toward a higher par that adding the element can then lower.
        (draft, _) = annealer.improve(draft, &spec.before_slow_element(), work / 2, false)?;
        draft.abilities.throw = spec.throw;
        draft = annealer.best_placement(|rng| draft.with(&as_pieces(&slow), rng))?;
        (work, favours_newest) = (SLOW_WORK_FACTOR * work, !spec.throw);
    }
    let (draft, best) = annealer.improve(draft, spec, work, favours_newest)?;
    Some(annealer.strip(draft, best))
}

impl<'a> Annealer<'a> {
    /// Of the drafts that `place` makes, the solvable one whose route meets the most kinds of terrain.
    fn best_placement(
        &mut self,
        place: impl Fn(&mut Rng) -> Option<Draft<'a>>,
    ) -> Option<Draft<'a>> {
        let (spec, began) = (self.spec, self.spent());
        let (mut best, mut fewest_missed) = (None, usize::MAX);
        for _ in 0..MOST_PLACEMENTS {
            let draft = place(self.rng)?;
            if let Some(board) = draft.board()
                && let Some(solution) = solve(&mut self.examiner, &board, spec, Moves::MAX)
            {
                let route = Route::of(&board, &solution.run);
                let is_missed = |&&kind: &&Ground| !route.meets(kind);
                let missed = spec.grounds.iter().filter(is_missed).count();
                if missed < fewest_missed {
                    (best, fewest_missed) = (Some(draft), missed);
                }
            }
            if fewest_missed == 0 || self.spent() > began + spec.work / 12 {
                break;
            }
        }
        best
    }

    /// Simulated annealing, until the room has had `work` in all. With `favours_newest`, the piece added last is
    /// moved far more often than the rest.
    fn improve(
        &mut self,
        mut current: Draft<'a>,
        spec: &Spec,
        work: Work,
        favours_newest: bool,
    ) -> Option<(Draft<'a>, Evaluation)> {
        let mut best = evaluate(&mut self.examiner, &current.board()?, spec, Penalty::MAX)?;
        let (mut best_draft, mut penalty) = (current.clone(), best.penalty);
        // It is never iterated, so the order of its hashes cannot affect the result.
        let mut seen = HashSet::from([best.board.clone()]);
        while self.spent() < work && best.rank() > (0, GOOD_ENOUGH) {
            self.work_making_boards += WORK_TO_MAKE_A_BOARD;
            let varied = if favours_newest && self.rng.chance(30) {
                current.with_newest_moved(self.rng)
            } else {
                current.varied(self.rng)
            };
            let board = varied.as_ref().and_then(Draft::board);
            let unseen = board.filter(|board| seen.insert(board.clone()));
            let Some((draft, board)) = varied.zip(unseen) else {
                continue;
            };
            let temperature = START_TEMPERATURE * work.saturating_sub(self.spent()) / work;
            let max_penalty = penalty + self.rng.below(temperature as Penalty + 1);
            if let Some(next) = evaluate(&mut self.examiner, &board, spec, max_penalty) {
                (current, penalty) = (draft, next.penalty);
                if next.rank() < best.rank() {
                    (best_draft, best) = (current.clone(), next);
                }
            }
        }
        Some((best_draft, best))
    }

    /// Takes out each patch of special terrain that the stage is as good without.
    fn strip(&mut self, mut draft: Draft, mut best: Evaluation) -> Evaluation {
        for feature in (0..self.room.features.len()).rev() {
            if best.meets_requirements()
                && let Some(plainer) = draft.stripped_of(feature)
                && let Some(board) = plainer.board()
                && special_cells(&board) < special_cells(&best.board)
                && let Some(next) = evaluate(&mut self.examiner, &board, self.spec, best.penalty)
                && next.meets_requirements()
            {
                (draft, best) = (plainer, next);
            }
        }
        best
    }

    fn spent(&self) -> Work {
        self.work_making_boards + self.examiner.spent()
    }
}

fn key_and_hole(letter: Letter) -> [Piece; 2] {
    [Piece::Item(Item::Key(letter)), Piece::Hole(letter)]
}

fn as_pieces(tools: &[Tool]) -> Vec<Piece> {
    (tools.iter().map(|&tool| Piece::Item(Item::Tool(tool)))).collect()
}

/// Counts the cells of special terrain.
fn special_cells(board: &Board) -> usize {
    let terrain = board.start().terrain_layer().iter();
    terrain
        .filter_map(|(_, terrain)| Ground::of(terrain))
        .count()
}
