//! What a table shows of others' runs, and what it keeps from someone who is still playing.

use teratrias_puzzle::SetRules;
use teratrias_tests::{Device, Key, Stage, Tab, bundled_set, class_log, control};

use super::{RESULTS, cell, expect_focus, pars, pasted, replies, week};

fn has_had_help(tab: &Tab, stage: u8) -> bool {
    let board = Stage::number(stage).level.board.fingerprint().to_string();
    (tab.stored().values()).any(|text| text.contains("\"help\"") && text.contains(&board))
}

#[test]
fn a_cell_opens_its_review_after_saying_that_it_counts_as_help() {
    let tab = pasted(Device::desktop(), &replies(&week()).concat());
    tab.click(&cell(1, 1));
    tab.expect_text("dialog", "marked as assisted");
    tab.click(&control("cancel"));
    assert!(!has_had_help(&tab, 1));
    tab.click(&cell(1, 1));
    tab.click(&control("confirm"));
    tab.expect_text("[data-review=complete] h1", "<i>Bo</i>");
    tab.expect_shown(&control("slip"));
    assert!(has_had_help(&tab, 1) && !has_had_help(&tab, 2));
    tab.back();
    expect_focus(&tab, 1, 1);

    // The board is marked already, so nothing is asked again.
    tab.click(&cell(0, 1));
    tab.expect_text("[data-review=complete] h1", "민아");
    tab.expect_absent(&control("slip"));
    tab.press(Key::ESCAPE);
    expect_focus(&tab, 0, 1);
}

#[test]
fn the_table_is_where_it_was_after_a_review() {
    let set = bundled_set("Class", 12, SetRules::default());
    let tab = pasted(Device::phone(360, 640), &class_log(&set, 30));
    let far = cell(25, 9);
    tab.tap(&far);
    tab.expect_shown(&control("confirm"));
    let before = tab.rects(&far);
    tab.tap(&control("confirm"));
    tab.expect_shown("[data-review]");
    tab.back();
    expect_focus(&tab, 25, 9);
    assert_eq!(tab.rects(&far), before);
}

#[test]
fn par_is_kept_from_someone_who_is_playing_the_set_blind_until_they_ask() {
    let rules = SetRules {
        hints: false,
        blind: true,
    };
    let set = bundled_set("Blind", 3, rules);
    let tab = pasted(Device::desktop(), &replies(&set).concat());
    tab.expect_pars(&pars());

    tab.go(&set.to_link());
    tab.expect_absent("main.results");
    tab.expect_text("main", "Blind");
    tab.go(RESULTS);
    // The file waits for the proofs, so they have been made by now.
    tab.expect_shown(&control("show-par"));
    assert!(tab.table_csv().contains("(par "));
    assert_eq!(tab.rects("[data-table] :is([data-par], .at-par)").len(), 0);
    tab.click(&cell(0, 1));
    tab.expect_text("dialog", "still playing this stage blind");
    tab.click(&control("cancel"));
    tab.click(&control("show-par"));
    tab.expect_pars(&pars());
}
