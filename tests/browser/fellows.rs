//! The other subjects.

use teratrias_tests::{Device, SavedGame, Stage, Tab, control};

/// The spirits of the subjects within `selector`, from left to right.
#[track_caller]
fn expect_spirits(tab: &Tab, selector: &str, expected: [&str; 4]) {
    let read = format!(
        "[...document.querySelectorAll('{selector} [data-spirits]')].map(it => it.dataset.spirits)"
    );
    tab.wait(
        selector,
        || tab.evaluate::<Vec<String>>(&read),
        |seen| *seen == expected,
    );
}

#[test]
fn a_subject_speaks_in_one_low_row_on_a_first_result_only() {
    let [first, second] = [1, 2].map(Stage::number);
    let tab = Device::phone(360, 640).open("#/");
    tab.play(&first).by_keys(&first.solution);
    tab.expect_shown("[data-result]");
    tab.expect_absent("[data-fellow]");

    tab.play(&second).by_keys(&second.solution);
    let row = "[data-result] [data-fellow=bean][data-spirits=bright]";
    tab.expect_text(row, "Are you new too?");
    assert!(tab.rects(row)[0].height <= 48.0);
    tab.expect_fit();

    tab.click(&control("retry"));
    tab.expect_stage(&second).by_keys(&second.solution);
    tab.expect_shown("[data-result]");
    tab.expect_absent("[data-fellow]");
}

#[test]
fn gloom_spreads_through_the_waiting_room_and_lifts_as_the_total_mends() {
    let (tab, room) = (Device::desktop().open("#/stages"), ".waiting-room");
    expect_spirits(&tab, room, ["bright"; 4]);
    tab.load_save(SavedGame::GaveUp(1));
    expect_spirits(&tab, room, ["uneasy", "uneasy", "bright", "bright"]);
    tab.expect_text(room, "Was that a sigh?");
    tab.load_save(SavedGame::GaveUp(3));
    expect_spirits(&tab, room, ["gloomy"; 4]);

    for stage in [2, 3].map(Stage::number) {
        tab.play(&stage).by_keys(&stage.solution);
    }
    tab.go("#/stages");
    expect_spirits(&tab, room, ["bright"; 4]);
}

#[test]
fn all_four_have_a_closing_line_in_each_ending() {
    let tab = Device::desktop().open("#/");
    for (saved, route, spirits, words) in [
        (
            SavedGame::GaveUp(18),
            "#/ending",
            "gloomy",
            "by Friday for nine years",
        ),
        (
            SavedGame::ClassicCleared,
            "#/ending",
            "bright",
            "there really is a fifth",
        ),
        (
            SavedGame::ClassicCleared,
            "#/ending/ex",
            "gloomy",
            "Your tea will keep",
        ),
        (
            SavedGame::AllCleared,
            "#/ending/ex",
            "bright",
            "Stage 5 is lovely",
        ),
    ] {
        tab.load_save(saved);
        tab.go(route);
        tab.expect_text("[data-ending] [data-fellow=moss]", words);
        expect_spirits(&tab, "[data-ending]", [spirits; 4]);
    }
}
