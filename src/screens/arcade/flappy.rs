//! The screens of Flappy Attack.

use teratrias_arcade::flappy::{Phase, Power};
use teratrias_arcade::play::Screen;
use teratrias_arcade::play::flappy::{Flappy, bird_sprite, power_sprite};
use teratrias_arcade::{Button as Held, Run, TICK_SECONDS};
use teratrias_game::Experiment;
use teratrias_game::text::arcade::{self as shared, flappy as words};

use super::controls::{Corners, GAME_LIST, HoldButton, LeadButton, MenuButton, PauseButton};
use super::driver::{provide_game, use_game};
use super::frame::GameFrame;
use super::parts::{HelpCard, HighScore, KeyHint, Logo, ResultCard, Sprite};
use crate::screens::prelude::*;

#[component]
pub fn FlappyScreen() -> impl IntoView {
    provide_game(Experiment::Flappy, Flappy::open);
    let panel = |screen| match screen {
        Screen::Playing => view! { <Playing /> }.into_any(),
        Screen::Result => view! { <RunResult /> }.into_any(),
        Screen::Help => view! { <Help /> }.into_any(),
        _ => view! { <Start /> }.into_any(),
    };
    view! { <GameFrame art=include_str!("../../../public/art/lab/flappy.svg") panel /> }
}

#[component]
fn Start() -> impl IntoView {
    let game = use_game::<Flappy>();
    let bird = |index: u32| {
        let sprite = game.watch(move |game| bird_sprite(game.clock / 2 + index * 5));
        view! { <svg aria-hidden="true">{leptos::svg::r#use().attr("href", move || format!("#flappy-{}", sprite.get()))}</svg> }
    };
    view! {
        <Corners />
        <section class="sheet">
            <div class="flock">{(0..3).map(bird).collect_view()}</div>
            <Logo />
            <HighScore />
            <div class="stack">
                <LeadButton action="play" label=shared::PLAY on_press=game.action(Flappy::play) />
                <Button action="help" label=shared::HELP on_press=game.action(|game, _| game.screen = Screen::Help) />
                <Link action="quit" label=shared::QUIT to=GAME_LIST />
            </div>
        </section>
    }
}

#[component]
fn Help() -> impl IntoView {
    let mut entries = vec![
        ("bird-1", [words::FLY, words::FLY_HELP]),
        ("tabby-1", [words::FIRE, words::FIRE_HELP]),
        ("tom-1", [shared::AIM, words::GOAL_HELP]),
    ];
    entries.extend(Power::ALL.map(|power| (power_sprite(power), words::power(power))));
    view! {
        <HelpCard entries>
            <LeadButton action="play" label=shared::PLAY on_press=use_game().action(Flappy::play) />
        </HelpCard>
    }
}

#[component]
fn Playing() -> impl IntoView {
    let (store, game) = (use_store(), use_game::<Flappy>());
    let score = game.watch(|game| game.run.score());
    let best = game.watch(|game| game.run.score().max(game.to_beat));
    let is_waiting = game.watch(|game| matches!(game.run.phase, Phase::Ready(_)));
    view! {
        <dl class="score-box"><Figure label=shared::SCORE>{score}</Figure></dl>
        <dl class="best-box"><Figure label=shared::HIGH_SCORE>{best}</Figure></dl>
        <PauseButton />
        <ul class="powers">{Vec::from(Power::ALL.map(|power| view! { <PowerTimer power /> }))}</ul>
        <div class="cabinet-panel">
            <div class="key-help key-lines">
                <KeyHint keys="Space" meaning=words::FLY />
                <KeyHint keys="Shift X" meaning=words::FIRE />
                <KeyHint keys="P" meaning=shared::PAUSE />
                <KeyHint keys="Esc" meaning=words::QUIT_RUN />
            </div>
            <div class="touch-controls">
                <HoldButton button=Held::Fire label=words::FIRE sprite="bullet" />
                <HoldButton button=Held::Lift label=words::FLY sprite="bird-1" />
            </div>
        </div>
        <Show when=move || is_waiting.get()><p class="banner" role="status">{store.say(words::READY)}</p></Show>
    }
}

#[component]
fn PowerTimer(power: Power) -> impl IntoView {
    let (store, game) = (use_store(), use_game::<Flappy>());
    let is_held = game.watch(move |game| game.run.world.has(power));
    let tenths = game
        .watch(move |game| (game.run.ticks_left(power) as f32 * TICK_SECONDS * 10.0).ceil() as u32);
    let seconds = move || format!("{}.{}", tenths.get() / 10, tenths.get() % 10);
    view! {
        <Show when=move || is_held.get()>
            <li>
                <Sprite name=power_sprite(power) />
                <span>{store.say(words::power(power)[0])}</span>
                <span>{move || store.fill(words::SECONDS, &[&seconds()])}</span>
            </li>
        </Show>
    }
}

#[component]
fn RunResult() -> impl IntoView {
    let game = use_game::<Flappy>();
    let (score, to_beat) = game.read(|game| (game.run.score(), game.to_beat));
    let pillars = game.read(|game| game.run.world.passed);
    let (outcome, verdict, rival) = if game.read(Flappy::is_won) {
        ("win", words::CONGRATULATIONS, words::OLD_RECORD)
    } else {
        ("fail", words::FAIL, shared::HIGH_SCORE)
    };
    view! {
        <ResultCard outcome verdict>
            <dl class="figures">
                <Figure label=shared::SCORE>{score}</Figure>
                <Figure label=rival>{to_beat}</Figure>
                <Figure label=words::PILLARS>{pillars}</Figure>
            </dl>
            <div class="buttons">
                <MenuButton />
                <LeadButton action="play" label=words::AGAIN on_press=game.action(Flappy::play) />
            </div>
        </ResultCard>
    }
}
