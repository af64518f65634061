//! What the coach has said of an attempt, and how much of it still holds as the player moves.

mod tip;

use teratrias_coach::{Cause, Crux, Hint, Lesson};
use teratrias_puzzle::{Action, Run};

pub use self::tip::{Clue, Tip};

/// Where a hint that was asked for stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Offered,
    Pending,
    Given(Hint),
    Unreachable,
}

#[derive(Clone, Debug, Default)]
pub struct HintState {
    /// The run at which the last hint was asked for.
    asked_at: Run,
    answer: Option<Answer>,
    /// What is given of that hint's route before its next action.
    clues: Vec<Clue>,
    /// The presses of Hint since the one that asked.
    presses: usize,
    /// The clues that the player has seen, which later hints leave out.
    told: Vec<Clue>,
    /// A run proved to be a dead end, and why. So is every run that goes on from it.
    dead_end: Option<(Run, Option<Cause>)>,
}

impl HintState {
    pub fn begin_hint(&mut self, run: Run) {
        // A player who starts again may want to hear it all again.
        if run.is_empty() {
            self.told.clear();
        }
        self.clues.clear();
        (self.asked_at, self.answer, self.presses) = (run, Some(Answer::Pending), 0);
    }

    pub fn is_asked_at(&self, run: &[Action]) -> bool {
        self.asked_at[..] == *run
    }

    pub fn offer_hint(&mut self, run: Run) {
        (self.asked_at, self.answer) = (run, Some(Answer::Offered));
    }

    /// The coach has been asked something else, so no answer will come.
    pub fn forget_pending(&mut self) {
        self.answer.take_if(|answer| *answer == Answer::Pending);
    }

    /// Whether nothing is known, so that a move has nothing to compare.
    pub fn is_empty(&self) -> bool {
        self.answer.is_none() && self.dead_end.is_none()
    }

    /// The player has asked again.
    pub fn widen(&mut self) {
        self.presses += 1;
        self.note_told();
    }

    /// `lesson` is that of the answer's route, if it has one.
    pub fn receive(&mut self, answer: Answer, lesson: Lesson) {
        if let Answer::Given(Hint::DeadEnd(_, cause)) = answer {
            self.dead_end = Some((self.asked_at.clone(), cause));
        }
        self.answer = Some(answer);
        self.clues = Clue::all_of(lesson)
            .filter(|clue| !self.is_told(clue))
            .collect();
        self.note_told();
    }

    /// Whether `tip` is the first clue that the player has been given.
    pub fn is_first_clue(&self, tip: &Tip) -> bool {
        matches!(tip, Tip::Clue { clue, .. } if self.told.first() == Some(clue))
    }

    fn is_told(&self, clue: &Clue) -> bool {
        self.told.iter().any(|earlier| clue.follows_from(earlier))
    }

    fn note_told(&mut self) {
        for clue in self.clues.iter().take(self.presses + 1) {
            if !self.is_told(clue) {
                self.told.push(clue.clone());
            }
        }
    }

    pub fn note_dead_end(&mut self, run: Run, cause: Option<Cause>) {
        self.dead_end = Some((run, cause));
    }

    /// The notice of a dead end, if `run` is known to end in one.
    pub fn notice(&self, run: &[Action]) -> Option<Tip> {
        let (dead_end, cause) = self.dead_end.as_ref()?;
        run.starts_with(dead_end).then_some(Tip::DeadEnd(*cause))
    }

    /// Forgets the hint once the player has left it behind, so that undo does not bring it back.
    pub fn follow(&mut self, run: &[Action]) {
        if self.hint(run).is_none() {
            self.answer = None;
        }
    }

    /// The hint at the end of `run`. A route or a marked cell stays in view for as long as the player keeps to the route.
    pub fn hint(&self, run: &[Action]) -> Option<Tip> {
        let since = run.strip_prefix(&self.asked_at[..])?;
        match self.answer.as_ref()? {
            Answer::Given(Hint::Route {
                run, is_optimal, ..
            }) => self.along(run, since, *is_optimal),
            _ if !since.is_empty() => None,
            Answer::Offered => Some(Tip::Offer),
            Answer::Pending => Some(Tip::Thinking),
            Answer::Given(Hint::DeadEnd(winnable, cause)) => Some(Tip::WayBack(*winnable, *cause)),
            Answer::Given(Hint::Doubtful(winnable)) => Some(Tip::Doubt(*winnable)),
            Answer::Given(Hint::Undecided) => Some(Tip::Undecided),
            Answer::Unreachable => Some(Tip::Unreachable),
        }
    }

    /// What is shown of `route` once the player has gone on by `since`.
    fn along(&self, route: &[Action], since: &[Action], is_optimal: bool) -> Option<Tip> {
        let Some(clue) = self.clues.get(self.presses) else {
            let is_whole_leg = self.presses > self.clues.len();
            let shown = match is_whole_leg {
                true => Hint::first_leg(route),
                false => route.get(..1)?,
            };
            let rest = shown.strip_prefix(since).filter(|rest| !rest.is_empty())?;
            return Some(Tip::Way {
                actions: rest.to_vec(),
                is_whole_leg,
                is_optimal,
            });
        };
        let clue = match *clue {
            Clue::Spot(crux) => Clue::Spot(Crux {
                index: crux.index.checked_sub(since.len())?,
                ..crux
            }),
            _ if since.is_empty() => clue.clone(),
            _ => return None,
        };
        let next = *route.strip_prefix(since)?.first()?;
        Some(Tip::Clue {
            clue,
            next,
            is_optimal,
        })
    }
}

#[cfg(test)]
mod tests {
    use teratrias_coach::{Deed, Topic};
    use teratrias_puzzle::Letter::{A, B, C};
    use teratrias_puzzle::{Cell, Letter, Tool};

    use super::*;

    fn run(text: &str) -> Run {
        text.parse().unwrap()
    }

    /// With a tool, the route's third action uses it.
    fn lesson(tool: Option<Tool>, holes: &[Letter]) -> Lesson {
        let crux = |tool| Crux {
            topic: Topic::Tool(tool),
            index: 2,
            deed: Some(Deed::Use(tool)),
            cell: Cell::new(1, 1),
        };
        Lesson {
            holes: holes.to_vec(),
            crux: tool.map(crux),
        }
    }

    fn ask(hints: &mut HintState, played: &str, lesson: Lesson) {
        hints.begin_hint(run(played));
        let route = Hint::Route {
            run: run("rdgllx"),
            moves: 4,
            is_optimal: true,
        };
        hints.receive(Answer::Given(route), lesson);
    }

    fn hinted(lesson: Lesson) -> HintState {
        let mut hints = HintState::default();
        ask(&mut hints, "u", lesson);
        hints
    }

    fn shown(hints: &HintState, played: &str) -> Option<String> {
        match hints.hint(&run(played))? {
            Tip::Way { actions, .. } => Some(Run::from_iter(actions).to_string()),
            other => Some(other.name().to_owned()),
        }
    }

    /// What is shown now and after each further press, up to the route.
    fn ladder(hints: &mut HintState, played: &str) -> String {
        let mut names = Vec::new();
        while names.last() != Some(&"route") {
            names.push(hints.hint(&run(played)).unwrap().name());
            hints.widen();
        }
        names.join(" ")
    }

    #[test]
    fn each_press_gives_more_and_skips_what_would_say_nothing() {
        for (tool, holes, names) in [
            (Some(Tool::Bomb), &[A, B][..], "nudge order cell step route"),
            (Some(Tool::Bomb), &[A], "nudge cell step route"),
            (None, &[A, B], "order step route"),
            (None, &[A], "step route"),
        ] {
            assert_eq!(ladder(&mut hinted(lesson(tool, holes)), "u"), names);
        }
    }

    #[test]
    fn a_later_hint_leaves_out_only_what_was_seen_and_still_holds() {
        let mut hints = hinted(lesson(Some(Tool::Bomb), &[A, B, C]));
        for (played, tool, holes, names) in [
            ("ul", Tool::Bomb, &[A, B, C][..], "order cell step route"),
            ("ull", Tool::Bomb, &[B, C], "step route"),
            ("ulll", Tool::Jump, &[C, B], "nudge order cell step route"),
            ("", Tool::Jump, &[C, B], "nudge order cell step route"),
        ] {
            ask(&mut hints, played, lesson(Some(tool), holes));
            assert_eq!(ladder(&mut hints, played), names, "{played}");
        }
    }

    #[test]
    fn only_the_opening_nudge_is_the_first_clue() {
        let mut hints = hinted(lesson(Some(Tool::Bomb), &[A, B]));
        let is_first =
            |hints: &HintState, played| hints.is_first_clue(&hints.hint(&run(played)).unwrap());
        assert!(is_first(&hints, "u"));
        hints.widen();
        assert!(!is_first(&hints, "u"));
        ask(&mut hints, "ul", lesson(Some(Tool::Jump), &[A, B]));
        assert!(!is_first(&hints, "ul"));
    }

    #[test]
    fn a_marked_cell_stays_on_the_route_until_its_deed_is_done() {
        let mut hints = hinted(lesson(Some(Tool::Bomb), &[A]));
        assert_eq!(shown(&hints, "ur"), None);
        hints.widen();
        let seen = ["u", "urd", "urdg", "ul"].map(|played| shown(&hints, played).is_some());
        assert_eq!(seen, [true, true, false, false]);
    }

    #[test]
    fn a_step_lasts_for_one_position() {
        let hints = hinted(Lesson::default());
        let seen = ["u", "ur", "ul", ""].map(|played| shown(&hints, played));
        assert_eq!(seen, [Some("r".into()), None, None, None]);
    }

    #[test]
    fn a_route_shrinks_as_it_is_followed_and_goes_when_it_is_left() {
        let mut hints = hinted(Lesson::default());
        hints.widen();
        let seen = ["u", "ur", "urd", "urdg", "uru"].map(|played| shown(&hints, played));
        assert_eq!(
            seen,
            [
                Some("rdg".into()),
                Some("dg".into()),
                Some("g".into()),
                None,
                None
            ]
        );

        hints.follow(&run("uru"));
        assert_eq!(shown(&hints, "ur"), None);
    }

    #[test]
    fn a_dead_end_holds_onward_but_not_backward() {
        let mut hints = HintState::default();
        hints.begin_hint(run("rg"));
        let dead_end = Hint::DeadEnd(None, Some(Cause::Crack));
        hints.receive(Answer::Given(dead_end), Lesson::default());
        let notice = Some(Tip::DeadEnd(Some(Cause::Crack)));
        let seen = ["r", "rg", "rgx", "rl"].map(|played| hints.notice(&run(played)));
        assert_eq!(seen, [None, notice.clone(), notice, None]);
    }
}
