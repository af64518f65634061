//! The stage on the play screen: a [`Game`] that is shown and saved as it changes.

use std::sync::Arc;

use leptos::prelude::*;
use teratrias_coach::{Par, Way};
use teratrias_game::elements::Element;
use teratrias_game::hints::HintState;
use teratrias_game::input::Intent;
use teratrias_game::play::{Aim, Game, Outcome};
use teratrias_puzzle::{
    Action, Cell, Fingerprint, History, Level, Moves, Points, Run, Status, Target,
};
use teratrias_save::early::EarlyAttempt;
use teratrias_save::{Change, SavedAttempt};

use super::{
    Navigation, PlayMode, Position, PositionFields, Store, Summary, new_position, on_stored_change,
    set_if_changed, show,
};
use crate::platform::json::BrowserJson;
use crate::platform::storage::BrowserStorage;

#[derive(Clone, Copy)]
pub struct Session {
    pub(super) store: Store,
    mode: StoredValue<Arc<dyn PlayMode>>,
    /// Stores the attempt after it has changed.
    keep: StoredValue<Box<dyn FnMut(Self)>, LocalStorage>,
    /// Whether the stage's own mode and the save have taken over. See [`Self::open_early`].
    pub has_joined: RwSignal<bool>,
    /// Whether it was opened without the save, and so has not heard what other tabs stored since.
    is_early: bool,
    fingerprint: Fingerprint,
    pub level: StoredValue<Level>,
    /// What the administrator says over the board.
    pub briefing: StoredValue<Option<String>>,
    /// Every intent changes this, so a view reads the fields below where it can.
    pub game: RwSignal<Game>,
    pub position: Position,
    pub aim: RwSignal<Option<Aim>>,
    pub can_undo: RwSignal<bool>,
    pub can_redo: RwSignal<bool>,
    /// Whether the attempt has had help, here or anywhere else.
    pub is_assisted: RwSignal<bool>,
    /// Set once the stage is cleared or given up.
    pub summary: RwSignal<Option<Summary>>,
    /// What is known of the fewest moves.
    pub par: RwSignal<Par>,
    /// Set by a press of Hint, which waits here until the code for hints has loaded.
    pub wants_hint: RwSignal<bool>,
    pub(super) hints: RwSignal<HintState>,
    /// The cell that a screen reader's user is looking at. While there is one, directions move it.
    pub cursor: RwSignal<Option<Cell>>,
}

pub fn use_session() -> Session {
    expect_context()
}

impl Session {
    /// Opens a stage, with the attempt that is saved for it. [`Self::join`] must follow.
    pub fn open(store: Store, mode: Arc<dyn PlayMode>, level: &Level) -> Self {
        let saved = store.with_save_store(|save_store| save_store.attempt(&mode.slot()));
        Self::new(store, mode, level, saved)
    }

    /// The same while the save's code is still loading. `None` if it has loaded, or is needed to
    /// make sense of what is stored.
    pub fn open_early(store: Store, mode: Arc<dyn PlayMode>, level: &Level) -> Option<Self> {
        if store.is_save_open() {
            return None;
        }
        let storage = BrowserStorage::probe();
        let (slot, board) = (mode.slot(), level.board.fingerprint());
        let (mut stored, saved) = EarlyAttempt::<BrowserJson>::open(&storage, &slot, board)?;
        let session = Self::new(store, mode, level, saved);
        session.keep.set_value(Box::new(move |session| {
            stored.keep(&storage, &session.to_saved());
        }));
        Some(Self {
            is_early: true,
            ..session
        })
    }

    fn new(
        store: Store,
        mode: Arc<dyn PlayMode>,
        level: &Level,
        saved: Option<SavedAttempt>,
    ) -> Self {
        let game = SavedAttempt::game(&level.board, saved);
        let session = Self {
            store,
            mode: StoredValue::new(mode),
            keep: StoredValue::new_local(Box::new(|_| {})),
            has_joined: RwSignal::new(false),
            is_early: false,
            fingerprint: level.board.fingerprint(),
            level: StoredValue::new(level.clone()),
            briefing: StoredValue::new(None),
            position: new_position(game.state()),
            game: RwSignal::new(game),
            aim: RwSignal::new(None),
            can_undo: RwSignal::new(false),
            can_redo: RwSignal::new(false),
            is_assisted: RwSignal::new(false),
            summary: RwSignal::new(None),
            par: RwSignal::new(Par::Searching(None)),
            wants_hint: RwSignal::new(false),
            hints: RwSignal::default(),
            cursor: RwSignal::new(None),
        };
        session.show(None);
        session
    }

    /// Puts the stage in the hands of its mode and of the save. What was played until now counts.
    pub fn join(self, mode: Arc<dyn PlayMode>, level: Level, briefing: Option<String>) {
        if let Some(moves) = level.par.filter(|_| mode.has_proved_par()) {
            let run = level.solution.clone().unwrap_or_default();
            self.par.set(Par::Proved(Way { moves, run }));
        }
        self.mode.set_value(mode);
        self.level.set_value(level);
        self.briefing.set_value(briefing);
        self.keep.set_value(Box::new(Self::keep_in_save));
        let is_as_stored = !self.is_early || self.saved_attempt() == Some(self.to_saved());
        if self.is_help_due() {
            self.mark_as_assisted();
        }
        if self.is_won() || self.position.last_outcome().read_untracked().is_some() {
            self.keep_in_save();
        } else if !is_as_stored {
            self.follow_other_tab(&Change::new(None));
        }
        on_stored_change(move |change| self.follow_other_tab(&change));
        self.has_joined.set(true);
    }

    pub fn mode(self) -> Arc<dyn PlayMode> {
        self.mode.get_value()
    }

    /// Carries out an intent, then saves and shows what came of it.
    pub fn dispatch(self, intent: Intent) {
        if self.summary.read_untracked().is_some() {
            return;
        }
        let Some(outcome) = self.game.write().handle(intent) else {
            return;
        };
        if outcome.changes_attempt() {
            self.keep.write_value()(self);
        }
        set_if_changed(self.wants_hint, &false);
        self.show(Some(outcome));
    }

    /// The attempt stays saved, since only a clear ends it.
    pub fn give_up(self) {
        self.summary
            .set(self.mode().give_up(&self.level.read_value()));
    }

    pub fn retry(self) {
        self.summary.set(None);
        if self.is_won() {
            self.game.set(self.saved_game());
            self.show(Some(Outcome::Restarted));
            self.count_help();
        } else {
            self.dispatch(Intent::Restart);
        }
    }

    /// Plays on from the position after `run`, which counts as help.
    pub fn try_from(self, run: &[Action]) {
        self.accept_help();
        self.retry();
        self.game.write().take_up(run);
        self.keep_in_save();
        self.show(Some(Outcome::Restarted));
    }

    /// Counts a hint or a solution that is being shown. After a clear, it marks the next attempt.
    pub fn accept_help(self) {
        self.store.note_help(self.fingerprint);
        self.count_help();
        let is_begun = self.game.read_untracked().attempt().history() != &History::default();
        if is_begun && !self.is_won() {
            self.keep_in_save();
        }
    }

    /// Whether more help would change nothing, and so need not be announced.
    pub fn next_clear_is_assisted(self) -> bool {
        match self.is_won() {
            true => self.is_help_due(),
            false => self.is_assisted.get_untracked(),
        }
    }

    pub fn is_finished(self) -> bool {
        self.summary.read().is_some()
    }

    /// Whether the player has asked for something that only a lazy part can show.
    pub fn is_waiting(self, navigation: Navigation) -> bool {
        let is_over = self.is_finished() || self.position.status().get() == Status::Won;
        is_over || navigation.has_dialog() || self.wants_hint.get()
    }

    /// The actions that lead from the start to the present position.
    pub fn run(self) -> Run {
        self.game.read_untracked().attempt().run()
    }

    /// The score after `moves`. Without a budget there is none.
    pub fn score(self, moves: Moves) -> Option<Points> {
        let budget = self.level.read_value().budget?;
        Some(Target { par: 0, budget }.score(moves))
    }

    /// A shortest run, once that is proved and may be shown.
    pub fn par_way(self) -> Option<Way> {
        match self.par.get() {
            Par::Proved(way) if !self.is_blind() => Some(way),
            _ => None,
        }
    }

    /// The fewest moves of any run that this browser has replayed.
    pub fn best_known(self) -> Option<Moves> {
        let is_won = self.position.status().get() == Status::Won;
        let known = [
            self.par.read().best().map(|way| way.moves),
            self.mode().challenge().map(|challenge| challenge.moves()),
            is_won.then(|| self.position.moves().get()),
        ];
        known.into_iter().flatten().min()
    }

    /// Where a second tap would walk to. Any other outcome ends the offer.
    pub fn previewed_walk(self) -> Option<Cell> {
        match self.position.last_outcome().read().as_ref()?.outcome {
            Outcome::WalkPreviewed { to } => Some(to),
            _ => None,
        }
    }

    /// Takes aim, a refusal and a planned walk off the screen, since each would cover a hint.
    pub fn clear_prompts(self) {
        if self.aim.get_untracked().is_some() {
            self.dispatch(Intent::Cancel);
        }
        let last = self.position.last_outcome().get_untracked();
        if last.is_some_and(|last| !last.outcome.changes_attempt()) {
            self.show(None);
        }
    }

    fn is_help_due(self) -> bool {
        let slot = self.mode().slot();
        (self.store).with_save_store(|it| it.save().help.marks(self.fingerprint, &slot))
    }

    /// Marks the attempt if help was seen for its board. A clear that has been made stays as it is.
    fn count_help(self) {
        if !self.is_won() && self.is_help_due() {
            self.mark_as_assisted();
        }
    }

    fn mark_as_assisted(self) {
        self.game.write().accept_help();
        set_if_changed(self.is_assisted, &true);
    }

    pub fn is_won(self) -> bool {
        self.position.status().get_untracked() == Status::Won
    }

    pub(super) fn show(self, outcome: Option<Outcome>) {
        let game = self.game.read_untracked();
        let history = game.attempt().history();
        show(self.position, game.state(), outcome);
        set_if_changed(self.aim, &game.aim());
        set_if_changed(self.is_assisted, &game.notes().assisted);
        set_if_changed(self.can_undo, &!history.done().is_empty());
        set_if_changed(self.can_redo, &!history.undone().is_empty());
    }

    pub(super) fn record_clear(self) {
        let summary = self
            .mode()
            .record_clear(&self.level.read_value(), &self.game.read_untracked());
        self.summary.set(summary);
    }

    fn to_saved(self) -> SavedAttempt {
        SavedAttempt::new(
            &self.game.read_untracked(),
            self.fingerprint,
            self.mode().begun(),
        )
    }

    /// Stores the attempt, or if it is won, the clear.
    fn keep_in_save(self) {
        let (slot, attempt) = (self.mode().slot(), self.to_saved());
        let is_won = self.game.read_untracked().state().status() == Status::Won;
        if is_won {
            self.record_clear();
            (self.store).meet(&Element::all_on(&self.level.read_value().board));
        }
        self.store.with_save_store(|save_store| match is_won {
            true => save_store.win_attempt(&slot, &attempt),
            false => save_store.keep_attempt(&slot, &attempt),
        });
    }

    fn saved_attempt(self) -> Option<SavedAttempt> {
        (self.store).with_save_store(|save_store| save_store.attempt(&self.mode().slot()))
    }

    /// What opening the stage afresh would give.
    fn saved_game(self) -> Game {
        SavedAttempt::game(&self.level.read_value().board, self.saved_attempt())
    }

    /// Two tabs on one stage share one attempt, up to and including its clear.
    fn follow_other_tab(self, change: &Change) {
        let slot = self.mode().slot();
        let saved = self.store.with_save_store(|save_store| match change {
            _ if change.is_win() => save_store.won_attempt(&slot),
            _ if change.is_attempt(&slot) => save_store.attempt(&slot),
            _ => None,
        });
        let game = saved.and_then(|saved| saved.resume(&self.level.read_value().board));
        if let Some(game) = game.filter(|_| self.summary.read_untracked().is_none()) {
            self.game.set(game);
            self.show(None);
            if self.is_won() {
                self.record_clear();
            }
        }
        self.count_help();
    }
}
