//! Back, Esc and the stack of dialogs.

use teratrias_tests::{Device, Key, Stage, control};

#[test]
fn back_closes_one_dialog_at_a_time_and_then_leaves() {
    let tab = Device::desktop().open("#/stages");
    tab.click("[data-stage='1']");
    tab.click(&control("menu"));
    tab.click(&control("guide"));
    tab.expect_shown("dialog .guide");
    tab.back();
    tab.expect_shown("dialog.menu");
    tab.back();
    tab.expect_absent("dialog");
    tab.expect_route("#/stage/1");
    tab.back();
    tab.expect_shown("[data-total]");
}

#[test]
fn a_dialog_that_was_closed_or_left_costs_no_extra_back() {
    let tab = Device::desktop().open("#/stages");
    tab.click("[data-stage='1']");
    tab.click(&control("menu"));
    tab.click(&control("settings"));
    tab.expect_route("#/settings");
    tab.back();
    tab.expect_stage(&Stage::number(1));
    tab.expect_absent("dialog");

    tab.click(&control("help"));
    tab.expect_shown("dialog .guide");
    tab.press(Key::ESCAPE);
    tab.expect_absent("dialog");
    tab.back();
    tab.expect_shown("[data-total]");
}

#[test]
fn back_in_the_review_returns_to_the_result() {
    let stage = Stage::number(1);
    let tab = Device::desktop().open(&stage.route());
    tab.expect_stage(&stage).by_keys(&stage.solution);
    tab.click(&control("review"));
    tab.expect_shown("[data-review]");
    tab.back();
    tab.expect_attribute("data-result", "gold");
}

#[test]
fn cancelling_a_dialog_opened_from_the_pause_keeps_the_clock_stopped() {
    let tab = Device::desktop().open("#/time-attack");
    tab.click(&control("start"));
    tab.click(&control("menu"));
    tab.click(&control("give-up"));
    tab.click(&control("cancel"));
    tab.expect_shown("dialog.menu");
    tab.expect_attribute("data-paused", true);
}
