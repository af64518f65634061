//! Endless and Time Attack: the lobby, the wait for a stage, or a stage of the run.

use std::sync::Arc;

use leptos::ev;
use teratrias_game::input::Intent;
use teratrias_game::modes::{Allowance, Millis, Mode, RunStage, SKIP_COST};
use teratrias_game::play::Game;
use teratrias_game::text::dates::{clock, seconds};
use teratrias_game::text::modes;
use teratrias_puzzle::{Level, Moves, Points};
use teratrias_save::Slot;

use super::lobby::Lobby;
use crate::platform::dom::{on_page_hidden, on_window};
use crate::screens::play::{Gauge, MENU, PlayScreen, Slots};
use crate::screens::prelude::*;

/// From here down the clock is red.
const LITTLE_TIME: Millis = 20_000;

#[component]
pub fn RunScreen(mode: Mode) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    // Only the player ends a pause. So a timed run that was not begun here and now opens with its menu.
    let is_timed = mode == Mode::TimeAttack;
    let must_pause = RwSignal::new(is_timed);
    let is_paused = Signal::derive(move || must_pause.get() || navigation.has_dialog());
    let run = RunController::open(store, mode, is_paused);
    let pause = move || {
        if is_timed {
            run.save_time();
            must_pause.set(true);
        }
    };
    on_window(ev::blur, move |_| pause());
    on_page_hidden(pause);
    Effect::new(move || {
        if must_pause.get() && matches!(*run.phase.read(), Phase::Playing(..)) {
            if !untrack(|| navigation.has_dialog()) {
                navigation.open_dialog(MENU);
            }
            must_pause.set(false);
        }
    });
    let start = move || {
        must_pause.set(false);
        run.start();
    };
    let has_played = StoredValue::new(false);

    view! {
        <Keyed key=move || run.phase.get() let:phase>
            {match phase {
                Phase::Lobby => {
                    navigation.begin_screen();
                    must_pause.set(is_timed);
                    view! { <Lobby run has_just_ended=has_played.get_value() on_start=start /> }.into_any()
                }
                Phase::Waiting(stage) => view! { <Waiting play=RunPlay { store, run, stage } /> }.into_any(),
                Phase::Playing(stage, level) => {
                    has_played.set_value(true);
                    view! { <Playing play=RunPlay { store, run, stage } level=*level /> }.into_any()
                }
            }}
        </Keyed>
    }
}

#[component]
fn Waiting(play: RunPlay) -> impl IntoView {
    let RunPlay { store, run, .. } = play;
    let mut status = store.fill(modes::BUILDING, &[]);
    if play.is_timed() {
        status.extend([" ", store.say(modes::CLOCK_WAITS)]);
    }
    view! {
        <Show when=move || run.generator.has_failed() fallback=move || view! { <WaitingPage heading=play.result_label() status=status.clone() /> }>
            <FailedPage heading=play.result_label() cause=store.say(modes::CANNOT_BUILD) on_retry=move || run.generator.try_again() />
        </Show>
    }
}

#[component]
fn Playing(play: RunPlay, level: Level) -> impl IntoView {
    let RunPlay { store, run, stage } = play;
    let briefing = (store.welcome())
        .or_else(|| play.is_timed().then(|| store.introduce(&level.board))?)
        .unwrap_or_else(|| modes::briefing(stage.mode, stage.height, store.language()));

    // Against the clock the score is worth nothing, and the count of clears is all.
    let clears = move || {
        view! {
            <Gauge label=modes::CLEARED><b>{move || run.with_run(|run| run.tally.cleared.to_string())}</b></Gauge>
        }
    };
    let so_far = move || {
        let (cleared, set) = run.with_run(|run| (run.tally.cleared, run.set))?;
        let best = store.mode_record(stage.mode).read().record(set).cleared;
        Some(view! { <p class="note">{store.fill(modes::SO_FAR, &[&cleared, &best])}</p> })
    };
    let next = move || {
        let (label, icon) = if untrack(|| play.reserve()) < 0 {
            (modes::SEE_RESULT, "report")
        } else {
            (ui::NEXT, "next")
        };
        view! { <Button action="next" label icon look=Look::Strong on_press=move || run.move_on() /> }
    };
    let slots = Slots {
        bar: Some(ViewFn::from(
            move || view! { <Meter play /> {play.is_timed().then(|| view! { <SkipButton play /> })} },
        )),
        score: play.is_timed().then(|| clears.into()),
        menu_note: Some(so_far.into()),
        next: Some(next.into()),
        ..Slots::default()
    };
    view! { <PlayScreen mode=Arc::new(play) level briefing slots /> }
}

/// What a run lives on: the reserve of Endless, or the clock of Time Attack.
#[component]
fn Meter(play: RunPlay) -> impl IntoView {
    let session = use_session();
    let allowance = move || play.run.with_run(|run| run.allowance);
    let reading = move || {
        allowance().map(|allowance| match allowance {
            Allowance::Reserve(reserve) => text::points(reserve),
            Allowance::Time(time) => clock(time),
        })
    };
    let is_overdrawn =
        move || !session.is_finished() && play.warning(session.position.moves().get()).is_some();
    let is_low = move || {
        allowance().is_some_and(|allowance| match allowance {
            Allowance::Reserve(reserve) => {
                Mood::of_reserve(reserve) != Mood::Hopeful || is_overdrawn()
            }
            Allowance::Time(time) => time <= LITTLE_TIME,
        })
    };
    let (label, role) = if play.is_timed() {
        (modes::TIME, Some("timer"))
    } else {
        (modes::RESERVE, None)
    };
    view! {
        <div class="meter" class:low=is_low role=role>
            <span class="eyebrow">{play.store.say(label)}</span>
            <b data-meter="">{reading}</b>
        </div>
    }
}

#[component]
fn SkipButton(play: RunPlay) -> impl IntoView {
    let name = play.store.say(modes::SKIP);
    view! {
        <button class="button plain skip" data-action="skip" title=name aria-keyshortcuts="N" on:click=move |_| play.run.skip(play.stage)>
            <Icon name="skip" /> <ScreenReaderText text=name />
            <small>{play.store.fill(modes::MINUS_SECONDS, &[&seconds(SKIP_COST)])}</small>
        </button>
    }
}

#[derive(Clone, Copy)]
struct RunPlay {
    store: Store,
    run: RunController,
    stage: RunStage,
}

impl RunPlay {
    /// Time Attack has none, which counts as zero.
    fn reserve(self) -> Points {
        match self.run.with_run(|run| run.allowance) {
            Some(Allowance::Reserve(reserve)) => reserve,
            _ => 0,
        }
    }
}

impl PlayMode for RunPlay {
    fn slot(&self) -> Slot {
        self.stage.mode.into()
    }

    fn label(&self) -> String {
        self.store
            .fill(ui::STAGE_N, &[&self.stage.height.saturating_add(1)])
    }

    fn exit(&self) -> Route {
        Route::Title
    }

    fn record_clear(&self, _: &Level, game: &Game) -> Option<Summary> {
        let (stage, moves) = (self.stage, game.state().moves());
        self.run.save_time();
        let result = self
            .store
            .update(|save| save.mode_mut(stage.mode).clear(stage, moves))?;
        self.run.keep_showing();
        let reserve = self.reserve();
        Some(Summary::Scored(Scored {
            standing: Some(Standing::Other(modes::RESERVE, reserve)),
            mood: Mood::of_reserve(reserve),
            remark: modes::worry(reserve),
            variety: stage.passed as usize,
            ..Scored::new(result, Route::Run(stage.mode))
        }))
    }

    /// After the last stage, the way out leads past the result of the run.
    fn leave(&self, navigation: Navigation) {
        match untrack(|| self.run.with_run(|run| run.end())).flatten() {
            Some(_) => self.run.move_on(),
            None => navigation.go(self.exit()),
        }
    }

    fn result_label(&self) -> String {
        let name = self.store.say(modes::name(self.stage.mode));
        format!("{name} · {}", self.label())
    }

    fn allows_help(&self) -> bool {
        false
    }

    fn is_timed(&self) -> bool {
        self.stage.mode == Mode::TimeAttack
    }

    fn offers_warm_ups(&self) -> bool {
        !self.is_timed()
    }

    fn warning(&self, moves: Moves) -> Option<Phrase> {
        self.run
            .with_run(|run| run.cannot_afford(moves))?
            .then_some(modes::OVERDRAWN)
    }

    fn rules(&self) -> Option<String> {
        Some(modes::rules(self.stage.mode, self.store.language()).join(" "))
    }

    fn give_up_offer(&self) -> Option<GiveUpOffer> {
        Some(GiveUpOffer {
            verb: modes::END_RUN,
            question: modes::END_RUN_TITLE,
            consequence: modes::END_RUN_NOTE,
        })
    }

    fn give_up(&self, _: &Level) -> Option<Summary> {
        self.run.give_up(self.stage);
        None
    }

    fn take(&self, intent: Intent) -> bool {
        let skips = intent == Intent::Skip && self.is_timed();
        if skips {
            self.run.skip(self.stage);
        }
        skips
    }
}
