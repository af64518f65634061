//! Addresses, and the browser's own buttons.

use teratrias_tests::{BOARD, Device, Stage, control};

#[test]
fn back_and_forward_retrace_the_way_and_keep_the_position() {
    let stage = Stage::number(1);
    let tab = Device::desktop().open("#/");
    tab.click("a[href='#/stages']");
    tab.click(&format!("a[href='{}']", stage.route()));
    let mut play = tab.expect_stage(&stage);
    play.by_keys(stage.all_but_the_last_action());

    tab.back();
    tab.expect_route("#/stages");
    tab.expect_attribute("data-total", 0);
    tab.back();
    tab.expect_route("#/");
    tab.expect_shown(&control("continue"));

    tab.forward();
    tab.expect_attribute("data-total", 0);
    tab.forward();
    tab.expect_route(&stage.route());
    play.expect_board();
}

#[test]
fn every_screen_comes_back_after_a_reload() {
    let tab = Device::desktop().open("");
    tab.expect_shown(&control("continue"));
    for (route, heading) in [
        ("#/stages", "stages"),
        ("#/settings", "settings"),
        ("#/help", "help"),
    ] {
        tab.go(route);
        tab.expect_text("h1", heading);
        tab.reload();
        tab.expect_text("h1", heading);
        assert_eq!(tab.route(), route);
    }
}

#[test]
fn one_press_on_the_title_continues_where_the_player_was() {
    let [first, second] = [1, 2].map(Stage::number);
    let tab = Device::desktop().open("#/");
    tab.play(&first).by_keys(&first.solution);
    let mut play = tab.play(&second);
    play.by_keys(second.all_but_the_last_action());

    tab.go("#/");
    tab.reload();
    tab.click(&control("continue"));
    tab.expect_route(&second.route());
    play.expect_board();
}

#[test]
fn a_bad_route_is_named_leads_home_and_loses_nothing() {
    let stage = Stage::number(1);
    let tab = Device::desktop().open("#/");
    tab.play(&stage).by_keys(&stage.solution);
    let stored = tab.stored();

    for (route, cause) in [
        ("#/nowhere", "nowhere"),
        ("#/stage/19", "19"),
        ("#/stage/seven", "seven"),
        ("#/stage/99999999999999999999", "99999999999999999999"),
        ("#/%E0%A4%A", "%E0%A4%A"),
    ] {
        tab.go(route);
        tab.expect_text("[role=alert]", cause);
        tab.reload();
        tab.expect_text("[role=alert]", cause);
        tab.expect_absent(BOARD);
        tab.click("a[href='#/']");
        tab.expect_shown(&control("continue"));
    }
    assert_eq!(tab.stored(), stored);
    tab.expect_total(stage.best_points());
}
