//! The menus of Flappy Attack, and the cabinet around its field.

use teratrias_arcade::flappy::{FlappyRun, Phase, Power};
use teratrias_arcade::{Button, Run, TICK_SECONDS, Ticks};
use teratrias_game::text::Phrase;

use super::{Action, Round, scene, words};
use crate::shell::widgets::{
    button, corners, figures, hold_button, key_hint, leading_button, pause_button, picture, primer,
    quit_link, record, result_card,
};
use crate::shell::{Command, Desk, Node, tag, words as shared};

type Page = Vec<Node<Action>>;

fn play_button(desk: &Desk, label: Phrase) -> Node<Action> {
    leading_button(desk, "play", label, Command::Game(Action::Play))
}

pub fn start(desk: &Desk, clock: Ticks) -> Page {
    let birds = (0..3).map(|index| picture(desk, "", scene::wingbeat(clock / 2 + index * 5)));
    let buttons = [
        play_button(desk, shared::PLAY),
        button(desk, "help", shared::HELP, Command::Game(Action::Help)),
        quit_link(desk, "quit", shared::QUIT),
    ];
    let sheet = tag("section", "sheet")
        .child(tag("div", "flock").children(birds))
        .child(tag("h1", "logo").text(desk.say(words::TITLE)))
        .child(record(desk))
        .child(tag("div", "stack").children(buttons));
    vec![corners(desk), sheet]
}

pub fn help(desk: &Desk) -> Page {
    let basics = [
        ("bird-1", [words::FLY, words::FLY_HELP]),
        ("tabby-1", [words::FIRE, words::FIRE_HELP]),
        ("tom-1", [shared::AIM, words::GOAL_HELP]),
    ];
    let powers = Power::ALL.map(|power| (scene::badge(power), words::power(power)));
    let play = play_button(desk, shared::PLAY);
    vec![primer(
        desk,
        basics.into_iter().chain(powers),
        Action::Start,
        play,
    )]
}

pub fn cabinet(desk: &Desk, Round { flight, to_beat }: &Round) -> Page {
    let keys = [
        key_hint(desk, &["Space"], words::FLY),
        key_hint(desk, &["Shift", "X"], words::FIRE),
        key_hint(desk, &["P"], shared::PAUSE),
        key_hint(desk, &["Esc"], words::QUIT_RUN),
    ];
    let thumbs = [
        hold_button(desk, Button::Fire, words::FIRE, picture(desk, "", "bullet")),
        hold_button(desk, Button::Lift, words::FLY, picture(desk, "", "bird-1")),
    ];
    let mut page = vec![
        figures(desk, "marquee", &[(shared::SCORE, &flight.score())]),
        figures(
            desk,
            "flank",
            &[(shared::HIGH_SCORE, &flight.score().max(*to_beat))],
        ),
        pause_button(desk),
        powers(desk, flight),
        tag("div", "deck key-lines").children(keys),
        tag("div", "thumbs").children(thumbs),
    ];
    if matches!(flight.phase(), Phase::Ready(_)) {
        page.push(
            tag("p", "banner")
                .with("role", "status")
                .text(desk.say(words::READY)),
        );
    }
    page
}

fn powers(desk: &Desk, flight: &FlappyRun) -> Node<Action> {
    let held = Power::ALL
        .into_iter()
        .filter(|&power| flight.world().has(power));
    tag("ul", "powers").children(held.map(|power| {
        let tenths = (flight.ticks_left(power) as f32 * TICK_SECONDS * 10.0).ceil() as u32;
        tag("li", "")
            .with("data-key", scene::badge(power))
            .child(picture(desk, "", scene::badge(power)))
            .child(tag("span", "").text(desk.say(words::power(power)[0])))
            .child(tag("span", "").text(desk.fill(
                words::SECONDS,
                &[&format!("{}.{}", tenths / 10, tenths % 10)],
            )))
    }))
}

pub fn result(desk: &Desk, round: &Round) -> Page {
    let (outcome, verdict, rival) = if round.is_won() {
        ("win", words::CONGRATULATIONS, words::OLD_RECORD)
    } else {
        ("fail", words::FAIL, shared::HIGH_SCORE)
    };
    let scores: [(_, &dyn ToString); _] = [
        (shared::SCORE, &round.flight.score()),
        (rival, &round.to_beat),
        (words::PILLARS, &round.flight.world().passed()),
    ];
    let menu = button(desk, "menu", shared::MENU, Command::Game(Action::Start));
    let buttons = [menu, play_button(desk, words::AGAIN)];
    vec![result_card(desk, outcome, verdict, None, &scores, buttons)]
}
