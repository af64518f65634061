//! The play screen fits.

use teratrias_game::modes::Mode;
use teratrias_puzzle::{Language, Scene};
use teratrias_tests::{Device, SMALLEST_CONTROL, Stage, Tab, control, daily_level};

const TILES: &str = "main .board";

#[track_caller]
pub fn expect_fit(tab: &Tab, controls: &str) {
    tab.expect_still();
    let screen = tab.screen();
    let page = tab.page_extent();
    assert!(screen.contains(page), "the page is {page:?}");
    let board = tab.rects(TILES)[0];
    assert!(screen.contains(board), "the board is at {board:?}");

    let controls = tab.rects(controls);
    assert!(!controls.is_empty());
    for control in controls {
        assert!(screen.contains(control), "a control is at {control:?}");
        let side = control.width.min(control.height).round();
        assert!(side >= SMALLEST_CONTROL, "a control is only {control:?}");
    }
}

#[track_caller]
pub fn expect_uncovered(tab: &Tab) {
    let board = tab.rects(TILES)[0];
    for neighbour in tab.rects("main > :not([data-board], .unseen)") {
        assert!(
            !neighbour.overlaps(board),
            "{neighbour:?} covers the board, {board:?}"
        );
    }
}

#[test]
fn the_largest_stage_and_its_result_fit_the_smallest_phone() {
    let area = |stage: &Stage| stage.level.board.start().size().area();
    let largest = Stage::all().max_by_key(area).unwrap();
    let with_most_buttons = Stage::all()
        .find(|stage| stage.level.board.start().can_throw())
        .unwrap();
    for (width, height) in [(320, 568), (568, 320)] {
        for (language, stage) in Language::ALL
            .into_iter()
            .flat_map(|language| [(language, &largest), (language, &with_most_buttons)])
        {
            let label = format!("{}-{width}x{height}-{}", stage.id, language.code());
            let phone = Device::phone(width, height).speaking(language);
            let tab = phone.open(&stage.route());
            let mut play = tab.expect_stage(stage);
            tab.screenshot(&label);
            expect_fit(&tab, "[data-action]");
            expect_uncovered(&tab);

            play.by_keys(&stage.solution);
            tab.expect_shown("dialog[open]");
            expect_fit(&tab, "dialog[open] [data-action]");

            tab.tap(&control("review"));
            tab.expect_shown("[data-review]");
            tab.screenshot(&format!("{label}-review"));
            expect_fit(&tab, "[data-review] [data-action]");
        }
    }
}

#[test]
fn the_title_and_the_modes_fit_the_smallest_phone() {
    let date = "2027-05-31".parse().unwrap();
    let level = daily_level(date);
    for (width, height, language) in [(320, 568, Language::English), (568, 320, Language::Korean)] {
        let tab = Device::phone(width, height).speaking(language).open("#/");
        tab.hold_clock(date, "12:00");
        expect_fit(&tab, "[data-action]");
        for mode in Mode::ALL {
            tab.go(&format!("#/{}", mode.name()));
            tab.tap(&control("start"));
            tab.expect_generated(mode, 1);
            tab.screenshot(&format!("{}-{width}x{height}", mode.name()));
            expect_fit(&tab, "[data-action]");
            expect_uncovered(&tab);
        }

        tab.go("#/daily");
        tab.expect_absent("[data-meter], [data-waiting]");
        let mut play = tab.expect_level(&level);
        expect_fit(&tab, "[data-action]");
        play.by_keys(level.solution.as_ref().unwrap());
        tab.expect_shown("dialog[open]");
        expect_fit(&tab, "dialog[open] [data-action]");
        tab.tap(&format!("dialog {}", control("calendar")));
        tab.expect_shown(&control("day"));
        tab.screenshot(&format!("calendar-{width}x{height}"));
        expect_fit(&tab, "[data-date='2027-05-02'], [data-date='2027-05-03']");
    }
}
