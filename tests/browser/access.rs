//! Players who do not see, point or read as the defaults assume.

use teratrias_tests::{Device, Key, SavedGame, Stage, Tab, control};

fn phone() -> Device {
    Device::phone(360, 640)
}

#[test]
fn axe_finds_a_nameless_button_and_faint_words_on_the_backdrop() {
    let tab = phone().open("#/stage/1");
    tab.evaluate::<()>(
        "document.querySelector('h1').style.color = '#ccc';
         document.querySelector('[data-action=undo]').replaceChildren()",
    );
    let faults = tab.axe_faults().join("\n");
    for rule in ["color-contrast at h1", "button-name"] {
        assert!(faults.contains(rule), "{rule} is not in {faults:?}");
    }
}

#[track_caller]
fn expect_focus(tab: &Tab, selector: &str) {
    tab.expect_shown(&format!("{selector}:focus"));
}

#[track_caller]
fn tab_to_and_press(tab: &Tab, action: &str) {
    let look = || {
        tab.press(Key::TAB);
        tab.attributes(":focus").remove("data-action")
    };
    tab.wait(action, look, |seen| seen.as_deref() == Some(action));
    tab.press(Key::ENTER);
}

#[test]
fn the_focus_goes_back_to_what_opened_a_dialog_and_never_with_what_is_removed() {
    let tab = Device::desktop().open("#/settings");
    tab_to_and_press(&tab, "reset");
    expect_focus(&tab, &control("cancel"));
    tab.press(Key::ENTER);
    expect_focus(&tab, &control("reset"));

    tab.go("#/stage/1");
    tab_to_and_press(&tab, "menu");
    expect_focus(&tab, &control("resume"));
    tab_to_and_press(&tab, "guide");
    tab.expect_shown("dialog .guide");
    tab.press(Key::ESCAPE);
    expect_focus(&tab, &control("resume"));
    tab.press(Key::ESCAPE);
    expect_focus(&tab, &control("menu"));

    tab.load_save(SavedGame::Damaged);
    tab_to_and_press(&tab, "dismiss");
    expect_focus(&tab, "[data-board]");
}

#[test]
fn play_is_animated_unless_the_device_or_the_setting_asks_for_less() {
    let stage = Stage::with_aimed_tool();
    let tab = Device::desktop().animated().open("#/");
    for (device, setting, moves) in [
        ("no-preference", "system", true),
        ("reduce", "system", false),
        ("reduce", "full", true),
        ("no-preference", "reduced", false),
    ] {
        tab.prefer(&[("prefers-reduced-motion", device)]);
        tab.go("#/settings");
        tab.click(&format!("[data-action=motion][data-value={setting}]"));
        let mut play = tab.play(&stage);
        let mut animations = 0;
        for &action in stage.solution.iter() {
            play.by_keys(&[action]);
            animations += tab.evaluate::<usize>("document.getAnimations().length");
        }
        assert_eq!(animations > 0, moves, "{device}, {setting}");
    }
}

#[test]
fn a_day_that_counts_for_the_streak_differs_in_more_than_colour() {
    let tab = phone().open("#/daily");
    tab.hold_clock("2027-05-31".parse().unwrap(), "12:00");
    tab.load_save(SavedGame::ClassicCleared);
    tab.click(&control("calendar"));
    tab.expect_shown(&control("day"));
    let line = |date| {
        tab.evaluate::<String>(&format!(
            "getComputedStyle(document.querySelector('[data-date=\"{date}\"]')).textDecorationLine"
        ))
    };
    assert_eq!(
        ["2027-05-27", "2027-05-30"].map(line),
        ["none", "underline"]
    );
}
