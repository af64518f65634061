//! The game in Firefox. `cargo xtask test firefox` runs this, and nothing else does.

use teratrias_game::Experiment;
use teratrias_puzzle::Run;
use teratrias_tests::{BOARD, Firefox, Stage, largest_level};

/// As WebDriver spells it.
const ENTER: char = '\u{e007}';

#[test]
fn a_stage_is_cleared_with_a_hint_and_its_result_is_kept() {
    let stage = Stage::number(1);
    let mut firefox = Firefox::open(&stage.route());
    assert_eq!(firefox.expect(BOARD, "data-status"), "playing");
    firefox.press(&['h']);
    let hint: Run = firefox.expect("[data-step]", "data-step").parse().unwrap();
    let mut state = stage.level.board.start().clone();
    assert!(state.apply(hint[0]).is_ok(), "the hint is {hint}");
    firefox.screenshot("hint");

    stage.solution.iter().for_each(|&step| firefox.act(step));
    let moves = firefox.expect("[data-status=won]", "data-moves");
    assert_eq!(moves, stage.target.par.to_string());
    firefox.expect("dialog[open]", "data-result");
    firefox.screenshot("result");

    firefox.go("#/stages");
    firefox.reload();
    let total = firefox.expect("[data-total]", "data-total");
    assert_eq!(total, stage.best_points().to_string());
    firefox.screenshot("stages");

    for (label, route, mark) in [
        ("largest", &*largest_level().to_link(), BOARD),
        ("editor", "#/editor", ".canvas"),
        ("settings", "#/settings", ".settings"),
    ] {
        firefox.go(route);
        firefox.expect(mark, "class");
        firefox.screenshot(label);
    }
    for experiment in Experiment::ALL.map(Experiment::name) {
        firefox.go(&format!("#/lab/{experiment}"));
        firefox.expect(
            &format!("[data-experiment={experiment}] [data-lead]:focus"),
            "class",
        );
        firefox.press(&[ENTER]);
        if experiment == "dolphin" {
            firefox.expect("[data-screen=menu]", "class");
            firefox.press(&[ENTER]);
        }
        // Two seconds in.
        firefox.expect("[data-screen=playing]:is([data-tick^='12'], [data-tick^='13'], [data-tick^='14']):not([data-tick='12'], [data-tick='13'], [data-tick='14'])", "class");
        firefox.screenshot(experiment);
    }
    assert_eq!(firefox.errors(), [""; 0]);
}
