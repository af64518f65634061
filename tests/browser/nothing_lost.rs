//! Work survives full storage, cleared data, other tabs, midnight and a new release.

use teratrias_game::modes::FIRST_DAY;
use teratrias_puzzle::{Challenge, Level};
use teratrias_tests::{Device, Files, Stage, Stored, TINY, Tab, control, daily_level};

use crate::backups::import;

const FIRST_RELEASE_STORAGE: &str =
    include_str!("../../crates/save/tests/fixtures/first-release-storage.json");
const FIRST_RELEASE_EXPORT: &str =
    include_str!("../../crates/save/tests/fixtures/first-release-export.json");
const RETIRED_BOARDS_STORAGE: &str =
    include_str!("../../crates/save/tests/fixtures/retired-boards-storage.json");

const NO_ITEMS: &str = ".........";

#[track_caller]
fn expect_stored_draft(tab: &Tab, row: &str) {
    let has_row = |stored: &Stored| {
        stored
            .iter()
            .any(|(key, text)| key.starts_with("teratrias.draft.") && text.contains(row))
    };
    tab.wait("the draft to be stored", || tab.stored(), has_row);
}

#[test]
fn a_draft_drawn_while_storage_is_full_is_written_once_there_is_room() {
    let tab = Device::desktop().open("#/");
    tab.fill_storage();
    tab.go("#/editor");
    tab.draw(&[(2, 1)]);
    tab.expect_message("full");
    tab.free_storage();
    expect_stored_draft(&tab, "#.#.....#");
}

#[test]
fn clearing_the_sites_data_keeps_the_draft_on_the_screen() {
    let tab = Device::desktop().open("#/editor");
    tab.draw(&[(2, 1)]);
    let other = tab.open_another("#/help");
    other.evaluate::<()>("localStorage.clear()");
    tab.bring_to_front();
    expect_stored_draft(&tab, "#.#.....#");
    tab.expect_row(1, "#.#.....#", NO_ITEMS);
}

#[test]
fn the_editors_undo_and_redo_survive_a_reload() {
    let tab = Device::desktop().open("#/editor");
    tab.draw(&[(2, 1)]);
    tab.draw(&[(4, 1)]);
    tab.reload();
    tab.click(&control("undo"));
    tab.expect_row(1, "#.#.....#", NO_ITEMS);
    tab.reload();
    tab.click(&control("redo"));
    tab.expect_row(1, "#.#.#...#", NO_ITEMS);
}

#[test]
fn two_tabs_on_one_stage_both_reach_the_clear() {
    let stage = Stage::number(1);
    let tab = Device::desktop().open(&stage.route());
    let other = tab.open_another(&stage.route());
    other.expect_stage(&stage).by_keys(&stage.solution);
    tab.bring_to_front();
    tab.expect_attribute("data-status", "won");
    tab.expect_attribute("data-result", "gold");
    tab.expect_total(stage.best_points());
}

#[test]
fn a_plain_link_keeps_the_challenge_that_came_before_it() {
    let level: Level = TINY.parse().unwrap();
    let challenge = Challenge::new(&level.board, level.solution.clone().unwrap()).unwrap();
    let tab = Device::desktop().open(&level.to_challenge_link(&challenge));
    tab.expect_attribute("data-challenge", challenge.moves());
    tab.go(&level.to_link());
    tab.expect_absent("[data-challenge]");
    tab.go("#/my-stages");
    tab.click(&control("play"));
    tab.expect_attribute("data-challenge", challenge.moves());
}

#[test]
fn a_daily_reloaded_just_after_midnight_keeps_its_board_and_the_streak() {
    let (tab, level) = (Device::desktop().open("#/"), daily_level(FIRST_DAY));
    let (opening, rest) = level.solution.as_ref().unwrap().split_at(3);
    tab.hold_clock(FIRST_DAY, "23:55");
    tab.go("#/daily");
    let mut play = tab.expect_level(&level);
    play.by_keys(opening);
    tab.set_clock(FIRST_DAY.next(), "00:02");
    tab.reload();
    play.expect_board();
    play.by_keys(rest);
    tab.click(&format!("dialog {}", control("calendar")));
    tab.expect_attribute("data-streak", 1);

    // The calendar, left open, follows the date.
    let later = FIRST_DAY.plus_days(2);
    tab.set_clock(later, "00:01");
    tab.evaluate::<bool>("dispatchEvent(new Event('focus'))");
    tab.expect_shown(&format!("[data-date='{later}'][aria-current]"));
    tab.expect_attribute("data-streak", 0);
}

/// What both fixtures hold, as the screens show it.
#[track_caller]
fn expect_first_releases_progress(tab: &Tab) {
    tab.go("#/stages/ex");
    tab.expect_shown("html[lang=ko] [data-stage='ex-3']:not([data-state=locked])");
    for route in [
        "#/stage/ex-3",
        "#/daily/2026-12-29",
        "#/endless",
        "#/time-attack",
    ] {
        tab.go("#/help");
        tab.expect_shown(".guide");
        tab.go(route);
        tab.expect_shown("[data-action=undo].ready");
        tab.expect_shown("[data-action=redo].ready");
    }
    tab.go("#/my-stages");
    tab.expect_text("[data-shelf=drafts]", "중간고사");
    assert_eq!(
        tab.rects(":is([data-shelf=drafts], [data-shelf=received]) .stage-list > li")
            .len(),
        4
    );
    tab.expect_absent(".save-notice");
}

#[test]
fn what_the_first_release_stored_opens_whole() {
    let tab = Device::desktop().open("#/");
    for (key, text) in serde_json::from_str::<Stored>(FIRST_RELEASE_STORAGE).unwrap() {
        tab.store(&key, &text);
    }
    tab.reload();
    expect_first_releases_progress(&tab);
}

#[test]
fn the_first_releases_export_imports_whole_and_the_report_outlasts_the_new_language() {
    let tab = Device::desktop().open("#/");
    import(&tab, FIRST_RELEASE_EXPORT);
    tab.expect_message("설정도 가져왔습니다");
    expect_first_releases_progress(&tab);
}

#[test]
fn a_file_with_a_real_replacement_character_is_imported_and_one_in_cp949_is_refused() {
    let tab = Device::desktop().open("#/settings");
    let garbled = Files::new(&[(
        "old.json",
        include_bytes!("../../cases/faults/save-cp949.json"),
    )]);
    tab.pick(&garbled);
    tab.expect_text("[role=alert]", "UTF-8");

    let export = FIRST_RELEASE_EXPORT.replace("미완성", "미\u{fffd}성");
    let whole = Files::new(&[("save.json", export.as_bytes())]);
    tab.pick(&whole);
    tab.expect_message("가져왔습니다");
    tab.go("#/my-stages");
    tab.expect_text("[data-shelf=drafts]", "미\u{fffd}성");
}

#[test]
fn a_page_restored_by_back_takes_in_the_moves_that_it_missed() {
    let stage = Stage::number(1);
    let tab = Device::desktop().open(&stage.route());
    let mut play = tab.expect_stage(&stage);
    play.by_keys(&stage.solution[..1]);
    // A write that sends this page no event, as when it is in the browser's cache.
    let key = "teratrias.attempt.stage-1";
    let mut attempt: serde_json::Value = tab.stored()[key].parse().unwrap();
    attempt["history"] = format!("{}{}", stage.solution[0], stage.solution[1]).into();
    tab.store(key, &attempt.to_string());
    tab.evaluate::<bool>("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))");
    play.expect_action(stage.solution[1]);
}

#[test]
fn an_attempt_on_a_stages_old_board_is_found_in_my_stages() {
    let stage = Stage::number(16);
    let tab = Device::phone(360, 640).open(&stage.route());
    tab.restore(&serde_json::from_str(RETIRED_BOARDS_STORAGE).unwrap());
    tab.expect_stage(&stage).by_keys(&stage.solution[..1]);
    tab.expect_message("kept in My stages");
    tab.screenshot("notice");
    tab.click(&control("my-stages"));
    tab.expect_text("main", "Forethought (earlier version)");

    let old = teratrias_stages::retired(stage.id).next().unwrap();
    tab.go(&old.to_link());
    tab.expect_attribute("data-moves", 3);
    tab.expect_attribute("data-held", "J");
}
