//! The state of the review screen.

use std::time::Duration;

use teratrias_coach::{Advice, Judgement, Question, Review};
use teratrias_game::play::Playback;
use teratrias_game::review::{Mistake, mistakes};
use teratrias_puzzle::{Direction, Moves};

use crate::platform::clock;
use crate::screens::prelude::*;

/// The time for each action while a run plays.
const PACE: Duration = Duration::from_millis(380);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Player,
    /// The sender of the challenge.
    Sender,
    Par,
}

/// How far the coach has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Findings {
    Awaited,
    Given(Review),
    Unreachable,
}

#[derive(Clone, Copy)]
pub struct ReviewState {
    session: Session,
    pub whose: RwSignal<Whose>,
    pub playback: RwSignal<Playback>,
    pub position: Position,
    pub findings: RwSignal<Findings>,
    /// Those of the run being shown.
    pub mistakes: Memo<Vec<Mistake>>,
    pub is_playing: RwSignal<bool>,
}

impl ReviewState {
    pub fn open() -> Self {
        let (store, session) = (use_store(), use_session());
        let playback = Playback::new(&session.level.read_value().board, session.run());
        let whose = RwSignal::new(Whose::Player);
        let findings = RwSignal::new(Findings::Awaited);
        let review = Self {
            session,
            whose,
            position: new_position(playback.state()),
            playback: RwSignal::new(playback),
            findings,
            mistakes: Memo::new(move |_| match (whose.get(), &*findings.read()) {
                (Whose::Player, Findings::Given(review)) => mistakes(review),
                _ => Vec::new(),
            }),
            is_playing: RwSignal::new(false),
        };
        if session.summary.read_untracked().is_some() {
            session.ask(Question::Review, move |advice| match advice {
                Some(Advice::Review(given)) => untrack(|| review.receive(given)),
                _ => findings.set(Findings::Unreachable),
            });
            on_cleanup(move || store.coach.cancel());
        } else {
            // Before a clear there is only the sender's run to see.
            review.show(Whose::Sender);
        }
        Effect::new(move || {
            if review.is_playing.get() {
                clock::every(PACE, move || untrack(|| review.play_on()));
            }
        });
        review
    }

    /// How many of the run's actions are shown as done.
    pub fn index(self) -> usize {
        self.playback.read().position()
    }

    /// The name in `data-review`.
    pub fn progress_name(self) -> &'static str {
        match &*self.findings.read() {
            Findings::Given(review)
                if review.is_final && review.judgements.contains(&Judgement::Undecided) =>
            {
                "partial"
            }
            Findings::Given(review) if review.is_final => "complete",
            Findings::Given(_) | Findings::Awaited => "working",
            Findings::Unreachable => "unreachable",
        }
    }

    pub fn moves_lost(self) -> Moves {
        let mistakes = self.mistakes.read();
        mistakes
            .iter()
            .filter(|mistake| mistake.position <= self.index())
            .map(|mistake| mistake.cost)
            .sum()
    }

    /// The very next action, if that is a mistake.
    pub fn next_mistake(self) -> Option<Mistake> {
        self.mistakes
            .read()
            .iter()
            .find(|mistake| mistake.position == self.index())
            .cloned()
    }

    /// Where an arrow leads: sideways by one action, up and down by one mistake.
    pub fn destination(self, direction: Direction) -> Option<usize> {
        let (index, mistakes) = (self.index(), self.mistakes.read());
        let mut mistakes = mistakes.iter().map(|mistake| mistake.position);
        match direction {
            Direction::Left => index.checked_sub(1),
            Direction::Right => (!self.playback.read().is_at_end()).then_some(index + 1),
            Direction::Up => mistakes.rfind(|&position| position < index),
            Direction::Down => mistakes.find(|&position| position > index),
        }
    }

    pub fn step(self, direction: Direction) {
        if let Some(index) = untrack(|| self.destination(direction)) {
            self.seek(index);
        }
    }

    /// Stops playing, and goes to a place in the run.
    pub fn seek(self, index: usize) {
        self.is_playing.set(false);
        self.go_to(index);
    }

    pub fn toggle_playing(self) {
        if self.playback.read_untracked().is_at_end() {
            self.go_to(0);
        }
        self.is_playing
            .update(|is_playing| *is_playing = !*is_playing);
    }

    /// Seeing a run that is not the player's own counts as help with the next attempt.
    pub fn show(self, whose: Whose) {
        let session = self.session;
        let run = match whose {
            Whose::Player => Some(session.run()),
            Whose::Sender => session
                .mode()
                .challenge()
                .map(|challenge| challenge.run().clone()),
            Whose::Par => untrack(|| session.par_way()).map(|way| way.run),
        };
        if whose != Whose::Player {
            session.accept_help();
        }
        let playback = Playback::new(&session.level.read_value().board, run.unwrap_or_default());
        show(self.position, playback.state(), None);
        self.playback.set(playback);
        self.whose.set(whose);
        self.is_playing.set(whose != Whose::Player);
    }

    fn play_on(self) {
        self.go_to(self.index() + 1);
        if self.playback.read().is_at_end() || self.next_mistake().is_some() {
            self.is_playing.set(false);
        }
    }

    fn go_to(self, index: usize) {
        let outcome = self.playback.write().seek(index);
        if outcome.is_some() {
            let playback = self.playback.read_untracked();
            show(self.position, playback.state(), outcome);
        }
    }

    /// The finished review opens on the costliest move, unless the player is already looking around.
    fn receive(self, review: Review) {
        let is_untouched = self.position.last_outcome().read().is_none()
            && !self.is_playing.get()
            && self.whose.get() == Whose::Player;
        let costliest = review.costliest();
        if let Some((index, _)) = costliest.filter(|_| review.is_final && is_untouched) {
            self.go_to(index);
        }
        self.findings.set(Findings::Given(review));
    }
}
