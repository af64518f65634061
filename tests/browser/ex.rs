//! The second campaign: its lock, its endings and its new controls.

use teratrias_puzzle::{Action, Campaign, Points};
use teratrias_tests::{Device, Key, SavedGame, Stage, Tab, control};

fn stage_with_throwing() -> Stage {
    let throws = |stage: &Stage| {
        stage
            .solution
            .iter()
            .any(|action| matches!(action, Action::Throw(_)))
    };
    Stage::of(Campaign::Ex)
        .find(throws)
        .expect("an Ex stage needs throwing")
}

#[track_caller]
fn expect_ex_closed(tab: &Tab) {
    for route in ["#/stages/ex", "#/ending/ex"] {
        tab.go(route);
        tab.expect_message("Ex opens with the Happy Ending");
    }
    tab.go("#/stages");
    tab.expect_shown("[data-total]");
    tab.expect_absent(&control("stages-ex"));
}

#[track_caller]
fn expect_ex_total(tab: &Tab, total: Points) {
    tab.go("#/stages/ex");
    tab.expect_shown("[data-stage=ex-1]");
    tab.expect_attribute("data-total", total);
}

#[test]
fn ex_opens_with_the_happy_ending_and_has_two_endings_of_its_own() {
    let tab = Device::desktop().open("#/");
    let last = Stage::classic().last().unwrap();
    tab.load_save(SavedGame::Cleared(last.id.index()));
    expect_ex_closed(&tab);
    tab.play(&last).by_keys(&last.solution);
    tab.click(&control("next"));
    tab.expect_attribute("data-ending", "happy");
    tab.click(&control("stages-ex"));
    tab.expect_attribute("data-campaign", "ex");
    tab.reload();
    expect_ex_total(&tab, 0);

    tab.go("#/");
    tab.click(&control("continue"));
    for stage in Stage::of(Campaign::Ex) {
        tab.expect_stage(&stage);
        tab.give_up();
        tab.click(&control("next"));
    }
    tab.expect_route("#/ending/ex");
    tab.expect_attribute("data-ending", "bad");
    tab.screenshot("bad");
    expect_ex_total(
        &tab,
        Stage::of(Campaign::Ex)
            .map(|stage| stage.target.floor())
            .sum(),
    );

    for stage in Stage::of(Campaign::Ex) {
        tab.play(&stage).by_keys(&stage.solution);
        tab.expect_attribute("data-result", "gold");
    }
    tab.go("#/ending/ex");
    tab.expect_attribute("data-ending", "happy");
    tab.screenshot("happy");
    expect_ex_total(
        &tab,
        Stage::of(Campaign::Ex)
            .map(|stage| stage.best_points())
            .sum(),
    );
    tab.screenshot("stages");
    tab.expect_total(Stage::classic().map(|stage| stage.best_points()).sum());
}

#[test]
fn a_finger_clears_a_stage_with_throwing_which_opens_nothing() {
    let stage = stage_with_throwing();
    let tab = Device::phone(360, 640).animated().open(&stage.route());
    tab.expect_shown("[data-practice]");
    tab.expect_stage(&stage).by_touch(&stage.solution);
    tab.expect_attribute("data-result", "gold");
    expect_ex_closed(&tab);
}

#[test]
fn a_throw_shows_where_each_direction_would_land_and_has_its_help() {
    let stage = stage_with_throwing();
    let (done, (state, _)) = stage
        .steps()
        .enumerate()
        .find(|(_, (_, action))| matches!(action, Action::Throw(_)))
        .unwrap();
    let throws = Action::ALL
        .into_iter()
        .filter(|action| matches!(action, Action::Throw(_)));
    let landings = throws.filter(|&throw| state.preview(throw).is_ok()).count();

    let tab = Device::desktop().open(&stage.route());
    tab.expect_stage(&stage).by_keys(&stage.solution[..done]);
    tab.press(Key::letter('t'));
    tab.wait(
        "a mark for each landing",
        || tab.rects(&control("aim")).len(),
        |&marks| marks == landings,
    );
    tab.press(Key::QUESTION_MARK);
    tab.expect_text("dialog[open] .legend", "flies over pits");
}
