//! Tapping or clicking a cell.

use teratrias_puzzle::{Action, Direction, Run};
use teratrias_tests::{Device, Key, Stage, Tab, control};

/// The selector of a cell of a board that is `columns` wide.
pub fn cell(columns: u8, x: u8, y: u8) -> String {
    format!(
        "main .tile-grid > :nth-child({})",
        u32::from(y) * u32::from(columns) + u32::from(x) + 1
    )
}

#[track_caller]
pub fn expect_place(tab: &Tab, player: &str, moves: u32) {
    tab.expect_attribute("data-player", player);
    tab.expect_attribute("data-moves", moves);
}

#[test]
fn a_walk_is_one_save_one_animation_and_one_undo_even_after_a_reload() {
    let tab = Device::phone(360, 640).animated().open("#/stage/1");
    tab.evaluate::<()>(
        "{ window.calls = [];
        for (const [owner, name] of [[Storage.prototype, 'setItem'], [Element.prototype, 'animate']]) {
            const real = owner[name];
            owner[name] = function(first, ...rest) {
                calls.push(name == 'animate' ? first.length + ' frames' : first);
                return real.call(this, first, ...rest);
            };
        } } undefined",
    );
    tab.tap_over(&cell(7, 4, 1));
    expect_place(&tab, "4,1", 3);
    tab.expect_text("[data-announcer]", "Steps walked: 3. Row 2, column 5");
    let mut calls: Vec<String> = tab.evaluate("calls");
    calls.retain(|call| call != "teratrias.save");
    assert_eq!(calls, ["teratrias.attempt.stage-1", "8 frames"]);

    tab.tap(&control("primary"));
    tab.tap_over(&cell(7, 3, 3));
    expect_place(&tab, "3,3", 8);
    tab.reload();
    tab.tap(&control("undo"));
    expect_place(&tab, "4,1", 3);
    tab.expect_attribute("data-held", 'a');
    tab.reload();
    tab.tap(&control("redo"));
    expect_place(&tab, "3,3", 8);
    tab.tap(&control("primary"));
    tab.expect_attribute("data-result", "gold");
}

#[test]
fn a_click_walks_round_glue_and_says_why_it_goes_nowhere() {
    let tab = Device::desktop().open("#/stage/3");
    for ((x, y), why) in [
        ((2, 2), "not plain floor"),
        ((0, 0), "cannot stand there"),
        ((1, 2), "already there"),
    ] {
        tab.click_over(&cell(7, x, y));
        tab.expect_text(".callout", why);
        expect_place(&tab, "1,2", 0);
    }
    tab.click_over(&cell(7, 5, 2));
    expect_place(&tab, "5,2", 6);
    tab.press(Key::SPACE);
    tab.expect_attribute("data-held", 'a');

    tab.play(&Stage::number(4));
    tab.click_over(&cell(8, 6, 7));
    tab.expect_message("No plain floor leads there");
    expect_place(&tab, "1,1", 0);
}

#[test]
fn on_small_tiles_the_first_tap_only_shows_the_walk() {
    let tab = Device::phone(360, 640).open("#/stage/18");
    assert!(tab.rects(&cell(15, 0, 0))[0].width < 32.0);
    for (x, y) in [(8, 6), (6, 8)] {
        tab.tap_over(&cell(15, x, y));
        tab.expect_message(&format!("Row {}, column {}. Tap again", y + 1, x + 1));
        assert_eq!(tab.rects(".goal"), tab.rects(&cell(15, x, y)));
        expect_place(&tab, "7,7", 0);
    }
    tab.expect_text(".goal", "+2");
    tab.screenshot("preview");
    tab.tap_over(&cell(15, 6, 8));
    expect_place(&tab, "6,8", 2);
    tab.expect_absent(".goal");

    // A swipe ends the offer, and is no tap on the cell where it began.
    tab.tap_over(&cell(15, 7, 7));
    tab.expect_shown(".goal");
    tab.swipe(Direction::Up);
    expect_place(&tab, "6,7", 3);
    tab.expect_absent(".goal");
}

#[test]
fn while_aiming_a_tap_chooses_a_mark_or_does_nothing() {
    let level: teratrias_puzzle::Level =
        r#"{"terrain": ["...#..A"], "items": ["@.J..a."]}"#.parse().unwrap();
    let tab = Device::phone(360, 640).open(&level.to_link());
    let mut play = tab.expect_level(&level);
    play.by_touch(&"rrg".parse::<Run>().unwrap());
    tab.tap(&control("use"));
    tab.expect_shown(&control("aim"));
    tab.tap_over(&cell(7, 0, 0));
    tab.tap(&control("aim"));
    play.expect_action(Action::UseToward(Direction::Right));
}
