//! The state of the review screen.

use std::time::Duration;

use leptos::prelude::*;
use teratrias_coach::{Advice, Judgement, Question, Review};
use teratrias_puzzle::{Moves, Run, State};

use super::reel::Reel;
use crate::live;
use crate::store::{Beat, Session, Store};

/// The time for each action while a run plays.
const PACE: Duration = Duration::from_millis(380);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Player,
    /// The sender of the challenge.
    Rival,
    Par,
}

/// How far the coach has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Findings {
    Awaited,
    Given(Review),
    Unreachable,
}

/// An action that lost ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub position: usize,
    pub cost: Moves,
    pub better: Run,
}

#[derive(Clone, Copy)]
pub struct Study {
    session: Session,
    pub whose: RwSignal<Whose>,
    pub reel: RwSignal<Reel>,
    pub state: Memo<State>,
    pub beat: RwSignal<Option<Beat>>,
    pub findings: RwSignal<Findings>,
    /// Those of the run on the reel.
    pub slips: Memo<Vec<Slip>>,
    pub is_playing: RwSignal<bool>,
}

impl Study {
    pub fn open(store: Store, session: Session) -> Self {
        let reel = RwSignal::new(Reel::new(
            &session.level.read_value().board,
            untrack(|| session.run()),
        ));
        let (whose, findings) = (
            RwSignal::new(Whose::Player),
            RwSignal::new(Findings::Awaited),
        );
        let study = Self {
            session,
            whose,
            reel,
            state: Memo::new(move |_| reel.read().state().clone()),
            beat: RwSignal::new(None),
            findings,
            slips: Memo::new(move |_| match (whose.get(), &*findings.read()) {
                (Whose::Player, Findings::Given(review)) => slips(review),
                _ => Vec::new(),
            }),
            is_playing: RwSignal::new(false),
        };

        if session.finish.read_untracked().is_some() {
            session.ask(Question::Review, move |advice| match advice {
                Ok(Advice::Review(review)) => study.hear(review),
                _ => findings.set(Findings::Unreachable),
            });
            on_cleanup(move || store.coach().cancel());
        } else {
            // Before a clear there is only the sender's run to see.
            study.show(Whose::Rival);
        }

        live::effect(move || {
            if study.is_playing.get()
                && let Ok(timer) = set_interval_with_handle(move || study.play_on(), PACE)
            {
                on_cleanup(move || timer.clear());
            }
        });
        study
    }

    pub fn position(self) -> usize {
        self.reel.read().position()
    }

    /// The slip that comes next on the reel, if the very next action is one.
    pub fn slip_at_hand(self) -> Option<Slip> {
        self.slips
            .read()
            .iter()
            .find(|slip| slip.position == self.position())
            .cloned()
    }

    pub fn earlier_slip(self) -> Option<usize> {
        self.slips
            .read()
            .iter()
            .map(|slip| slip.position)
            .rfind(|&position| position < self.position())
    }

    pub fn later_slip(self) -> Option<usize> {
        self.slips
            .read()
            .iter()
            .map(|slip| slip.position)
            .find(|&position| position > self.position())
    }

    /// Stops the playing, and winds to a position.
    pub fn seek(self, position: usize) {
        self.is_playing.set(false);
        self.wind(position);
    }

    pub fn toggle_playing(self) {
        if self.reel.read_untracked().is_at_end() {
            self.wind(0);
        }
        self.is_playing
            .update(|is_playing| *is_playing = !*is_playing);
    }

    /// Puts a run on the reel. Seeing one that is not the player's is help with the next attempt.
    pub fn show(self, whose: Whose) {
        let level = self.session.level.read_value();
        let run = match whose {
            Whose::Player => untrack(|| self.session.run()),
            Whose::Rival => self
                .session
                .rival()
                .map(|rival| rival.run().clone())
                .unwrap_or_default(),
            Whose::Par => self.session.par_run().unwrap_or_default(),
        };
        if whose != Whose::Player {
            self.session.accept_help();
        }
        self.reel.set(Reel::new(&level.board, run));
        self.beat.set(None);
        self.whose.set(whose);
        self.is_playing.set(whose != Whose::Player);
    }

    fn play_on(self) {
        self.wind(untrack(|| self.position()) + 1);
        if untrack(|| self.reel.read().is_at_end() || self.slip_at_hand().is_some()) {
            self.is_playing.set(false);
        }
    }

    fn wind(self, position: usize) {
        let outcome = self.reel.write().seek(position);
        if let Some(outcome) = outcome {
            self.beat
                .update(|beat| *beat = Some(Beat::after(beat.as_ref(), outcome)));
        }
    }

    /// The finished review opens on the costliest move, unless the player is already looking around.
    fn hear(self, review: Review) {
        let is_untouched = untrack(|| {
            self.beat.read().is_none()
                && !self.is_playing.get()
                && self.whose.get() == Whose::Player
        });
        if let Some((position, _)) = review
            .costliest()
            .filter(|_| review.is_final && is_untouched)
        {
            self.wind(position);
        }
        self.findings.set(Findings::Given(review));
    }
}

fn slips(review: &Review) -> Vec<Slip> {
    let slip = |(position, judgement): (usize, &Judgement)| match judgement {
        Judgement::Costly { cost, better } => Some(Slip {
            position,
            cost: *cost,
            better: better.clone(),
        }),
        Judgement::Sound | Judgement::Undecided => None,
    };
    review
        .judgements
        .iter()
        .enumerate()
        .filter_map(slip)
        .collect()
}
