//! The notes on a cell and on the score.

use teratrias_puzzle::{Direction, Level};
use teratrias_tests::{Device, Key, Stage, Tab, control};

use crate::walking::{cell, expect_place};

const NOTE: &str = "[data-note]";
const SCORE_NOTE: &str = ".callout.score";

fn open(device: Device) -> Tab {
    let file = r#"{"terrain": ["......", ".....~", "......", ".....A"],
        "items": ["@.X...", "......", "......", "a....."]}"#;
    let tab = device.open(&file.parse::<Level>().expect("it is a level").to_link());
    tab.expect_shown("[data-offer]");
    tab
}

#[track_caller]
fn expect_note(tab: &Tab, words: &str, about: &str) {
    tab.expect_text(NOTE, words);
    let note = tab.rects(NOTE)[0];
    assert!(tab.screen().contains(note));
    for kept_in_view in [about, ".subject"] {
        assert!(!note.overlaps(tab.rects(kept_in_view)[0]), "{kept_in_view}");
    }
}

#[test]
fn a_tap_explains_before_it_walks_and_putting_a_note_away_costs_no_move() {
    let (tab, bomb, ice) = (open(Device::phone(360, 640)), cell(6, 2, 0), cell(6, 5, 1));
    tab.tap_over(&bomb);
    expect_note(&tab, "then “Blast”", &bomb);
    expect_place(&tab, "0,0", 0);
    tab.tap_over(&bomb);
    expect_place(&tab, "2,0", 2);
    tab.expect_absent(NOTE);

    tab.tap_over(&ice);
    expect_note(&tab, "You slide", &ice);
    tab.expect_text("[data-explanation]", "Ice: You slide");
    tab.tap_over(&cell(6, 0, 0));
    tab.expect_absent(NOTE);
    tab.expect_shown(".goal");
    expect_place(&tab, "2,0", 2);
    tab.tap_over(&cell(6, 0, 0));
    expect_place(&tab, "0,0", 4);

    // It has been explained, so one tap is enough.
    tab.tap_over(&bomb);
    expect_place(&tab, "2,0", 6);
    tab.tap_over(&ice);
    tab.tap(&control("try-it"));
    tab.expect_attribute("data-warm-up", "ice");
    tab.tap_over(&format!(".warm-up {}", &cell(8, 2, 1)["main ".len()..]));
    tab.expect_text("[data-instruction]", "Tap “Get”.");
    tab.tap(&format!(".warm-up {}", control("close")));
    tab.expect_absent(".warm-up");
    expect_place(&tab, "2,0", 6);
}

#[test]
fn a_long_press_a_hover_and_the_cursor_explain_and_never_walk() {
    let (tab, key) = (open(Device::phone(360, 640)), cell(6, 0, 3));
    let rest = |tab: &Tab| {
        let after_resting = || {
            tab.fire_timeouts(1);
            tab.rects(NOTE).len()
        };
        tab.wait("a note", after_resting, |&notes| notes == 1);
    };
    tab.with_fingers_on(&[(&key, [0.5; 2])], || rest(&tab));
    expect_note(&tab, "Circle key", &key);
    tab.swipe(Direction::Right);
    expect_place(&tab, "1,0", 1);
    tab.expect_absent(NOTE);

    let floor = cell(6, 3, 2);
    tab.with_fingers_on(&[(&floor, [0.5; 2])], || rest(&tab));
    expect_note(&tab, "Each step is one move", &floor);
    expect_place(&tab, "1,0", 1);

    let tab = open(Device::desktop());
    tab.point_at(&key);
    rest(&tab);
    expect_note(&tab, "Circle key", &key);
    tab.point_at(".gauges");
    tab.expect_absent(NOTE);

    let right = Key::arrow(Direction::Right);
    tab.press_all(&[Key::letter('c'), right, right]);
    expect_note(&tab, "Clears the 3 × 3", &cell(6, 2, 0));
    tab.expect_text("[data-explanation]", "Bomb: Clears the 3 × 3");
    expect_place(&tab, "0,0", 0);
}

#[test]
fn the_score_is_explained_once_as_it_falls_and_again_at_a_tap() {
    let stage = Stage::number(1);
    let tab = Device::phone(360, 640).open(&stage.route());
    let mut play = tab.expect_stage(&stage);
    tab.expect_shown("[data-announcer]");
    tab.expect_absent(SCORE_NOTE);
    play.by_touch(&stage.solution[..1]);
    tab.expect_text(SCORE_NOTE, "Each move costs a point");
    tab.expect_fit();
    tab.fire_timeouts(1);
    tab.expect_absent(SCORE_NOTE);

    tab.reload();
    tab.expect_shown("[data-announcer]");
    play.by_touch(&stage.solution[1..2]);
    tab.expect_absent(SCORE_NOTE);
    tab.tap(".gauge");
    tab.expect_shown(SCORE_NOTE);
}
