//! The title screen.

use teratrias_game::modes::Date;
use teratrias_puzzle::Language;
use teratrias_tests::{Device, SavedGame, Stage, Tab, control, daily_level};

const MONDAY: Date = Date::new(2027, 5, 31).expect("a day of the calendar");

#[track_caller]
fn expect_next(tab: &Tab, words: &[&str]) {
    tab.go("#/");
    for words in words {
        tab.expect_text(&control("continue"), words);
    }
}

#[test]
fn the_first_card_names_the_stage_and_the_moves_made_in_it() {
    let [first, second] = [1, 2].map(Stage::number);
    let tab = Device::desktop().open("#/");
    expect_next(&tab, &["Begin", "Stage 1 · Baseline"]);
    tab.play(&first).by_keys(&first.solution);
    expect_next(&tab, &["Stage 2 · ", "Your next stage"]);
    tab.expect_text(&control("stages"), "1 of 18");

    let mut play = tab.play(&second);
    play.by_keys(second.all_but_the_last_action());
    let moves = format!("{} moves so far", play.state().moves());
    expect_next(&tab, &["Stage 2 · ", &moves]);
}

#[test]
fn an_ending_leads_until_it_has_been_read() {
    let (tab, last) = (Device::desktop().open("#/"), Stage::number(18));
    tab.load_save(SavedGame::Cleared(17));
    tab.play(&last).by_keys(&last.solution);
    expect_next(&tab, &["Read the ending"]);
    tab.reload();
    tab.click(&control("continue"));
    tab.expect_attribute("data-ending", "happy");
    expect_next(&tab, &["Begin Ex"]);

    tab.load_save(SavedGame::AllCleared);
    expect_next(&tab, &["Endless", "All 36 are gold"]);
}

#[test]
fn a_run_is_not_forgotten_while_something_else_is_played() {
    let (tab, stage) = (Device::desktop().open("#/"), Stage::number(1));
    tab.load_save(SavedGame::ClassicCleared);
    let mut play = tab.play(&stage);
    let (opening, rest) = stage.solution.split_at(2);
    play.by_keys(opening);
    expect_next(&tab, &["Stage 1 · Baseline"]);
    tab.expect_text("[data-action=endless][data-running]", "stage 12");

    tab.click(&control("continue"));
    play.expect_board();
    play.by_keys(rest);
    expect_next(&tab, &["Time Attack · Stage 12", "11 cleared, 1:35 left"]);
}

#[test]
fn the_daily_card_follows_the_day_and_its_streak() {
    let (tab, level) = (Device::desktop().open("#/"), daily_level(MONDAY));
    tab.hold_clock(MONDAY, "12:00");
    tab.load_save(SavedGame::Cleared(36));
    tab.expect_attribute("data-day", "unplayed");
    tab.expect_absent("[data-streak]");

    let (opening, rest) = level.solution.as_ref().unwrap().split_at(3);
    tab.click(&control("daily"));
    let mut play = tab.expect_level(&level);
    play.by_keys(opening);
    expect_next(&tab, &["Endless"]);
    tab.expect_attribute("data-day", "under-way");

    tab.click(&control("daily"));
    play.expect_board();
    play.by_keys(rest);
    tab.go("#/");
    let cleared = format!("Cleared in {}", play.state().moves());
    tab.expect_text(&control("daily"), &cleared);
    tab.expect_attribute("data-streak", 1);

    tab.set_clock(MONDAY.next(), "12:00");
    tab.reload();
    tab.expect_attribute("data-day", "unplayed");
    tab.expect_attribute("data-streak", 1);
}

#[test]
fn the_title_fits_a_small_phone_without_scrolling() {
    for language in Language::ALL {
        let tab = Device::phone(360, 640).speaking(language).open("#/");
        tab.hold_clock(MONDAY, "12:00");
        for saved in [
            SavedGame::Empty,
            SavedGame::ClassicCleared,
            SavedGame::Years,
        ] {
            tab.load_save(saved);
            tab.expect_shown("[data-day]");
            tab.expect_fit();
            let height: u32 = tab.evaluate("document.documentElement.scrollHeight");
            assert_eq!(height, 640, "{language:?}, {saved:?}");
        }
    }
}
