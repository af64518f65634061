//! Warm-ups on a small screen, with large text and with a gamepad.

use teratrias_game::elements::Element;
use teratrias_puzzle::{Direction, Language, Level};
use teratrias_tests::{Device, Key, PadButton, Tab, Viewport, control, largest_level};

use super::INSTRUCTION;

#[track_caller]
fn expect_no_faults(tab: &Tab, name: &str) {
    let smallest = Viewport::new(320, 568);
    for viewport in [
        Viewport::new(568, 320),
        smallest.with_large_text(),
        smallest,
    ] {
        tab.set_viewport(viewport);
        assert_eq!(tab.layout_faults(), [""; 0], "{name}, {viewport:?}");
    }
}

#[test]
fn the_offer_and_every_room_fit_the_smallest_phone() {
    let file = r#"{"terrain": ["A~%_:>11=+", ".........."], "items": ["..........", "@aJBXKF..."],
        "abilities": ["throw"]}"#;
    let level: Level = file.parse().unwrap();
    for language in Language::ALL {
        let phone = Device::phone(320, 568).speaking(language);
        let tab = phone.open(&largest_level().to_link());
        tab.expect_shown("[data-offer]");
        expect_no_faults(&tab, "offer");
        tab.go(&level.to_link());
        tab.expect_level(&level);
        tab.tap(&control("warm-up"));
        for element in Element::ALL {
            tab.expect_attribute("data-warm-up", element.name());
            expect_no_faults(&tab, element.name());
            tab.press(Key::letter('n'));
        }
        tab.expect_absent(".warm-up");
    }
}

#[test]
fn the_offer_a_note_and_a_room_pass_axe_and_a_gamepad_plays_the_room() {
    let tab = Device::desktop().open("#/daily");
    tab.expect_shown("[data-offer]");
    assert_eq!(tab.axe_faults(), [""; 0]);
    tab.press_all(&[Key::letter('c'), Key::arrow(Direction::Up)]);
    tab.expect_shown("[data-note]");
    assert_eq!(tab.axe_faults(), [""; 0]);
    tab.press(Key::ESCAPE);
    tab.expect_absent("[data-note]");

    let pad = tab.connect_gamepad();
    let is_on_offer = || {
        pad.press(PadButton::RT);
        !tab.rects("[data-action=warm-up]:focus").is_empty()
    };
    assert!((0..20).any(|_| is_on_offer()));
    pad.press(PadButton::A);
    tab.expect_text(INSTRUCTION, "Push right.");
    assert_eq!(tab.axe_faults(), [""; 0]);
    pad.wait(100);
    pad.press(PadButton::cross(Direction::Right));
    tab.expect_text(INSTRUCTION, "Press A for “Get”.");
    pad.press(PadButton::B);
    tab.expect_absent(".warm-up");
    tab.expect_attribute("data-moves", 0);
}
