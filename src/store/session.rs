//! The board on the play screen: a [`Game`] made reactive, heard and saved.

use leptos::ev;
use leptos::prelude::*;
use teratrias_coach::{Advice, Par, Question};
use teratrias_puzzle::{
    Challenge, Level, LinkError, Moves, Points, Run, State, Status, Target, Tool,
};
use teratrias_save::{Notes, SavedAttempt};

use super::worker::Unreachable;
use super::{Appraisal, Runner, Store};
use crate::browser::{self, on_window};
use crate::game::{Aim, Game, Outcome};
use crate::input::Intent;
use crate::sound;
use crate::source::{Settlement, Source};

/// The latest outcome. Its serial tells it from an equal one before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub serial: u32,
    pub outcome: Outcome,
}

impl Beat {
    pub fn after(earlier: Option<&Self>, outcome: Outcome) -> Self {
        let serial = earlier.map_or(0, |beat| beat.serial.wrapping_add(1));
        Self { serial, outcome }
    }
}

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub settlement: Settlement,
    pub notes: Notes,
    pub unused_tool: Option<Tool>,
}

#[derive(Clone, Copy)]
pub struct Session {
    store: Store,
    game: RwSignal<Game>,
    pub source: Source,
    /// The run that the stage is part of, in Endless and Time Attack.
    pub runner: Option<Runner>,
    pub level: StoredValue<Level>,
    /// The search for the par of a board that is not trusted.
    pub appraisal: Option<Appraisal>,
    /// The sender's clear, where the stage came by a link that had one.
    pub challenge: StoredValue<Option<Result<Challenge, LinkError>>>,
    pub state: Memo<State>,
    pub aim: Memo<Option<Aim>>,
    pub beat: RwSignal<Option<Beat>>,
    pub finish: RwSignal<Option<Finish>>,
}

impl Session {
    pub fn open(store: Store, source: Source, level: Level, runner: Option<Runner>) -> Self {
        let saved = store.with_vault(|vault| vault.attempt(&source.slot()));
        let game = RwSignal::new(SavedAttempt::game(&level.board, saved));
        let session = Self {
            store,
            game,
            source,
            runner,
            appraisal: (!source.is_trusted()).then(|| Appraisal::open(level.board.clone())),
            challenge: StoredValue::new(None),
            level: StoredValue::new(level),
            state: Memo::new(move |_| game.read().state().clone()),
            aim: Memo::new(move |_| game.read().aim()),
            beat: RwSignal::new(None),
            finish: RwSignal::new(None),
        };
        on_window(ev::storage, move |_| session.follow_other_tab());
        session
    }

    pub fn can_undo(self) -> bool {
        !self.game.read().attempt().history().done().is_empty()
    }

    pub fn can_redo(self) -> bool {
        !self.game.read().attempt().history().undone().is_empty()
    }

    /// Whether a clear from here would end an Endless run.
    pub fn is_overdrawn(self) -> bool {
        let moves = self.state.read().moves();
        let verdict = |runner: Runner| runner.with_trial(|trial| trial.cannot_afford(moves));
        self.finish.read().is_none() && self.runner.and_then(verdict) == Some(true)
    }

    /// The actions that lead from the start to the present position.
    pub fn run(self) -> Run {
        self.game.read().attempt().run()
    }

    /// The score after `moves`. Without a budget there is none.
    pub fn score(self, moves: Moves) -> Option<Points> {
        let budget = self.level.read_value().budget?;
        Some(Target { par: 0, budget }.score(moves))
    }

    /// The fewest moves, once that is proved.
    pub fn proved_par(self) -> Option<Moves> {
        match self.appraisal.map(|appraisal| appraisal.par.get()) {
            None => self.level.read_value().par,
            Some(Par::Proved(way)) => Some(way.moves),
            Some(_) => None,
        }
    }

    /// A run that is proved to be shortest.
    fn proved_run(self) -> Option<Run> {
        match self
            .appraisal
            .map(|appraisal| appraisal.par.get_untracked())
        {
            None => self.level.read_value().solution.clone(),
            Some(Par::Proved(way)) => Some(way.run),
            Some(_) => None,
        }
    }

    /// The proved run, where the player may see it.
    pub fn par_run(self) -> Option<Run> {
        self.proved_run().filter(|_| self.source.is_forgiving())
    }

    pub fn rival(self) -> Option<Challenge> {
        self.challenge.get_value()?.ok()
    }

    pub fn moves_to_beat(self) -> Option<Moves> {
        self.rival().map(|rival| rival.moves())
    }

    /// Asks the coach about the present run.
    pub fn ask(self, question: Question, listener: impl Fn(Result<Advice, Unreachable>) + 'static) {
        let level = self.level.read_value();
        let stage = (level.board.clone(), self.proved_run().unwrap_or_default());
        self.store
            .coach()
            .ask(question, stage, untrack(|| self.run()), listener);
    }

    /// Marks the attempt as assisted. After a clear, that is the next attempt.
    pub fn accept_help(self) {
        if self.state.read_untracked().status() == Status::Won {
            let mut next = self.next_game();
            next.accept_help();
            self.keep(&next);
        } else {
            self.game.write().accept_help();
            self.keep(&self.game.read_untracked());
        }
    }

    pub fn next_attempt_is_assisted(self) -> bool {
        self.next_game().notes().assisted
    }

    pub fn dispatch(self, intent: Intent) {
        if self.finish.get_untracked().is_some() {
            return;
        }
        let Some(outcome) = self.game.write().handle(intent) else {
            return;
        };
        let status = self.state.read_untracked().status();
        if status == Status::Won {
            self.settle(true);
            self.store
                .with_vault(|vault| vault.end_attempt(&self.source.slot()));
        } else if outcome.changes_attempt() {
            self.keep(&self.game.read_untracked());
        }
        sound::play(&outcome, status, self.store.settings());
        self.show(outcome);
    }

    /// Ends a run, or counts a campaign's stage as played. That attempt stays: only a clear ends it.
    pub fn give_up(self) {
        match (self.runner, self.source) {
            (Some(runner), Source::Trial(ticket)) => runner.give_up(ticket),
            _ => self.settle(false),
        }
    }

    pub fn skip(self) {
        if let (Some(runner), Source::Trial(ticket)) = (self.runner, self.source) {
            runner.skip(ticket);
        }
    }

    pub fn retry(self) {
        self.finish.set(None);
        if self.state.read_untracked().status() == Status::Won {
            self.game.set(self.next_game());
            self.show(Outcome::Restarted);
        } else {
            self.dispatch(Intent::Restart);
        }
    }

    /// What opening the stage afresh would give.
    fn next_game(self) -> Game {
        let saved = self
            .store
            .with_vault(|vault| vault.attempt(&self.source.slot()));
        SavedAttempt::game(&self.level.read_value().board, saved)
    }

    fn keep(self, game: &Game) {
        self.store
            .with_vault(|vault| vault.keep_attempt(&self.source.slot(), SavedAttempt::of(game)));
    }

    fn show(self, outcome: Outcome) {
        self.beat
            .update(|beat| *beat = Some(Beat::after(beat.as_ref(), outcome)));
    }

    fn settle(self, has_won: bool) {
        let (game, level) = (self.game.read_untracked(), self.level.read_value());
        let won = has_won.then_some(&*game);
        let today = browser::today();
        self.runner.into_iter().for_each(Runner::charge_time);
        let settlement =
            (self.store).with_vault(|vault| self.source.settle(&level, won, today, vault));
        settlement
            .and(self.runner)
            .into_iter()
            .for_each(Runner::linger);
        self.finish.set(settlement.map(|settlement| Finish {
            settlement,
            notes: game.notes(),
            unused_tool: game.unused_tool(),
        }));
    }

    /// Two tabs on one stage share one attempt, so that neither overwrites the other's moves.
    fn follow_other_tab(self) {
        let saved = self
            .store
            .with_vault(|vault| vault.attempt(&self.source.slot()));
        let is_news = saved
            .as_ref()
            .is_some_and(|saved| *saved != SavedAttempt::of(&self.game.read_untracked()));
        if is_news && self.finish.get_untracked().is_none() {
            self.game
                .set(SavedAttempt::game(&self.level.read_value().board, saved));
        }
    }
}
