//! A win's moment, and the result beside the solved board.

use teratrias_puzzle::Language;
use teratrias_tests::{Device, Key, Stage, Tab, Viewport, control};

const VIEWPORTS: [Viewport; 9] = [
    Viewport::new(320, 568),
    Viewport::PHONE,
    Viewport::new(568, 320),
    Viewport::new(844, 390).notched([0, 47, 21, 47]),
    Viewport::new(768, 1024),
    Viewport::LAPTOP,
    Viewport::new(320, 568).with_large_text(),
    Viewport::new(568, 320).with_large_text(),
    Viewport::LAPTOP.with_large_text(),
];

#[track_caller]
fn expect_board_beside_result(tab: &Tab) {
    tab.expect_shown("[data-result]");
    for viewport in VIEWPORTS {
        tab.set_viewport(viewport);
        let screen = tab.screen();
        tab.wait(
            &format!("the whole board and the strong button in view at {viewport:?}"),
            || [".board", "[data-result]", "[data-result] .strong"].map(|it| tab.rects(it)[0]),
            |&[board, sheet, strong]| {
                let is_in_view = screen.contains(board) && screen.contains(sheet);
                let is_legible = board.width.min(board.height) > 100.0;
                is_in_view && is_legible && !board.overlaps(sheet) && sheet.contains(strong)
            },
        );
    }
}

#[test]
fn the_result_never_overlaps_the_board() {
    let (first, last) = (Stage::number(1), Stage::all().last().unwrap());
    for (stage, language) in [(&first, Language::English), (&last, Language::Korean)] {
        let tab = Device::desktop().speaking(language).open(&stage.route());
        let mut play = tab.expect_stage(stage);
        let holes = play.state().keys_left().len();
        tab.expect_shown("[data-announcer]");
        // A zoomed board is shown whole again.
        tab.press(Key::digit(1).typing('+'));
        play.by_keys(&stage.solution);
        expect_board_beside_result(&tab);
        assert_eq!(tab.rects(".lit-hole").len(), holes);
    }
    let tab = Device::desktop().open(&first.route());
    tab.give_up();
    expect_board_beside_result(&tab);
    tab.expect_absent(".lit-hole");
}

#[test]
fn the_focus_stays_in_the_result_and_retry_gives_the_screen_back() {
    let stage = Stage::number(1);
    let tab = Device::desktop().open(&stage.route());
    let has_focus = |selector: &str| tab.expect_shown(&format!("{selector}:focus"));
    tab.expect_stage(&stage).by_keys(&stage.solution);
    has_focus(&control("next"));
    tab.click_over(".board");
    has_focus(&control("next"));
    let reachable: Vec<String> = tab.evaluate(
        "[...document.querySelectorAll('main :is(button, a, [tabindex])')]
            .filter(it => it.checkVisibility({visibilityProperty: true})).map(it => it.outerHTML)",
    );
    assert_eq!(reachable, [""; 0]);

    tab.click(&control("challenge"));
    tab.expect_shown("dialog.sharing");
    tab.press(Key::ESCAPE);
    has_focus(&control("next"));

    tab.press(Key::letter('r'));
    has_focus("[data-board]");
    tab.expect_absent("[data-ended], .lit-hole");
    tab.expect_stage(&stage).by_keys(&stage.solution);
    has_focus(&control("next"));
    tab.press(Key::ESCAPE);
    tab.expect_route("#/stages");
}

#[test]
fn a_key_skips_the_moment_of_a_win_and_presses_nothing() {
    let stage = Stage::number(1);
    let tab = Device::desktop().animated().open(&stage.route());
    tab.evaluate::<()>(
        "new MutationObserver(() => document.querySelector('dialog')?.getAnimations().forEach(it => it.pause()))
            .observe(document.body, {subtree: true, attributeFilter: ['open']})",
    );
    tab.expect_stage(&stage).by_keys(&stage.solution);
    tab.expect_shown(&format!("{}:focus", control("next")));
    let left_to_wait = || {
        tab.evaluate::<f64>(
            "(([it]) => it.effect.getTiming().delay - it.currentTime)(document.querySelector('dialog').getAnimations())",
        )
    };
    assert!(left_to_wait() > 0.0);
    tab.press(Key::ENTER);
    assert!(left_to_wait().abs() < 1.0);
    assert_eq!(tab.route(), stage.route());
    tab.press(Key::ENTER);
    tab.expect_stage(&Stage::number(2));
}
