//! What all the experiments share.

use teratrias_game::Experiment::{self, Flappy};
use teratrias_tests::{ARCADE_GAME, Device, EXPERIMENTS_BUDGET, Key, Site, control, is_full};

use super::{open, phone, silent_phone, start_by_keys};

#[test]
fn the_experiments_are_within_budget_and_a_failed_download_is_told() {
    let site = Site::built();
    let size = site.experiments().compressed().size();
    assert!(
        (50_000..=EXPERIMENTS_BUDGET).contains(&size),
        "they are {size} bytes in Brotli"
    );

    let host = site.without_experiments().publish();
    let tab = Device::phone(360, 640).visiting(host.path()).open("#/lab");
    tab.tap(&control("flappy"));
    tab.expect_shown(".stand-in[role=alert]");
    Site::built().publish_over(host.path());
    tab.tap(&control("try-again"));
    tab.expect_shown(ARCADE_GAME);
    assert!(!tab.take_faults().is_empty());
}

#[test]
fn entering_and_leaving_many_times_leaves_nothing_behind() {
    let tab = Device::phone(360, 640).open("#/lab");
    tab.watch_memory();
    tab.hold_frames();
    let visit = |experiment| {
        start_by_keys(&tab, experiment, 1).pass(0.3);
        let contexts: usize = tab.evaluate("contexts.size");
        tab.go("#/lab");
        tab.expect_absent(ARCADE_GAME);
        tab.evaluate::<()>("frames(1, 60)");
        assert_eq!(
            tab.evaluate::<[usize; 2]>("[waiting.size, contexts.size]"),
            [0, contexts - 1]
        );
    };
    let visits = |count| {
        Experiment::ALL
            .into_iter()
            .cycle()
            .take(count)
            .for_each(visit)
    };
    visits(2 * Experiment::ALL.len());
    let before = tab.memory_use();
    visits(if is_full() { 50 } else { 16 });
    let after = tab.memory_use();
    let is_level = after.listeners <= before.listeners
        && after.nodes <= before.nodes
        && after.audio_contexts == before.audio_contexts
        && after.wasm_bytes <= before.wasm_bytes + (1 << 20)
        && after.script_bytes < before.script_bytes + 500_000.0;
    assert!(is_level, "{before:?} became {after:?}");
}

#[test]
fn losing_the_focus_pauses_and_lets_go_and_minutes_away_are_not_played() {
    let tab = silent_phone();
    for experiment in Experiment::ALL {
        let game = start_by_keys(&tab, experiment, 1);
        game.frames(2, 60);
        tab.evaluate::<f64>("frameTime += 300000");
        game.frames(1, 60);
        assert!((2..15).contains(&game.tick()), "{experiment:?}");

        tab.hold(Key::SPACE);
        tab.evaluate::<bool>("dispatchEvent(new Event('blur'))");
        let tick = game.tick();
        game.pass(1.0);
        assert_eq!(
            (game.tick(), game.read("held")),
            (tick, String::new()),
            "{experiment:?}"
        );
        tab.expect_shown(&format!("{}:focus", control("resume")));
    }
}

#[test]
fn keys_go_by_their_place_shortcuts_reach_the_browser_and_none_skips_a_result() {
    let tab = open(Device::desktop());
    let game = start_by_keys(&tab, Flappy, 1);
    assert!(tab.press_reaches_browser(Key::letter('w').ctrl()));
    tab.hold(Key::letter('x').composing());
    game.click("pause");
    game.click("resume");
    [Key::letter('x').typing('ㅌ'), Key::SPACE]
        .into_iter()
        .for_each(|key| tab.hold(key));
    game.frames(2, 60);
    assert_eq!(
        (game.read("held"), game.read("paused")),
        ("JF".into(), String::new())
    );

    while game.read("screen") == "playing" {
        game.frames(6, 60);
    }
    tab.repeat(Key::SPACE);
    tab.release(Key::SPACE);
    tab.press(Key::SPACE);
    game.expect_screen("result");
    game.pass(1.0);
    tab.press(Key::SPACE);
    game.expect_screen("playing");
}

#[test]
fn with_real_frames_and_no_sound_device_enter_alone_starts_each_game() {
    let tab = Device::phone(360, 640).open("#/lab");
    tab.remove_sound_device();
    for experiment in Experiment::ALL {
        tab.go(&format!("#/lab/{}", experiment.name()));
        tab.expect_attribute("data-experiment", experiment.name());
        let press = || {
            let seen = tab.attributes(ARCADE_GAME);
            if seen["data-screen"] != "playing" {
                tab.press(Key::ENTER);
            }
            seen["data-tick"].parse::<u32>().unwrap()
        };
        tab.wait("the ticks to run", press, |&tick| tick > 20);
    }
}

#[test]
fn back_closes_the_settings_and_then_the_pause() {
    let tab = open(Device::desktop());
    let game = start_by_keys(&tab, Flappy, 1);
    game.click("pause");
    game.click("settings");
    tab.evaluate::<()>("history.back()");
    tab.expect_shown(&control("resume"));
    tab.evaluate::<()>("history.back()");
    tab.expect_absent("dialog");
    game.pass(0.5);
    assert!(game.tick() > 20);
}

#[test]
fn enter_works_after_a_click_and_a_key_let_go_under_the_command_key_is_not_held() {
    let tab = open(Device::desktop());
    let game = tab.enter(Flappy);
    tab.click_within(".sheet", [0.1, 0.9]);
    tab.press(Key::ENTER);
    game.expect_screen("playing");
    tab.hold(Key::SPACE);
    assert_eq!(game.read("held"), "J");
    tab.evaluate::<bool>("dispatchEvent(new KeyboardEvent('keyup', {code: 'MetaLeft'}))");
    assert_eq!(game.read("held"), "");
}

#[test]
fn a_second_finger_pauses_and_the_left_hand_gets_the_controls_mirrored() {
    let tab = phone();
    let is_mirrored = || tab.rects("[data-hold=J]")[0].left < tab.rects("[data-hold=F]")[0].left;
    start_by_keys(&tab, Flappy, 1);
    assert!(!is_mirrored());
    let fingers = [("[data-hold=J]", [0.5; 2]), (&control("pause"), [0.5; 2])];
    tab.with_fingers_on(&fingers, || {});
    tab.expect_shown(&control("resume"));

    tab.go("#/settings");
    tab.tap("[data-action=hand][data-value=left]");
    start_by_keys(&tab, Flappy, 1);
    assert!(is_mirrored());
}

#[test]
fn a_canvas_that_the_browser_drops_is_drawn_again() {
    let tab = phone();
    let game = tab.enter(Flappy);
    tab.evaluate::<bool>(
        "window.sky = document.querySelector('canvas'), sky.getContext('2d').reset(), sky.dispatchEvent(new Event('contextrestored'))",
    );
    game.frames(1, 60);
    let opacity: u8 = tab.evaluate("sky.getContext('2d').getImageData(5, 5, 1, 1).data[3]");
    assert_eq!(opacity, 255);
}
