//! The search for a good stage in one room.

use std::collections::HashSet;

use teratrias_puzzle::{Board, Item, Letter, Moves, Tool};
use teratrias_solver::Work;
use teratrias_solver::design::Ground;

use crate::draft::{Draft, Piece};
use crate::evaluate::{Evaluation, Evaluator};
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

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    draft: Draft,
    pub board: Board,
    pub evaluation: Evaluation,
}

/// One run of annealing.
#[derive(Clone, Copy)]
struct Pass<'a> {
    spec: &'a Spec,
    /// It ends when the room has had this much work in all.
    until: Work,
    /// Whether the piece added last is moved far more often than the rest.
    favours_newest: bool,
}

pub(crate) struct Annealer<'a> {
    spec: &'a Spec,
    rng: &'a mut Rng,
    evaluator: Evaluator,
    work_making_boards: Work,
}

impl<'a> Annealer<'a> {
    pub(crate) fn new(spec: &'a Spec, rng: &'a mut Rng) -> Self {
        Self {
            spec,
            rng,
            evaluator: Evaluator::new(spec),
            work_making_boards: 0,
        }
    }

    /// The best stage found, if any with all its pieces could be solved.
    pub(crate) fn run(mut self) -> Option<Candidate> {
        let spec = self.spec;
        let room = Room::build(spec, self.rng)?;
        let (quick, slow): (Vec<Tool>, Vec<Tool>) =
            (spec.tools.iter()).partition(|&&tool| is_quick(tool));

        let mut draft = self.first_key(&room)?;
        for &letter in Letter::ALL.get(1..spec.keys.into())? {
            draft = self.add(&room, &draft, &key_and_hole(letter))?;
        }
        draft = draft.with(&as_pieces(&quick), &room, self.rng)?;

        let mut pass = Pass {
            spec,
            until: spec.work,
            favours_newest: false,
        };
        if spec.is_slow() {
            // Anneal first without the slow element, toward a higher par that adding the element can then
            // lower.
            let shaping = Pass {
                spec: &spec.before_slow_element(),
                until: spec.work / 2,
                favours_newest: false,
            };
            draft = self.improve(&room, draft, shaping)?.draft;
            draft.abilities.throw = spec.throw;
            draft = self.add(&room, &draft, &as_pieces(&slow))?;
            (pass.until, pass.favours_newest) = (SLOW_WORK_FACTOR * spec.work, !spec.throw);
        }
        let best = self.improve(&room, draft, pass)?;
        Some(self.strip(&room, best))
    }

    fn first_key(&mut self, room: &Room) -> Option<Draft> {
        let [key, hole] = key_and_hole(Letter::A);
        self.best_placement(room, |rng| {
            Draft::empty(room, rng).with(&[Piece::Start, key, hole], room, rng)
        })
    }

    fn add(&mut self, room: &Room, draft: &Draft, pieces: &[Piece]) -> Option<Draft> {
        self.best_placement(room, |rng| draft.with(pieces, room, rng))
    }

    /// Of the drafts that `place` makes, the solvable one whose route meets the most kinds of terrain.
    fn best_placement(
        &mut self,
        room: &Room,
        place: impl Fn(&mut Rng) -> Option<Draft>,
    ) -> Option<Draft> {
        let (spec, began) = (self.spec, self.spent());
        let mut best: Option<(usize, Draft)> = None;
        for _ in 0..MOST_PLACEMENTS {
            let draft = place(self.rng)?;
            let route = draft.board(room).and_then(|board| {
                let solution = self.evaluator.solve(&board, spec, Moves::MAX)?;
                Some(Route::of(&board, &solution.run))
            });
            let missed = |route: Route| {
                spec.grounds
                    .iter()
                    .filter(|&&kind| !route.meets(kind))
                    .count()
            };
            let placed = route.map(|route| (missed(route), draft));
            best = best.into_iter().chain(placed).min_by_key(|best| best.0);
            if matches!(best, Some((0, _))) || self.spent() > began + spec.work / 12 {
                break;
            }
        }
        best.map(|(_, draft)| draft)
    }

    /// Simulated annealing.
    fn improve(&mut self, room: &Room, draft: Draft, pass: Pass) -> Option<Candidate> {
        let (spec, work) = (pass.spec, pass.until);
        let board = draft.board(room)?;
        // It is never iterated, so the order of its hashes cannot affect the result.
        let mut seen = HashSet::from([board.clone()]);
        let mut current = self.candidate(draft, board, spec, Penalty::MAX)?;
        let mut best = current.clone();
        while self.spent() < work && best.evaluation.rank() > (0, GOOD_ENOUGH) {
            self.work_making_boards += WORK_TO_MAKE_A_BOARD;
            let varied = if pass.favours_newest && self.rng.chance(30) {
                current.draft.with_newest_moved(room, self.rng)
            } else {
                current.draft.varied(room, self.rng)
            };
            let Some(draft) = varied else {
                continue;
            };
            let Some(board) = draft.board(room).filter(|board| seen.insert(board.clone())) else {
                continue;
            };
            let temperature = START_TEMPERATURE * work.saturating_sub(self.spent()) / work;
            let max_penalty =
                current.evaluation.penalty + self.rng.below(temperature as Penalty + 1);
            if let Some(next) = self.candidate(draft, board, spec, max_penalty) {
                if next.evaluation.rank() < best.evaluation.rank() {
                    best = next.clone();
                }
                current = next;
            }
        }
        Some(best)
    }

    /// Takes out each patch of special terrain that the stage is as good without.
    fn strip(&mut self, room: &Room, mut best: Candidate) -> Candidate {
        if !best.evaluation.meets_requirements() {
            return best;
        }
        for feature in (0..room.features.len()).rev() {
            let plainer = best.draft.stripped_of(feature, room).and_then(|draft| {
                let board = draft.board(room)?;
                (special_cells(&board) < special_cells(&best.board)).then_some(())?;
                self.candidate(draft, board, self.spec, best.evaluation.penalty)
            });
            best = plainer
                .filter(|plainer| plainer.evaluation.meets_requirements())
                .unwrap_or(best);
        }
        best
    }

    fn candidate(
        &mut self,
        draft: Draft,
        board: Board,
        spec: &Spec,
        max_penalty: Penalty,
    ) -> Option<Candidate> {
        let evaluation = self.evaluator.evaluate(&board, spec, max_penalty)?;
        Some(Candidate {
            draft,
            board,
            evaluation,
        })
    }

    fn spent(&self) -> Work {
        self.work_making_boards + self.evaluator.spent()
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
