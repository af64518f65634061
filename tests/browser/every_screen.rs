//! Every screen fits every device, and passes axe-core.

use teratrias_puzzle::Language;
use teratrias_tests::{Device, Stage, Viewport};

/// A tour is slow, so axe rides along. Between them, two languages see each theme in both layouts.
fn inspect(language: Language, [on_desk, on_phone]: [&str; 2]) {
    let tab = Device::phone(360, 640).speaking(language).open("#/");
    tab.tour(|visit| {
        for (frame, theme) in [
            (Viewport::new(320, 568), None),
            (Viewport::new(844, 390), None),
            (Viewport::new(768, 1024), None),
            (Viewport::LAPTOP, Some(on_desk)),
            (Viewport::PHONE, Some(on_phone)),
        ] {
            visit.report(&frame.to_string(), tab.layout_faults(frame));
            if let Some(theme) = theme {
                tab.prefer(&[("prefers-color-scheme", theme)]);
                visit.report(&format!("axe, {theme}"), tab.axe_faults());
            }
        }
    });
}

#[test]
fn every_screen_fits_five_sizes_and_passes_axe_in_english() {
    inspect(Language::English, ["light", "dark"]);
}

#[test]
fn every_screen_fits_five_sizes_and_passes_axe_in_korean() {
    inspect(Language::Korean, ["dark", "light"]);
}

#[test]
fn every_screen_fits_around_a_notch_and_with_text_at_200_percent() {
    let notched = [
        Viewport::new(390, 844).notched([47, 0, 34, 0]),
        // The toolbar has taken 50 px of the height.
        Viewport::new(844, 340).notched([0, 47, 21, 47]),
    ];
    let large =
        [Viewport::new(844, 390), Viewport::LAPTOP, Viewport::PHONE].map(Viewport::with_large_text);
    let tab = Device::phone(360, 640).open("#/");
    tab.tour(|visit| {
        for (condition, frames) in [("notch", &notched[..]), ("200%", &large)] {
            for &frame in frames {
                visit.report(&format!("{condition}, {frame}"), tab.layout_faults(frame));
            }
        }
        tab.set_viewport(Viewport::PHONE);
    });
}

#[test]
fn a_finger_clears_a_stage_with_text_at_200_percent() {
    let stage = Stage::with_aimed_tool();
    let tab = Device::phone(320, 568)
        .speaking(Language::Korean)
        .open(&stage.route());
    let faults = tab.layout_faults(Viewport::new(320, 568).with_large_text());
    tab.screenshot("stage");
    assert_eq!(faults, [""; 0]);
    tab.expect_stage(&stage).by_touch(&stage.solution);
}

#[test]
fn each_kind_of_misfit_is_noticed() {
    let tab = Device::phone(360, 640).open("#/stage/1");
    for (selector, style, fault) in [
        (
            "[data-action=menu]",
            "width: 40px; min-width: 0",
            "is only 40 px",
        ),
        (".controls", "translate: 0 50px", "is off the screen"),
        (".controls", "translate: 0 -250px", "overlaps Board"),
        (
            "[data-action=undo]",
            "font-size: 60px; min-width: 0",
            "spills",
        ),
    ] {
        let restyle = |style| {
            let element = format!("document.querySelector('{selector}')");
            tab.evaluate::<()>(&format!("void ({element}.style.cssText = '{style}')"));
        };
        restyle(style);
        let faults = tab.layout_faults(Viewport::PHONE).join("\n");
        assert!(faults.contains(fault), "{fault} is not in {faults:?}");
        restyle("");
    }
}
