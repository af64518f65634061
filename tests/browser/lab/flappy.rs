//! Flappy Attack.

use teratrias_arcade::flappy::{FlappyRun, flappy_bot};
use teratrias_arcade::{Run, Tape, Ticks};
use teratrias_game::Experiment::Flappy;
use teratrias_tests::{Device, Key, Viewport, control};

use super::{expect_same_at_any_rate, open, phone, start_by_keys};
use crate::backups::{exported, import};

pub fn recorded(seed: u32, pillars: u32) -> (Tape, FlappyRun) {
    let mut run = FlappyRun::new(seed);
    (Tape::record(&mut run, Ticks::MAX, flappy_bot(pillars)), run)
}

#[test]
fn a_record_is_kept_when_the_page_is_left_in_mid_run() {
    let tab = phone();
    let game = start_by_keys(&tab, Flappy, 2);
    game.load(&recorded(2, 9).0);
    game.pass(12.0);
    let score: u64 = game.read("score").parse().unwrap();
    game.pass(1.0);
    tab.reload();
    let kept = exported(&tab)["lab"]["flappy"]["bests"]["score"].as_u64();
    assert!(score > 0 && kept >= Some(score), "{kept:?} of {score}");
}

#[test]
fn pressing_the_field_is_holding_both_keys_whatever_a_second_finger_does() {
    let (tab, mut run) = (phone(), FlappyRun::new(1));
    "13JF 999".parse::<Tape>().unwrap().replay(&mut run);
    let game = start_by_keys(&tab, Flappy, 1);
    game.frames(1, 60);
    tab.with_fingers_on(&[(".field", [0.5; 2])], || {
        tab.click_over(".score-box");
        game.frames(27, 120);
    });
    game.await_screen("result");
    game.expect_run(&run);
}

#[test]
fn a_recorded_run_ends_as_it_does_natively_at_30_60_and_144_hertz() {
    let (tape, run) = recorded(5, 6);
    expect_same_at_any_rate(Flappy, 5, &tape, &run);
}

#[test]
fn by_keyboard_a_better_score_wins_a_tie_fails_and_the_record_is_kept() {
    let (tab, (tape, run)) = (open(Device::desktop()), recorded(2, 3));
    let score = run.score().to_string();
    let game = start_by_keys(&tab, Flappy, 2);
    game.load(&tape);
    game.await_screen("result");
    tab.expect_text("[data-outcome=win]", "Congratulations");

    tab.press(Key::ENTER);
    game.load(&tape);
    tab.expect_text(".best-box", &score);
    game.await_screen("result");
    tab.expect_text("[data-outcome=fail]", "Fail");
    assert_eq!(
        tab.text(".figures dd")
            .lines()
            .filter(|line| *line == score)
            .count(),
        2
    );

    tab.press(Key::ENTER);
    game.pass(1.0);
    tab.press(Key::letter('p'));
    let paused_at = game.tick();
    game.pass(1.0);
    assert_eq!(
        (game.tick(), game.read("paused")),
        (paused_at, "true".into())
    );
    tab.press(Key::letter('p'));
    game.await_count();
    game.pass(0.3);
    assert!(game.tick() > paused_at);
    tab.press(Key::ESCAPE);
    game.expect_screen("start");

    tab.reload();
    tab.expect_text(".record", &score);
    let elsewhere = Device::desktop().open("#/");
    import(&elsewhere, &exported(&tab).to_string());
    elsewhere.go("#/lab");
    elsewhere.expect_text(&control("flappy"), &format!("High score {score}"));
}

#[test]
fn by_touch_alone_it_is_played_paused_lost_and_played_again() {
    let tab = phone();
    tab.go("#/");
    ["lab", "flappy", "help", "play"]
        .map(control)
        .iter()
        .for_each(|it| tab.tap(it));
    let game = tab.enter(Flappy);
    game.start(|lead| tab.tap(lead));
    let thumbs = [("[data-hold=J]", [0.5; 2]), ("[data-hold=F]", [0.5; 2])];
    tab.with_fingers_on(&thumbs, || {
        game.frames(12, 60);
        assert_eq!(game.read("held"), "JF");
        tab.expect_absent(".banner");
    });
    game.frames(1, 60);
    assert_eq!(game.read("held"), "");
    tab.tap(&control("pause"));
    tab.tap(&control("resume"));
    game.await_screen("result");
    tab.tap(&control("play"));
    game.expect_screen("playing");
    assert_eq!(game.tick(), 0);
}

#[test]
fn escape_in_the_pause_resumes_the_run() {
    let tab = open(Device::desktop());
    let game = start_by_keys(&tab, Flappy, 1);
    game.pass(0.5);
    tab.press(Key::letter('p'));
    tab.expect_shown(&control("resume"));
    let paused_at = game.tick();
    tab.press(Key::ESCAPE);
    tab.expect_absent("dialog");
    game.await_count();
    game.pass(0.3);
    game.expect_screen("playing");
    assert!(game.tick() > paused_at);
}

#[test]
fn on_a_desktop_the_cabinets_panel_is_under_the_field_and_its_buttons_follow_the_keys() {
    let tab = open(Device::desktop());
    let game = start_by_keys(&tab, Flappy, 1);
    game.frames(2, 60);
    for (width, height) in [(1440, 600), (1440, 900), (1920, 1080), (2560, 720)] {
        tab.set_viewport(Viewport::new(width, height));
        let [field, panel] = [".field", ".cabinet-panel"].map(|it| tab.rects(it)[0]);
        assert!(
            field.top + field.height < panel.top && panel.top + panel.height < f64::from(height),
            "{width}"
        );
        assert_eq!(tab.rects(".cabinet-panel [data-hold]").len(), 2);
        tab.expect_fit();
    }
    let tops = || ["F", "J"].map(|it| tab.rects(&format!("[data-hold={it}]"))[0].top);
    let [fire, fly] = tops();
    tab.hold(Key::SPACE);
    tab.wait("Fly to go down", tops, |now| now[0] == fire && now[1] > fly);
}
