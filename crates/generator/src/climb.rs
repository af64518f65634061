//! The search for a good stage in one room.

use std::collections::HashSet;

use teratrias_puzzle::{Board, Item, Letter, Moves, Tool};
use teratrias_solver::Work;
use teratrias_solver::design::Ground;

use crate::brief::{Brief, is_quick};
use crate::dice::Dice;
use crate::draft::{Draft, Piece};
use crate::judge::{Demerits, Grade, Judge};
use crate::room::Room;
use crate::route::Route;

/// What it takes to draw a board, whether or not it is then solved.
const DRAWING: Work = 20;

/// How often new pieces are thrown in before the room is given up.
const THROWS: u32 = 60;

/// A room with a Bomb, Frost, Hook or throws gets this many times the work.
const SLOW_ALLOWANCE: Work = 3;

/// At first a change may add this many demerits and still be kept, to get out of a rut.
const FIRST_SLACK: Work = 14;

/// A sound stage with no more demerits than this is not worth more work.
const GOOD_ENOUGH: Demerits = 3;

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    draft: Draft,
    pub board: Board,
    pub grade: Grade,
}

/// One stretch of the search.
#[derive(Clone, Copy)]
struct Pass<'a> {
    brief: &'a Brief,
    /// It ends when the room has had this much work in all.
    until: Work,
    /// Whether the piece added last is moved far more often than the rest.
    favours_newest: bool,
}

pub(crate) struct Climb<'a> {
    brief: &'a Brief,
    dice: &'a mut Dice,
    judge: Judge,
    drawn: Work,
}

impl<'a> Climb<'a> {
    pub(crate) fn new(brief: &'a Brief, dice: &'a mut Dice) -> Self {
        Self {
            brief,
            dice,
            judge: Judge::new(brief),
            drawn: 0,
        }
    }

    /// The best stage found, if any with all its pieces could be solved.
    pub(crate) fn run(mut self) -> Option<Candidate> {
        let brief = self.brief;
        let room = Room::build(brief, self.dice)?;
        let (quick, slow): (Vec<Tool>, Vec<Tool>) =
            (brief.tools.iter()).partition(|&&tool| is_quick(tool));

        let mut draft = self.first_key(&room)?;
        for &letter in Letter::ALL.get(1..brief.keys.into())? {
            draft = self.add(&room, &draft, &key_and_hole(letter))?;
        }
        draft = draft.with(&as_pieces(&quick), &room, self.dice)?;

        let mut pass = Pass {
            brief,
            until: brief.work,
            favours_newest: false,
        };
        if brief.is_slow() {
            // The room is first shaped without what is slow, to a par that this can then bring down.
            let shaping = Pass {
                brief: &brief.before_shortcut(),
                until: brief.work / 2,
                favours_newest: false,
            };
            draft = self.improve(&room, draft, shaping)?.draft;
            draft.abilities.throw = brief.throw;
            draft = self.add(&room, &draft, &as_pieces(&slow))?;
            (pass.until, pass.favours_newest) = (SLOW_ALLOWANCE * brief.work, !brief.throw);
        }
        let best = self.improve(&room, draft, pass)?;
        Some(self.strip(&room, best))
    }

    fn first_key(&mut self, room: &Room) -> Option<Draft> {
        let [key, hole] = key_and_hole(Letter::A);
        self.best_throw(room, |dice| {
            Draft::empty(room, dice).with(&[Piece::Start, key, hole], room, dice)
        })
    }

    fn add(&mut self, room: &Room, draft: &Draft, pieces: &[Piece]) -> Option<Draft> {
        self.best_throw(room, |dice| draft.with(pieces, room, dice))
    }

    /// Of the drafts that `throw` makes, the solvable one whose route meets the most terrain.
    fn best_throw(
        &mut self,
        room: &Room,
        throw: impl Fn(&mut Dice) -> Option<Draft>,
    ) -> Option<Draft> {
        let (brief, began) = (self.brief, self.spent());
        let mut best: Option<(usize, Draft)> = None;
        for _ in 0..THROWS {
            let draft = throw(self.dice)?;
            let route = draft.board(room).and_then(|board| {
                let solution = self.judge.solve(&board, brief, Moves::MAX)?;
                Some(Route::of(&board, &solution.run))
            });
            let missed = |route: Route| {
                brief
                    .grounds
                    .iter()
                    .filter(|&&kind| !route.meets(kind))
                    .count()
            };
            let thrown = route.map(|route| (missed(route), draft));
            best = best.into_iter().chain(thrown).min_by_key(|best| best.0);
            if matches!(best, Some((0, _))) || self.spent() > began + brief.work / 12 {
                break;
            }
        }
        best.map(|(_, draft)| draft)
    }

    /// Simulated annealing.
    fn improve(&mut self, room: &Room, draft: Draft, pass: Pass) -> Option<Candidate> {
        let (brief, work) = (pass.brief, pass.until);
        let board = draft.board(room)?;
        // Only asked whether it holds a board, so its order cannot matter.
        let mut seen = HashSet::from([board.clone()]);
        let mut current = self.candidate(draft, board, brief, Demerits::MAX)?;
        let mut best = current.clone();
        while self.spent() < work && best.grade.rank() > (0, GOOD_ENOUGH) {
            self.drawn += DRAWING;
            let varied = if pass.favours_newest && self.dice.chance(30) {
                current.draft.with_newest_moved(room, self.dice)
            } else {
                current.draft.varied(room, self.dice)
            };
            let Some(draft) = varied else {
                continue;
            };
            let Some(board) = draft.board(room).filter(|board| seen.insert(board.clone())) else {
                continue;
            };
            let slack = FIRST_SLACK * work.saturating_sub(self.spent()) / work;
            let bar = current.grade.demerits + self.dice.below(slack as Demerits + 1);
            if let Some(next) = self.candidate(draft, board, brief, bar) {
                if next.grade.rank() < best.grade.rank() {
                    best = next.clone();
                }
                current = next;
            }
        }
        Some(best)
    }

    /// Takes out each patch of special terrain that the stage is as good without.
    fn strip(&mut self, room: &Room, mut best: Candidate) -> Candidate {
        if !best.grade.is_sound() {
            return best;
        }
        for feature in (0..room.features.len()).rev() {
            let plainer = best.draft.stripped_of(feature, room).and_then(|draft| {
                let board = draft.board(room)?;
                (clutter(&board) < clutter(&best.board)).then_some(())?;
                self.candidate(draft, board, self.brief, best.grade.demerits)
            });
            best = plainer
                .filter(|plainer| plainer.grade.is_sound())
                .unwrap_or(best);
        }
        best
    }

    fn candidate(
        &mut self,
        draft: Draft,
        board: Board,
        brief: &Brief,
        bar: Demerits,
    ) -> Option<Candidate> {
        let grade = self.judge.grade(&board, brief, bar)?;
        Some(Candidate {
            draft,
            board,
            grade,
        })
    }

    fn spent(&self) -> Work {
        self.drawn + self.judge.spent()
    }
}

fn key_and_hole(letter: Letter) -> [Piece; 2] {
    [Piece::Item(Item::Key(letter)), Piece::Hole(letter)]
}

fn as_pieces(tools: &[Tool]) -> Vec<Piece> {
    (tools.iter().map(|&tool| Piece::Item(Item::Tool(tool)))).collect()
}

/// The cells of special terrain.
fn clutter(board: &Board) -> usize {
    let terrain = board.start().terrain_layer().iter();
    terrain
        .filter_map(|(_, terrain)| Ground::of(terrain))
        .count()
}
