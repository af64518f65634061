//! A run of Endless or Time Attack, kept moving: it deals the stages and drives the clock.

use std::time::Duration;

use leptos::prelude::*;
use teratrias_game::modes::{Log, Millis, Mode, Stock, Stopwatch, Ticket, Trial};
use teratrias_puzzle::{Campaign, Level};

use super::Store;
use super::foundry::{Foundry, Kind};
use crate::text::dates::seconds;
use crate::{browser, live, sound};

/// How often the clock is read. The readings, and not their number, decide the time.
const TICK: Duration = Duration::from_millis(100);

/// How long a cleared stage of Time Attack stays in view, with the clock stopped.
const APPLAUSE: Duration = Duration::from_millis(900);

/// The last seconds, which are heard.
const COUNTDOWN: u32 = 5;

/// What the mode's screen shows.
#[derive(Clone, PartialEq)]
pub enum Phase {
    /// No run is in progress.
    Lobby,
    Waiting(Ticket),
    Playing(Ticket, Box<Level>),
}

impl Phase {
    fn of(log: &Log) -> Self {
        match (
            log.ticket(),
            log.live().and_then(|trial| trial.stage.clone()),
        ) {
            (Some(ticket), Some(level)) => Self::Playing(ticket, Box::new(level)),
            (Some(ticket), None) => Self::Waiting(ticket),
            (None, _) => Self::Lobby,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Clock {
    stopwatch: Stopwatch,
    /// Time played that the save does not have yet: less than a second.
    owed: Millis,
}

#[derive(Clone, Copy)]
pub struct Runner {
    store: Store,
    pub mode: Mode,
    pub phase: Memo<Phase>,
    /// The set for the next run.
    pub set: RwSignal<Campaign>,
    pub foundry: Foundry,
    /// Whether a stage that the run has left behind is kept on the screen.
    is_lingering: RwSignal<bool>,
    clock: StoredValue<Clock>,
}

impl Runner {
    pub fn open(store: Store, mode: Mode, is_paused: Memo<bool>) -> Self {
        let last_set = store.with_save(|save| {
            let trial = save.log(mode).trial.as_ref();
            trial
                .map(|trial| trial.set)
                .filter(|&set| save.is_unlocked(set))
        });
        let set = RwSignal::new(last_set.unwrap_or(Campaign::Classic));
        let wanted = Memo::new(move |_| {
            store.with_save(|save| match save.log(mode).live() {
                Some(trial) => Kind {
                    set: trial.set,
                    grade: trial.next_grade(),
                },
                None => Kind {
                    set: set.get(),
                    grade: mode.grade(0),
                },
            })
        });
        let is_lingering = RwSignal::new(false);
        let runner = Self {
            store,
            mode,
            phase: Memo::new(
                move |shown: Option<&Phase>| match (is_lingering.get(), shown) {
                    (true, Some(shown)) => shown.clone(),
                    _ => store.with_save(|save| Phase::of(save.log(mode))),
                },
            ),
            set,
            foundry: Foundry::open(wanted),
            is_lingering,
            clock: StoredValue::default(),
        };
        live::effect(move || runner.deal());
        if mode == Mode::TimeAttack {
            runner.wind_clock(is_paused);
        }
        runner
    }

    /// Reads the run in progress, or the last one.
    pub fn with_trial<T>(self, read: impl FnOnce(&Trial) -> T) -> Option<T> {
        (self.store).with_save(|save| save.log(self.mode).trial.as_ref().map(read))
    }

    pub fn start(self) {
        let set = self.set.get_untracked();
        self.change(&|log| log.begin(self.mode, set));
    }

    pub fn skip(self, ticket: Ticket) {
        self.charge_time();
        self.change(&|log| log.skip(ticket));
    }

    pub fn give_up(self, ticket: Ticket) {
        self.change(&|log| log.give_up(ticket));
    }

    /// Keeps the stage just cleared on the screen: in Endless, until [`Self::move_on`].
    pub fn linger(self) {
        self.is_lingering.set(true);
        if self.mode == Mode::TimeAttack {
            set_timeout(move || self.move_on(), APPLAUSE);
        }
    }

    pub fn move_on(self) {
        self.is_lingering.try_set(false);
    }

    /// Brings the save's clock up to this instant.
    pub fn charge_time(self) {
        self.read_clock();
        let owed = std::mem::take(&mut self.clock.write_value().owed);
        if owed > 0 {
            self.change(&|log| {
                log.ticket()
                    .into_iter()
                    .for_each(|ticket| log.spend(ticket, owed))
            });
        }
    }

    fn deal(self) {
        if let Phase::Waiting(ticket) = self.phase.get()
            && let Some(level) = self.foundry.take()
        {
            self.change(&|log| log.deal(ticket, level.clone()));
        }
    }

    /// Changes the log. The attempt goes with its stage, and Continue leads to a run in progress.
    fn change(self, change: &dyn Fn(&mut Log)) {
        let slot = self.mode.into();
        self.store.with_vault(|vault| {
            let has_stage = vault.update(|save| {
                change(save.log_mut(self.mode));
                let trial = save.log(self.mode).live();
                let has_stage = trial.is_some_and(|trial| trial.stage.is_some());
                if has_stage && save.bookmark() != Some(&slot) {
                    save.set_bookmark(Some(slot.clone()));
                }
                has_stage
            });
            if !has_stage {
                vault.end_attempt(&slot);
            }
        });
    }

    fn wind_clock(self, is_paused: Memo<bool>) {
        live::effect(move || {
            let is_playing = matches!(*self.phase.read(), Phase::Playing(..));
            let is_running = is_playing && !self.is_lingering.get() && !is_paused.get();
            self.charge_time();
            self.clock.write_value().stopwatch = if is_running {
                Stopwatch::started(browser::now())
            } else {
                Stopwatch::default()
            };
        });
        let timer = set_interval_with_handle(move || self.tick(), TICK);
        on_cleanup(move || {
            timer.iter().for_each(|timer| timer.clear());
            self.charge_time();
        });
    }

    fn read_clock(self) -> Millis {
        let clock = &mut *self.clock.write_value();
        clock.owed += clock.stopwatch.lap(browser::now());
        clock.owed
    }

    /// The save is written once for each second shown.
    fn tick(self) {
        let owed = self.read_clock();
        let Some(Stock::Time(saved)) = untrack(|| self.with_trial(|trial| trial.stock)) else {
            return;
        };
        let left = seconds(saved.saturating_sub(owed));
        if left != seconds(saved) {
            self.charge_time();
            if left <= COUNTDOWN {
                sound::play_countdown(left, untrack(|| self.store.settings()));
            }
        }
    }
}
