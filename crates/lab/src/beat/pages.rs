//! The menus of Beat Runner, and the readings over its field.

use teratrias_arcade::beat::{BeatRun, Outcome};
use teratrias_arcade::{Button, Run, ticks};
use teratrias_game::text::Phrase;

use super::calibration::{Calibration, TAPS};
use super::shelf::{Entry, LARGEST_UPLOAD, Notice, Shelf};
use super::show::Show;
use super::{Action, BeatRunner, OFFSET, scene, words};
use crate::shell::widgets::{
    Sectors, button, figures, file_button, hearts, hold_button, key_hint, leading_button,
    pause_button, picture, result_card, slider, sound_switch, stick, trouble, way_out,
};
use crate::shell::{Cabinet, Command, Desk, Node, tag, words as shared};

type Page = Vec<Node<Action>>;

pub fn songs(desk: &Desk, shelf: &Shelf) -> Page {
    let songs = shelf.entries.iter().enumerate().map(|(place, entry)| {
        song(desk, entry)
            .with("data-value", (place + 1).to_string())
            .with("aria-pressed", (place == shelf.place()).to_string())
            .on_click(Command::Game(Action::Choose(place)))
    });
    let buttons = [
        button(
            desk,
            "options",
            words::OPTIONS,
            Command::Game(Action::Options),
        ),
        file_button(desk, words::LOAD, LARGEST_UPLOAD, Action::Load),
        leading_button(desk, "play", shared::PLAY, Command::Game(Action::Play)).with_if(
            shelf.is_busy(),
            "disabled",
            "",
        ),
    ];
    let notice = shelf.notice.as_ref().map(|notice| match notice {
        Notice::Done(text) => tag("p", "record loaded")
            .with("role", "status")
            .text(text.clone()),
        Notice::Trouble(text) => trouble(text),
    });
    let sheet = tag("section", "sheet")
        .child(tag("h1", "logo").text(desk.say(words::TITLE)))
        .child(tag("div", "songs").children(songs))
        .child(tag("div", "buttons").children(buttons))
        .children(notice);
    vec![tag("div", "corners").child(way_out(desk)), sheet]
}

fn song(desk: &Desk, entry: &Entry) -> Node<Action> {
    let (chart, seconds) = (&entry.chart, entry.chart.seconds().round() as u32);
    let record = match entry
        .records()
        .map(|names| names.map(|name| desk.best(&name)))
    {
        None => desk.fill(words::OWN_CHART, &[]),
        Some([0, 0]) => desk.fill(words::UNPLAYED, &[]),
        Some([0, reach]) => desk.fill(words::REACHED, &[&reach]),
        Some([best, _]) => desk.fill(words::BEST, &[&best]),
    };
    let bars = (0..5).map(|bar| tag("i", if bar < chart.difficulty { "lit" } else { "" }));
    let difficulty = tag("span", "difficulty").with("role", "img").with(
        "aria-label",
        desk.fill(words::DIFFICULTY, &[&chart.difficulty]),
    );
    let about = tag("span", "song-name")
        .text(desk.read(&chart.title))
        .child(tag("small", "").text(format!("{}:{:02} · {record}", seconds / 60, seconds % 60)));
    tag("button", "button song")
        .with("data-action", "song")
        .children([
            picture(desk, "cover", scene::cover(chart.scenery)),
            about,
            difficulty.children(bars),
        ])
}

fn card(
    desk: &Desk,
    class: &'static str,
    heading: Phrase,
    body: impl IntoIterator<Item = Node<Action>>,
) -> Page {
    let card = tag("div", class)
        .child(tag("h1", "").text(desk.say(heading)))
        .children(body);
    vec![tag("section", "sheet").child(card)]
}

pub fn options(desk: &Desk) -> Page {
    let buttons = [
        sound_switch(desk),
        button(
            desk,
            "calibrate",
            words::CALIBRATE,
            Command::Game(Action::Calibrate),
        ),
        leading_button(desk, "back", shared::BACK, Command::Game(Action::Songs)),
    ];
    let sliders =
        tag("div", "dials").children(BeatRunner::DIALS.iter().map(|&dial| slider(desk, dial)));
    card(
        desk,
        "card primer",
        words::OPTIONS,
        [sliders, tag("div", "buttons").children(buttons)],
    )
}

pub fn calibration(
    desk: &Desk,
    Calibration {
        taps, is_silent, ..
    }: &Calibration,
) -> Page {
    let status = match taps.len() {
        _ if *is_silent => desk.fill(words::NO_SOUND, &[]),
        TAPS => desk.fill(words::CALIBRATED, &[&desk.option(OFFSET)]),
        count => desk.fill(words::TAPS, &[&count, &TAPS]),
    };
    let body = [
        tag("p", "").text(desk.say(words::TAP_ALONG)),
        hold_button(desk, Button::Lift, words::TAP, picture(desk, "", "gem")),
        tag("p", "taps").with("role", "status").text(status),
        leading_button(desk, "back", shared::BACK, Command::Game(Action::Options)),
    ];
    card(desk, "card calibration", words::CALIBRATE, body)
}

pub fn readings(desk: &Desk, performance: &BeatRun) -> Page {
    let hearts = hearts(
        desk,
        performance.hit_points(),
        performance.chart().hit_points,
    );
    let tally = figures(desk, "tally", &[(shared::SCORE, &performance.score())]);
    let jump = hold_button(desk, Button::Lift, words::JUMP, picture(desk, "", "jump"));
    let mut page = vec![
        tag("div", "readings").children([hearts, tally, pause_button(desk)]),
        tag("p", "turn-phone").text(desk.say(shared::TURN_PHONE)),
        tag("div", "thumbs").children([stick(Sectors::Four), jump]),
    ];
    if performance.ticks() < ticks(3.0) {
        page.push(tag("div", "banner key-lines").children([
            key_hint(desk, &["←", "→"], words::RUN),
            key_hint(desk, &["Space"], words::JUMP_TWICE),
            key_hint(desk, &["↓"], words::DROP),
        ]));
    }
    page
}

pub fn result(
    desk: &Desk,
    Show {
        performance,
        to_beat,
        ..
    }: &Show,
) -> Page {
    let is_cleared = performance.outcome() == Some(Outcome::Cleared);
    let (outcome, verdict) = match (is_cleared, performance.hits()) {
        (true, 0) => ("win", words::UNHURT),
        (true, _) => ("win", words::CLEARED),
        (false, _) => ("lose", words::FAILED),
    };
    let last = match to_beat {
        Some(best) if is_cleared => (
            shared::HIGH_SCORE,
            performance.score().max(*best).to_string(),
        ),
        _ => (
            words::PROGRESS,
            format!("{}%", (performance.progress() * 100.0) as u32),
        ),
    };
    let counts: [(_, &dyn ToString); _] = [
        (shared::SCORE, &performance.score()),
        (words::NOTES, &performance.gems()),
        (last.0, &last.1),
    ];
    let buttons = [
        button(desk, "menu", words::SONGS, Command::Game(Action::Songs)),
        leading_button(desk, "retry", shared::RETRY, Command::Game(Action::Play)),
    ];
    vec![result_card(desk, outcome, verdict, None, &counts, buttons)]
}
