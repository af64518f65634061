//! Hints and the dead-end notice for the session in play.

use std::time::Duration;

use leptos::prelude::*;
use teratrias_coach::{Advice, Hint, Outlook, Question};
use teratrias_puzzle::{Run, Status};

use super::{Session, Store};
use crate::counsel::{Answer, Counsel, Tip};
use crate::input::Intent;
use crate::live;

/// A position is searched for a dead end once the player has stayed on it this long. On a phone, a
/// search for each step of a quick run of moves would take the processor from the page.
const LINGER: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Adviser {
    session: Session,
    run: Memo<Run>,
    counsel: RwSignal<Counsel>,
    pub tip: Memo<Option<Tip>>,
}

impl Adviser {
    pub fn open(store: Store, session: Session) -> Self {
        let run = Memo::new(move |_| session.run());
        let counsel = RwSignal::new(Counsel::default());
        let wants_notice =
            Memo::new(move |_| session.source.is_forgiving() && !store.settings().hides_dead_ends);
        let tip = Memo::new(move |_| {
            let (counsel, run) = (counsel.read(), run.read());
            counsel.hint(&run).or_else(|| {
                (wants_notice.get() && counsel.is_dead_end(&run)).then_some(Tip::DeadEnd)
            })
        });
        let adviser = Self {
            session,
            run,
            counsel,
            tip,
        };

        live::effect(move || {
            let (run, wants_notice) = (run.get(), wants_notice.get());
            untrack(|| adviser.follow(store, &run));
            let look_ahead = move || untrack(|| adviser.look_for_dead_end(run));
            if wants_notice && let Ok(timer) = set_timeout_with_handle(look_ahead, LINGER) {
                on_cleanup(move || timer.clear());
            }
        });
        on_cleanup(move || store.coach().rest());
        adviser
    }

    /// The first press gives a step, the next a route. In a dead end, the next goes back.
    pub fn press(self) {
        if self.session.finish.get_untracked().is_some() || !self.session.source.is_forgiving() {
            return;
        }
        match self.tip.get_untracked() {
            Some(Tip::Thinking | Tip::Way { .. }) => self.counsel.write().widen(),
            Some(Tip::WayBack(Some(winnable)) | Tip::Doubt(winnable)) => {
                self.session.dispatch(Intent::Rewind(winnable.undos))
            }
            Some(Tip::WayBack(None)) => {}
            Some(Tip::DeadEnd | Tip::Undecided | Tip::Unreachable) | None => self.ask_for_hint(),
        }
    }

    fn ask_for_hint(self) {
        self.counsel.write().begin_hint(self.run.get_untracked());
        self.session.ask(Question::Hint, move |advice| {
            let answer = match advice {
                Ok(Advice::Hint(hint)) => Answer::Given(hint),
                _ => Answer::Unreachable,
            };
            if let Answer::Given(Hint::Route { .. } | Hint::DeadEnd(Some(_)) | Hint::Doubtful(_)) =
                answer
            {
                self.session.accept_help();
            }
            self.counsel.write().hear(answer);
        });
    }

    /// The position has changed, so what was asked about the last one no longer matters.
    fn follow(self, store: Store, run: &Run) {
        self.counsel.write().follow(run);
        if self.tip.get() == Some(Tip::Thinking) || !self.session.source.is_forgiving() {
            return;
        }
        store.coach().warm_up();
        store.coach().cancel();
    }

    fn look_for_dead_end(self, run: Run) {
        let is_playing = self.session.state.read().status() == Status::Playing;
        if is_playing && self.tip.read().is_none() {
            self.session.ask(Question::Outlook, move |advice| {
                if let Ok(Advice::Outlook(Outlook::DeadEnd)) = advice {
                    self.counsel.write().note_dead_end(run.clone());
                }
            });
        }
    }
}
