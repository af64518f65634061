//! Beat Runner.

mod pictures;
mod timing;

use teratrias_arcade::beat::{BeatRun, Song};
use teratrias_arcade::{Run, Tape};
use teratrias_game::Experiment::Beat;
use teratrias_puzzle::Direction;
use teratrias_tests::{Device, Files, Key, Tab, control};

use super::{expect_same_at_any_rate, silent_phone};

pub const OWN_CHART: &str =
    include_str!("../../../crates/arcade/tests/fixtures/chart-format-1.json");
pub const TAPES: [&str; 3] = [
    include_str!("../../../crates/arcade/tests/fixtures/first-light.tape"),
    include_str!("../../../crates/arcade/tests/fixtures/ember-engine.tape"),
    include_str!("../../../crates/arcade/tests/fixtures/zero-hour.tape"),
];

fn phone_with_sound() -> Tab {
    let tab = Device::phone(360, 640).open("#/lab");
    tab.hold_frames_and_audio();
    tab
}

/// A quiet tone, as a WAV file.
fn wave_file(seconds: u32) -> Vec<u8> {
    let samples = 8000 * seconds;
    let number = u32::to_le_bytes;
    let format = [
        number(16),
        [1, 0, 1, 0],
        number(8000),
        number(8000),
        [1, 0, 8, 0],
    ]
    .concat();
    let header = [
        &b"RIFF"[..],
        &number(36 + samples),
        b"WAVEfmt ",
        &format,
        b"data",
        &number(samples),
    ]
    .concat();
    header
        .into_iter()
        .chain((0..samples).map(|index| 120 + (index % 16) as u8))
        .collect()
}

#[test]
fn a_chart_is_loaded_with_its_audio_keeps_it_when_loaded_again_and_bad_files_are_named() {
    let tab = phone_with_sound();
    let game = tab.enter(Beat);
    let (audio, bad) = (
        // Longer than the chart's own notes last.
        wave_file(15),
        OWN_CHART.replace("130 * dt * cos", "130 / 0 * cos"),
    );
    let load = |files: &[(&str, &[u8])], message| {
        let files = Files::new(files);
        tab.pick(&files);
        tab.expect_message(message);
    };
    load(&[("song.wav", &audio)], "Load its chart first");
    load(
        &[("bad.json", bad.as_bytes())],
        "bad.json, type “wasp”: x, column 9: This divides by zero.",
    );
    load(
        &[
            ("chase.json", OWN_CHART.as_bytes()),
            ("fake.mp3", b"not audio"),
        ],
        "cannot play fake.mp3",
    );
    load(
        &[("long.wav", &wave_file(610))],
        "long.wav lasts over 10 minutes",
    );
    // Not every file states its length.
    tab.evaluate::<()>(
        "void Object.defineProperty(HTMLMediaElement.prototype, 'duration', {value: NaN})",
    );
    load(
        &[("stream.wav", &wave_file(601))],
        "stream.wav lasts over 10 minutes",
    );
    load(
        &[("song.wav", &audio)],
        "song.wav is loaded. Audio is not kept",
    );
    load(
        &[("edited.json", OWN_CHART.as_bytes())],
        "edited.json is loaded",
    );
    tab.expect_text("[aria-pressed=true]", "Chase");
    tab.tap(&control("play"));
    game.expect_screen("playing");
    game.pass(0.6);
    assert!(game.tick() > 20);
    assert_eq!(
        tab.evaluate::<[f64; 2]>("[music.source.buffer.duration, music.offset]")
            .map(f64::round),
        [15.0, 0.0]
    );
}

#[test]
fn with_no_sound_device_a_recorded_run_ends_as_it_does_natively_at_30_60_and_144_hertz() {
    let (tape, mut run) = (
        TAPES[0].parse::<Tape>().unwrap(),
        BeatRun::new(Song::FirstLight.chart().unwrap().into()),
    );
    tape.replay(&mut run);
    let tab = expect_same_at_any_rate(Beat, 0, &tape, &run);
    tab.reload();
    tab.expect_text("[aria-pressed=true]", &format!("Best {}", run.score()));
}

#[test]
fn the_formulas_of_the_other_songs_give_the_same_runs_as_they_do_natively() {
    let tab = silent_phone();
    for (place, song) in Song::ALL.into_iter().enumerate().skip(1) {
        let (tape, mut run) = (
            TAPES[place].parse::<Tape>().unwrap(),
            BeatRun::new(song.chart().unwrap().into()),
        );
        tape.replay(&mut run);
        let game = tab.enter(Beat);
        (0..place).for_each(|_| tab.press(Key::arrow(Direction::Down)));
        tab.press(Key::ENTER);
        game.load(&tape);
        game.await_screen("result");
        game.expect_run(&run);
    }
}

#[test]
fn by_keyboard_a_song_is_chosen_played_paused_failed_and_tried_again() {
    let tab = silent_phone();
    let game = tab.enter(Beat);
    tab.press(Key::arrow(Direction::Down));
    tab.expect_text("[aria-pressed=true]", "Ember Engine");
    tab.press(Key::ENTER);
    [Key::arrow(Direction::Left), Key::SPACE]
        .into_iter()
        .for_each(|key| tab.hold(key));
    game.pass(0.5);
    assert_eq!(game.read("held"), "LJ");
    tab.press(Key::letter('p'));
    tab.expect_attribute("data-paused", true);
    tab.press(Key::ENTER);
    game.await_screen("result");
    tab.expect_shown("[data-outcome=lose]");
    tab.press(Key::ENTER);
    game.expect_screen("playing");
    [Key::ESCAPE, Key::TAB, Key::TAB, Key::ENTER]
        .into_iter()
        .for_each(|key| tab.press(key));
    tab.expect_text("[aria-pressed=true]", "Reached");

    [Key::TAB.shift()]
        .into_iter()
        .for_each(|key| tab.press(key));
    tab.expect_shown(&format!("{}:focus", control("import-file")));
    game.pick(&Files::new(&[("chase.json", OWN_CHART.as_bytes())]));
    [Key::TAB, Key::ENTER]
        .into_iter()
        .for_each(|key| tab.press(key));
    game.await_screen("result");
    tab.expect_shown("[data-outcome=win]");
}

#[test]
fn by_touch_alone_a_song_is_chosen_played_paused_failed_and_tried_again() {
    let tab = silent_phone();
    let game = tab.enter(Beat);
    tab.tap("[data-action=song][data-value='3']");
    tab.tap(&control("play"));
    tab.with_fingers_on(
        &[(".stick", [0.9, 0.7]), ("[data-hold=J]", [0.5; 2])],
        || {
            game.frames(6, 60);
            assert_eq!(game.read("held"), "RJ");
        },
    );
    ["pause", "resume"]
        .map(control)
        .iter()
        .for_each(|it| tab.tap(it));
    game.await_screen("result");
    tab.tap(&control("retry"));
    game.expect_screen("playing");
    ["pause", "menu"]
        .map(control)
        .iter()
        .for_each(|it| tab.tap(it));
    game.pick(&Files::new(&[("chase.json", OWN_CHART.as_bytes())]));
    tab.tap("[aria-pressed=true]");
    assert_eq!(
        game.read("screen"),
        "songs",
        "a song's button only selects it"
    );
    tab.tap(&control("play"));
    game.expect_screen("playing");
}
