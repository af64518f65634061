//! The menus of Dolphin Shooter, and the readings over its field.

use teratrias_arcade::dolphin::{HEARTS, OPENING};
use teratrias_arcade::{Button, Run};

use super::{Action, Round, words};
use crate::shell::widgets::{
    Sectors, button, corners, dialog, figures, hearts, hold_button, key_hint, leading_button,
    pause_button, picture, quit_link, record, stick,
};
use crate::shell::{Command, Desk, Node, tag, words as shared};

type Page = Vec<Node<Action>>;

fn title(desk: &Desk) -> Node<Action> {
    tag("section", "sheet shoreline").child(tag("h1", "logo").text(desk.say(words::TITLE)))
}

/// A click on the sea does the same as its button.
pub fn intro(desk: &Desk) -> Page {
    let plunge = leading_button(desk, "enter", words::PLUNGE, Command::Game(Action::Plunge));
    vec![
        corners(desk),
        title(desk).child(tag("div", "stack").child(plunge)),
    ]
}

/// The button is disabled, so a second click does nothing.
pub fn loading(desk: &Desk) -> Page {
    let spent = tag("button", "button")
        .with("disabled", "")
        .text(desk.say(words::PLUNGE));
    let status = tag("p", "record")
        .with("role", "status")
        .text(desk.say(words::LOADING));
    vec![
        title(desk)
            .child(tag("div", "stack").child(spent))
            .child(status),
    ]
}

pub fn menu(desk: &Desk, asks_to_quit: bool) -> Page {
    let buttons = [
        leading_button(desk, "start", words::START, Command::Game(Action::Start)),
        button(desk, "settings", shared::SETTINGS, Command::Settings),
        button(
            desk,
            "quit",
            shared::QUIT,
            Command::Game(Action::AskToQuit(true)),
        ),
    ];
    let mut page = vec![
        title(desk)
            .child(record(desk))
            .child(tag("div", "stack").children(buttons)),
    ];
    if asks_to_quit {
        let stay = leading_button(
            desk,
            "cancel",
            words::STAY,
            Command::Game(Action::AskToQuit(false)),
        );
        let answers =
            tag("div", "buttons").children([quit_link(desk, "confirm", shared::QUIT), stay]);
        page.push(dialog(desk, "quit", words::REALLY_QUIT, [answers]));
    }
    page
}

pub fn readings(
    desk: &Desk,
    Round {
        dive, banner_until, ..
    }: &Round,
) -> Page {
    let hearts = hearts(desk, dive.hearts(), HEARTS);
    let tally = figures(
        desk,
        "tally",
        &[
            (words::BONUS, &format!("×{}", dive.multiplier())),
            (shared::SCORE, &dive.score()),
        ],
    );
    let fire = hold_button(desk, Button::Fire, words::FIRE, picture(desk, "", "shot"));
    let mut page = vec![
        tag("div", "readings").children([hearts, tally, pause_button(desk)]),
        tag("p", "turn-phone").text(desk.say(shared::TURN_PHONE)),
        tag("div", "thumbs").children([stick(Sectors::Eight), fire]),
    ];
    if dive.ticks() < OPENING {
        page.push(tag("div", "banner key-lines").children([
            key_hint(desk, &["←", "↑", "↓", "→"], words::SWIM),
            key_hint(desk, &["Space"], words::FIRE),
            key_hint(desk, &["Esc"], shared::PAUSE),
        ]));
    } else if dive.ticks() < *banner_until {
        page.push(
            tag("p", "banner")
                .with("role", "status")
                .text(desk.fill(words::WAVE_N, &[&dive.wave()])),
        );
    }
    page
}

pub fn over(desk: &Desk, Round { dive, to_beat, .. }: &Round) -> Page {
    let verdict = if dive.score() > *to_beat {
        words::NEW_RECORD
    } else {
        words::OVER
    };
    let scores: [(_, &dyn ToString); _] = [
        (shared::SCORE, &dive.score()),
        (shared::HIGH_SCORE, &dive.score().max(*to_beat)),
        (words::WAVE, &dive.wave()),
    ];
    let buttons = [
        button(desk, "exit", words::EXIT, Command::Game(Action::Exit)),
        leading_button(
            desk,
            "start",
            words::ONCE_MORE,
            Command::Game(Action::Start),
        ),
    ];
    let card = tag("div", "card")
        .child(picture(desk, "mascot", "dolphin-1"))
        .child(
            tag("h1", "")
                .with("aria-live", "polite")
                .text(desk.say(verdict)),
        )
        .child(figures(desk, "figures", &scores))
        .child(tag("p", "note").text(desk.say(words::TIP)))
        .child(tag("div", "buttons").children(buttons));
    vec![tag("section", "sheet").child(card)]
}
