//! The screens of Beat Runner.

mod loader;
mod pictures;
mod songs;

use teratrias_arcade::beat::{BeatRun, Outcome};
use teratrias_arcade::play::beat::BeatRunner;
use teratrias_arcade::play::{Screen, Setting, Stick};
use teratrias_arcade::{Button as Held, Run, ticks};
use teratrias_game::Experiment;
use teratrias_game::text::arcade::{self as shared, beat as words};

use super::controls::{HoldButton, LeadButton, MenuButton, TouchStick};
use super::dialogs::{MuteButton, Sliders};
use super::driver::{provide_game, use_game};
use super::frame::GameFrame;
use super::parts::{ControlsBanner, HelpCard, KeyHint, Readings, ResultCard};
use crate::platform::arcade::audio_session;
use crate::screens::prelude::*;

const SETTINGS: &[Setting] = &[
    Setting::Music,
    Setting::Effects,
    Setting::Resolution,
    Setting::ScreenEffects,
    Setting::Offset,
];

#[component]
pub fn BeatScreen() -> impl IntoView {
    // The game cannot be played without its music.
    audio_session::play_as_music();
    provide_game(Experiment::Beat, BeatRunner::open);
    provide_context(loader::ChartLoader::new());
    let panel = |screen| match screen {
        Screen::Playing => view! { <Playing /> }.into_any(),
        Screen::Result => view! { <SongResult /> }.into_any(),
        Screen::Help => view! { <Help /> }.into_any(),
        Screen::Options => view! { <Options /> }.into_any(),
        Screen::Calibration => view! { <Calibration /> }.into_any(),
        _ => view! { <songs::Songs /> }.into_any(),
    };
    view! { <GameFrame art=include_str!("../../../../public/art/lab/beat.svg") panel settings=SETTINGS /> }
}

fn show(screen: Screen) -> Callback<()> {
    use_game::<BeatRunner>().action(move |game, context| game.show(screen, context))
}

#[component]
fn Help() -> impl IntoView {
    let entries = vec![
        ("run-1", [words::RUN, words::RUN_HELP]),
        ("jump", [words::JUMP, words::JUMP_HELP]),
        ("fall", [words::DROP, words::DROP_HELP]),
        ("saw", [shared::AIM, words::GOAL_HELP]),
        ("gem", [words::NOTES, words::NOTES_HELP]),
    ];
    view! {
        <HelpCard entries>
            <LeadButton action="play" label=shared::PLAY on_press=use_game().action(BeatRunner::play) />
        </HelpCard>
    }
}

#[component]
fn Options() -> impl IntoView {
    view! {
        <section class="sheet">
            <div class="card wide-card">
                <h1>{use_store().say(words::OPTIONS)}</h1>
                <Sliders settings=SETTINGS />
                <div class="buttons">
                    <MuteButton />
                    <Button action="calibrate" label=words::CALIBRATE on_press=show(Screen::Calibration) />
                    <LeadButton action="back" label=shared::BACK on_press=show(Screen::Songs) />
                </div>
            </div>
        </section>
    }
}

#[component]
fn Calibration() -> impl IntoView {
    let store = use_store();
    let status = use_game::<BeatRunner>().watch(|game| game.calibration.status());
    view! {
        <section class="sheet">
            <div class="card calibration">
                <h1>{store.say(words::CALIBRATE)}</h1>
                <p>{store.say(words::TAP_ALONG)}</p>
                <HoldButton button=Held::Lift label=words::TAP sprite="gem" />
                <p class="taps" role="status">{move || words::calibration(status.get(), store.language())}</p>
                <LeadButton action="back" label=shared::BACK on_press=show(Screen::Options) />
            </div>
        </section>
    }
}

#[component]
fn Playing() -> impl IntoView {
    let game = use_game::<BeatRunner>();
    let watch = |read: fn(&BeatRun) -> u32| {
        game.watch(move |game| game.song.as_ref().map_or(0, |song| read(&song.run)))
    };
    let (score, most_hearts) = (watch(BeatRun::score), watch(|run| run.chart.hit_points));
    let shows_keys = game.watch(|game| {
        game.song
            .as_ref()
            .is_some_and(|it| it.run.ticks() < ticks(3.0))
    });
    view! {
        <Readings hearts=watch(|run| run.hit_points) most_hearts=most_hearts.get_untracked()>
            <Figure label=shared::SCORE>{score}</Figure>
        </Readings>
        <div class="touch-controls">
            <TouchStick stick=Stick::Four />
            <HoldButton button=Held::Lift label=words::JUMP sprite="jump" />
        </div>
        <Show when=move || shows_keys.get()>
            <ControlsBanner by_touch=words::BY_TOUCH>
                <KeyHint keys="← →" meaning=words::RUN />
                <KeyHint keys="Space" meaning=words::JUMP_TWICE />
                <KeyHint keys="↓" meaning=words::DROP />
            </ControlsBanner>
        </Show>
    }
}

#[component]
fn SongResult() -> impl IntoView {
    let game = use_game::<BeatRunner>();
    let retry = game.action(BeatRunner::retry);
    game.read(|game| {
        let song = game.song.as_ref()?;
        let (score, notes) = (song.run.score(), song.run.gems);
        let is_cleared = song.run.outcome() == Some(Outcome::Cleared);
        let (outcome, verdict) = match (is_cleared, song.run.hits) {
            (true, 0) => ("win", words::UNHURT),
            (true, _) => ("win", words::CLEARED),
            (false, _) => ("lose", words::FAILED),
        };
        let (label, last) = match song.to_beat {
            Some(best) if is_cleared => (shared::HIGH_SCORE, score.max(best).to_string()),
            _ => (words::PROGRESS, format!("{}%", song.percent_survived())),
        };
        Some(view! {
            <ResultCard outcome verdict>
                <dl class="figures">
                    <Figure label=shared::SCORE>{score}</Figure>
                    <Figure label=words::NOTES>{notes}</Figure>
                    <Figure label>{last}</Figure>
                </dl>
                <div class="buttons">
                    <MenuButton label=words::SONGS />
                    <LeadButton action="retry" label=shared::RETRY on_press=retry />
                </div>
            </ResultCard>
        })
    })
}
