//! What a session asks the coach: hints, dead ends, and the par of a board that came without one.

use std::time::Duration;

use leptos::prelude::*;
use teratrias_coach::{Advice, Hint, Lesson, Outlook, Par, Question, Way};
use teratrias_game::hints::{Answer, Tip};
use teratrias_game::input::Intent;
use teratrias_game::text::first_hints;
use teratrias_puzzle::{Challenge, Run, Status};

use super::{PositionFields, Session};
use crate::platform::clock;
use crate::platform::coach::{CoachWorker, Query};
use crate::platform::dom::effect;

/// A position is searched for a dead end once the player has stayed on it this long. On a phone, a
/// search for each step of a quick run of moves would take the processor from the page.
const DEAD_END_DELAY: Duration = Duration::from_millis(250);

impl Session {
    /// Serves presses of Hint and watches for dead ends, for as long as the calling component lives.
    pub fn start_coach(self) {
        let coach = self.store.coach;
        on_cleanup(move || coach.release());
        if !self.par.read_untracked().is_final() {
            self.search_for_par();
        }
        if !self.mode().allows_hints() {
            return;
        }
        // Any other setting must not wake this effect, which would cancel a review under way.
        let wants_notice = Memo::new(move |_| self.wants_notice());
        effect(move || {
            self.position.state().track();
            if wants_notice.get() {
                clock::after(DEAD_END_DELAY, move || self.look_for_dead_end());
            }
            untrack(|| self.leave_position());
        });
        effect(move || {
            if self.wants_hint.get() {
                self.wants_hint.set(false);
                untrack(|| self.has_hints().then(|| self.press_hint()));
            }
        });
    }

    /// The hint or the dead-end notice for the present position.
    pub fn tip(self) -> Option<Tip> {
        let hints = self.hints.read();
        if hints.is_empty() {
            return None;
        }
        self.position.state().track();
        let run = self.run();
        let notice = || hints.notice(&run).filter(|_| self.wants_notice());
        hints.hint(&run).or_else(notice)
    }

    /// What stands in small print under `tip`. A bundled stage may have a line of its own for its first clue.
    pub fn tip_detail(self, tip: &Tip) -> Option<String> {
        let stage = self.mode().slot().stage();
        let own = stage.filter(|_| self.hints.read_untracked().is_first_clue(tip));
        match own.and_then(first_hints::of_stage) {
            Some(line) => Some(self.store.fill(line, &[])),
            None => tip.detail(self.store.language()),
        }
    }

    /// Asks the coach to review a winning run. `None` is the answer of a worker that has failed.
    pub fn ask_for_review(self, run: Run, listener: impl Fn(Option<Advice>) + 'static) {
        self.hints.write().forget_pending();
        self.ask(Question::Review, run, listener);
    }

    /// Asks the coach which ideas the stage needs. The attempt must have won at par.
    pub fn ask_for_ideas(self, listener: impl Fn(Option<Advice>) + 'static) {
        self.ask(Question::Ideas, self.run(), listener);
    }

    fn ask(self, question: Question, run: Run, listener: impl Fn(Option<Advice>) + 'static) {
        let mut query = Query::new(question, self.level.read_value().board.clone());
        query.run = run;
        if let Par::Proved(way) = &*self.par.read_untracked() {
            query.par_run = way.run.clone();
        }
        self.store.coach.ask(query, listener);
    }

    fn wants_notice(self) -> bool {
        !self.store.settings().hides_dead_ends && !self.is_blind()
    }

    /// Each press gives a little more, from a nudge to the route. In a dead end, the next goes back.
    /// Before all that, an attempt that has had no help is told what a hint does to it.
    fn press_hint(self) {
        self.clear_prompts();
        let is_asked_here = self.hints.read().is_asked_at(&self.run());
        match self.tip() {
            _ if self.is_finished() => {}
            Some(Tip::Thinking | Tip::Way { .. }) => self.hints.write().widen(),
            Some(Tip::Clue { .. }) if is_asked_here => self.hints.write().widen(),
            Some(Tip::WayBack(Some(winnable), _) | Tip::Doubt(winnable)) => {
                self.dispatch(Intent::Rewind(winnable.undos))
            }
            Some(Tip::WayBack(None, _)) => {}
            Some(Tip::DeadEnd(_)) | None if !self.is_assisted.get() => {
                self.hints.write().offer_hint(self.run())
            }
            Some(
                Tip::Offer | Tip::Clue { .. } | Tip::DeadEnd(_) | Tip::Undecided | Tip::Unreachable,
            )
            | None => self.ask_for_hint(),
        }
    }

    fn ask_for_hint(self) {
        self.hints.write().begin_hint(self.run());
        self.ask(Question::Hint, self.run(), move |advice| match advice {
            Some(Advice::Hint(route @ Hint::Route { .. })) => self.ask_for_lesson(route),
            Some(Advice::Hint(hint)) => self.give(Answer::Given(hint), Lesson::default()),
            _ => self.give(Answer::Unreachable, Lesson::default()),
        });
    }

    /// If the worker fails now, the route is still given.
    fn ask_for_lesson(self, route: Hint) {
        self.ask(Question::Lesson, self.run(), move |advice| {
            let lesson = match advice {
                Some(Advice::Lesson(lesson)) => lesson,
                _ => Lesson::default(),
            };
            self.give(Answer::Given(route.clone()), lesson);
        });
    }

    fn give(self, answer: Answer, lesson: Lesson) {
        if let Answer::Given(Hint::Route { .. } | Hint::DeadEnd(Some(_), _) | Hint::Doubtful(_)) =
            answer
        {
            self.accept_help();
        }
        self.hints.write().receive(answer, lesson);
    }

    /// What was asked about the last position no longer matters.
    fn leave_position(self) {
        if !self.hints.read().is_empty() {
            self.hints.write().follow(&self.run());
        }
        if self.tip() != Some(Tip::Thinking) {
            self.store.coach.warm_up();
            self.store.coach.cancel();
        }
    }

    fn look_for_dead_end(self) {
        if untrack(|| self.position.status().get() == Status::Playing && self.tip().is_none()) {
            let run = self.run();
            self.ask(Question::Outlook, run.clone(), move |advice| {
                if let Some(Advice::Outlook(Outlook::DeadEnd(cause))) = advice {
                    self.hints.write().note_dead_end(run.clone(), cause);
                }
            });
        }
    }

    /// This search has a worker of its own, since every action cancels the coach's question.
    fn search_for_par(self) {
        let (worker, known) = (CoachWorker::new(), self.solution());
        self.par.set(Par::Searching(known.clone()));
        worker.search_for_par(self.level.read_value().board.clone(), move |par: Par| {
            if par.is_final() {
                // Later, since this runs inside the worker's own listener.
                queue_microtask(move || worker.close());
            }
            let shorter = |found| {
                known
                    .clone()
                    .into_iter()
                    .chain(found)
                    .min_by_key(|it| it.moves)
            };
            self.par.set(match par {
                Par::Searching(found) => Par::Searching(shorter(found)),
                Par::Unproved(found) => Par::Unproved(shorter(found)),
                verdict => verdict,
            });
        });
    }

    /// The solution that came with the level, if it wins. It is the best known until the search does better.
    fn solution(self) -> Option<Way> {
        let level = self.level.read_value();
        let run = level.solution.clone()?;
        let moves = Challenge::new(&level.board, run.clone()).ok()?.moves();
        Some(Way { run, moves })
    }
}
