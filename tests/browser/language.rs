//! English and Korean.

use teratrias_puzzle::Language;
use teratrias_tests::{Device, Stage, Tab, control};

/// Words that are the same in Korean: names, and what is printed on keys.
const UNTRANSLATED: [&str; 14] = [
    "teratrias",
    "english",
    "json",
    "csv",
    "space",
    "enter",
    "esc",
    "shift",
    "ctrl",
    "backspace",
    "tab",
    "wasd",
    "start",
    "select",
];

/// The English words that are left on a Korean page.
#[track_caller]
pub fn korean_faults(tab: &Tab) -> Vec<String> {
    tab.expect_attribute("lang", "ko");
    let text = tab.text("body").to_lowercase();
    assert!(text.chars().any(|sign| ('가'..='힣').contains(&sign)));
    text.split(|sign: char| !sign.is_ascii_alphabetic())
        .filter(|word| word.len() > 2 && !UNTRANSLATED.contains(word))
        .map(|word| format!("{word:?} is English"))
        .collect()
}

#[track_caller]
fn expect_korean(tab: &Tab) {
    assert_eq!(korean_faults(tab), [""; 0], "at {}", tab.route());
}

#[test]
fn a_korean_browser_gets_every_screen_in_korean() {
    let tab = Device::desktop().speaking(Language::Korean).open("#/");
    for route in ["#/", "#/stages", "#/settings", "#/help", "#/ending", "#/0"] {
        tab.go(route);
        tab.reload();
        expect_korean(&tab);
    }

    let stage = Stage::number(1);
    let mut play = tab.play(&stage);
    for text in [&stage.level.title, &stage.level.briefing] {
        tab.expect_text("body", text.as_ref().unwrap().get(Language::Korean));
    }
    expect_korean(&tab);
    tab.screenshot("stage");
    play.by_keys(&stage.solution);
    tab.expect_shown(&control("next"));
    tab.expect_still();
    expect_korean(&tab);
}

#[test]
fn the_chosen_language_outlasts_a_reload() {
    let stage = Stage::number(1);
    let title = stage.level.title.as_ref().unwrap();
    let tab = Device::desktop().open(&stage.route());
    tab.expect_attribute("lang", "en");
    tab.expect_text("body", title.get(Language::English));

    tab.go("#/settings");
    tab.click(&format!("{}[data-value=ko]", control("language")));
    expect_korean(&tab);
    tab.reload();
    tab.play(&stage);
    tab.expect_text("body", title.get(Language::Korean));
}
