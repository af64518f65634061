//! Ways in which browser games fail a player's device.

mod keeping;
pub mod waiting;

use teratrias_game::modes::FIRST_DAY;
use teratrias_puzzle::Action;
use teratrias_tests::{BOARD, Device, Key, SavedGame, Stage, Tab, control};

#[test]
fn a_double_tap_a_pull_or_a_long_press_does_not_zoom_refresh_or_select() {
    let tab = Device::phone(360, 640).open("#/stage/1");
    // A browser cancels the pointer when it takes a gesture for itself.
    tab.evaluate::<()>(
        "window.taken = [];
         for (const name of ['pointercancel', 'contextmenu', 'selectstart'])
            addEventListener(name, event => event.defaultPrevented || taken.push(name))",
    );
    let redo = control("redo");
    for place in [BOARD, &redo, ".briefing p:last-child", ".gauge b"] {
        tab.tap_as_gesture(place, 2, 30);
        tab.tap_as_gesture(place, 1, 1100);
        tab.pull_down(place);
        let seen: (Vec<String>, f64, f64, String) =
            tab.evaluate("[taken, visualViewport.scale, scrollY, String(getSelection())]");
        assert_eq!(seen, (vec![], 1.0, 0.0, String::new()), "{place}");
    }
    // A headless browser has no pull to refresh, so this is as near as a test can come.
    let root = "getComputedStyle(document.documentElement).overscrollBehaviorY";
    assert_eq!(tab.evaluate::<String>(root), "none");

    tab.go("#/help");
    tab.pull_down(".guide li");
    let scrolls = || tab.evaluate::<bool>("taken.includes('pointercancel')");
    tab.wait("the page to scroll", scrolls, |&does| does);
}

#[test]
fn sound_waits_for_the_first_gesture_and_starts_with_it() {
    let stage = Stage::number(1);
    let Action::Move(way) = stage.solution[0] else {
        panic!("the first stage begins with a move");
    };
    let gestures: [&dyn Fn(&Tab); 2] = [&|tab| tab.press(Key::arrow(way)), &|tab| tab.swipe(way)];
    for gesture in gestures {
        let tab = Device::phone(360, 640).blank_tab();
        tab.on_every_load(
            "window.contexts = [];
             AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } }",
        );
        tab.load(&stage.route());
        let mut play = tab.expect_stage(&stage);
        let states = || tab.evaluate::<Vec<String>>("contexts.map(it => it.state)");
        // A script's click is no gesture, but its refusal has a sound.
        tab.evaluate::<()>("document.querySelector('[data-action=undo]').click()");
        tab.expect_shown(".callout");
        assert_eq!(states(), [""; 0]);

        gesture(&tab);
        play.expect_action(Action::Move(way));
        tab.wait("sound", states, |seen| seen == &["running"]);
    }
}

#[test]
fn the_clock_and_a_slide_take_as_long_at_30_60_and_144_hz() {
    let stage = Stage::number(1);
    let tab = Device::desktop().animated().open("#/");
    tab.hold_clock(FIRST_DAY, "12:00");
    let seen = [30, 60, 144].map(|hertz| {
        let frame = 1000 / hertz;
        tab.go("#/help");
        tab.load_save(SavedGame::ClassicCleared);
        tab.evaluate::<()>(&format!(
            "window.lengths = [];
             requestAnimationFrame = draw => setTimeout(() => draw(performance.now()), {frame});
             const animate = Element.prototype.animate;
             Element.prototype.animate = function (frames, millis) {{
                lengths.push(millis);
                return animate.call(this, frames, millis);
             }};
             undefined"
        ));
        tab.play(&stage).by_keys(&stage.solution[..1]);
        let lengths = || tab.evaluate::<Vec<u32>>("lengths");
        let slide = tab.wait("a slide", lengths, |seen| !seen.is_empty());

        tab.go("#/time-attack");
        tab.click(&control("resume"));
        tab.pass_time(2000, frame);
        tab.press(Key::ESCAPE);
        tab.expect_shown("dialog[open]");
        (slide, tab.save()["time_attack"]["run"]["millis"].clone())
    });
    assert_eq!(seen[0].1, 93_000);
    assert!(seen.iter().all(|it| *it == seen[0]), "{seen:?}");
}

#[test]
fn a_key_that_is_down_when_the_window_loses_focus_is_released() {
    let stage = Stage::number(1);
    let tab = Device::desktop().open(&stage.route());
    let mut play = tab.expect_stage(&stage);
    play.by_keys(stage.all_but_the_last_action());
    let undo = Key::letter('z');
    tab.hold(undo);
    tab.repeat(undo);
    play.expect_undos(2);

    tab.evaluate::<bool>("dispatchEvent(new Event('blur'))");
    tab.repeat(undo);
    tab.press(Key::letter('y'));
    play.expect_redo();
}

#[test]
fn without_webassembly_or_its_download_there_is_a_plain_message() {
    let sabotage = [
        "delete window.WebAssembly",
        "fetch = () => Promise.reject(new TypeError('the line is down'))",
    ];
    // Both wait out the same few seconds of grace.
    let tabs = sabotage.map(|script| {
        let tab = Device::phone(360, 640).blank_tab();
        tab.on_every_load(script);
        tab.load("#/stage/1");
        tab
    });
    for tab in tabs {
        tab.expect_text("#splash", "needs JavaScript and WebAssembly");
        tab.expect_text("#splash", "새로 고침");
        tab.ignore_faults();
        assert_eq!(tab.axe_faults(), [""; 0]);
    }
}

#[test]
fn a_result_asks_for_lasting_storage_and_a_milestone_offers_a_backup() {
    let [fifth, sixth] = [5, 6].map(Stage::number);
    let tab = Device::phone(360, 640).open("#/");
    tab.on_every_load("window.asked = 0; navigator.storage.persist = async () => ++asked < 0");
    tab.load_save(SavedGame::GaveUp(4));
    let mut play = tab.play(&fifth);
    assert_eq!(tab.evaluate::<u8>("asked"), 0);
    play.by_keys(&fifth.solution);
    tab.expect_shown(&control("next"));
    tab.expect_absent(&control("back-up"));
    assert_eq!(tab.evaluate::<u8>("asked"), 1);

    tab.play(&sixth).by_keys(&sixth.solution);
    let (_, backup) = tab.download_by(&control("back-up"));
    assert_eq!(
        backup.parse::<serde_json::Value>().unwrap()["results"],
        tab.save()["results"]
    );
    assert_eq!(
        tab.evaluate::<u8>("asked"),
        1,
        "a refusal is taken for an answer"
    );

    tab.load_save(SavedGame::ClassicCleared);
    tab.go("#/ending");
    tab.expect_shown(&control("back-up"));
    tab.go("#/endless");
    for action in ["menu", "give-up", "confirm"] {
        tab.click(&control(action));
    }
    tab.expect_shown("[data-record]");
    tab.expect_shown(&control("back-up"));
}
