//! The puzzle's music. Other tests mix none, because the wait before a mix is a timeout that they hold.

use serde_json::json;
use teratrias_game::modes::FIRST_DAY;
use teratrias_tests::{Device, Key, SAVE_KEY, Site, Stage, Tab, control};

use crate::device_failures::waiting::set_hidden;
use crate::publishing::expect_stored;

/// Shortens the wait before a mix, and notes each wait, each mix and each loop that starts.
const WATCH: &str = "{
    Object.assign(window, {waits: 0, mixes: 0, questions: 0, mixers: new Set(), loops: [], losesQuestions: false});
    const wrap = (owner, name, note) => owner[name] = new Proxy(owner[name], {
        apply: (real, it, values) => note(it, values) === false ? undefined : Reflect.apply(real, it, values),
    });
    wrap(window, 'setTimeout', (_, values) => { if (values[1] == 2500) waits++, values[1] = 20; });
    wrap(Worker.prototype, 'postMessage', (it, [text]) =>
        text.startsWith('{\"music\"') ? (mixes++, mixers.add(it)) : !(losesQuestions && ++questions));
    wrap(Worker.prototype, 'terminate', it => void mixers.delete(it));
    wrap(AudioBufferSourceNode.prototype, 'start', (it, [, offset]) => { if (it.loop) loops.push(Object.assign(it, {offset})); });
    wrap(AudioBufferSourceNode.prototype, 'stop', it => { it.isStopped = true; });
    wrap(AudioNode.prototype, 'connect', (it, [next]) => { it.next = next; });
    wrap(AudioParam.prototype, 'setTargetAtTime', (it, [target]) => { it.first ??= it.value; it.target = target; });
    AudioContext = class extends AudioContext { constructor() { super(); window.audio ??= this; } };
    window.gains = () => loops.filter(it => !it.isStopped).map(it => Math.round(it.next.gain.target * 1000)).join();
    navigator.audioSession = {type: 'auto'};
}";

/// The usual volumes of 70 and 50, each squared, in thousandths.
const USUAL_GAIN: &str = "gains() == '122'";
const SILENT: &str = "gains() == ''";

fn open(device: Device, route: &str) -> Tab {
    let tab = device.blank_tab();
    tab.on_every_load(WATCH);
    tab.load(route);
    tab.expect_shown("[data-announcer]");
    tab
}

fn first_move(tab: &Tab) {
    let stage = Stage::number(1);
    tab.expect_stage(&stage).by_keys(&stage.solution[..1]);
}

fn playing() -> Tab {
    let tab = open(Device::desktop(), "#/stage/1");
    first_move(&tab);
    expect(&tab, USUAL_GAIN);
    tab
}

#[track_caller]
fn expect(tab: &Tab, condition: &str) {
    tab.wait(condition, || tab.evaluate::<bool>(condition), |&is| is);
}

#[test]
fn it_waits_for_a_press_fades_in_and_goes_on_until_another_wing_or_the_arcade() {
    let tab = open(Device::desktop(), "#/stage/1");
    expect(&tab, "waits + mixes == 0 && !window.audio");
    first_move(&tab);
    expect(&tab, USUAL_GAIN);
    expect(&tab, "loops[0].next.gain.first == 0 && mixers.size == 0");
    expect(
        &tab,
        "loops[0].buffer.getChannelData(0).slice(-999).some(it => it != 0)",
    );
    expect(&tab, "navigator.audioSession.type == 'auto'");

    for (route, shown) in [("#/stages", ".page"), ("#/stage/6", "[data-announcer]")] {
        tab.go(route);
        tab.expect_shown(shown);
    }
    expect(
        &tab,
        &format!("{USUAL_GAIN} && mixes == 1 && loops.length == 1"),
    );

    tab.go("#/stage/7");
    expect(
        &tab,
        &format!("{USUAL_GAIN} && mixes == 2 && loops.length == 2"),
    );
    expect(
        &tab,
        "loops[0].next.gain.target == 0 && loops[0].buffer.length != loops[1].buffer.length",
    );
    tab.go("#/lab");
    expect(&tab, SILENT);
}

#[test]
fn the_menu_silences_it_and_settings_give_it_a_volume_that_is_kept() {
    let tab = playing();
    tab.press(Key::ESCAPE);
    tab.click("[data-action=music][data-value=off]");
    expect(&tab, SILENT);
    assert_eq!(tab.save()["music"], json!({"volume": 50, "muted": true}));
    assert_eq!(tab.save()["settings"]["muted"], false);

    tab.click(&control("settings"));
    // A click on its middle brings it into view.
    tab.click(&control("music-volume"));
    tab.click_within(&control("music-volume"), [0.999, 0.5]);
    expect(&tab, "gains() == '490'");
    tab.click("[data-action=sound][data-value=muted]");
    expect(&tab, SILENT);
    tab.reload();
    tab.click("[data-action=sound][data-value=on]");
    expect(&tab, "gains() == '490'");
}

#[test]
fn nothing_is_mixed_for_a_player_who_would_not_hear_it() {
    let tab = open(Device::desktop(), "#/stage/1");
    let saves = [
        json!({"format": 1, "settings": {"muted": true}}),
        json!({"format": 1, "settings": {"volume": 0}}),
        json!({"format": 1, "music": {"muted": true}}),
        json!({"format": 1, "music": {"volume": 0}}),
    ];
    for save in saves {
        tab.evaluate::<()>("localStorage.clear()");
        tab.store(SAVE_KEY, &save.to_string());
        tab.reload();
        // A click opens the sound device at once, if anything does.
        tab.click(&control("menu"));
        tab.expect_shown(&control("music"));
        let seen: (u32, bool) = tab.evaluate("[waits + mixes, !!window.audio]");
        assert_eq!(seen, (0, save.get("music").is_some()), "{save}");
    }
}

#[test]
fn it_outlasts_a_long_thought_and_rests_in_its_place_while_nobody_is_there() {
    let tab = open(Device::desktop(), "#/stage/1");
    tab.hold_clock(FIRST_DAY, "12:00");
    tab.reload();
    first_move(&tab);
    expect(&tab, USUAL_GAIN);
    // This is when the sound device would rest without music.
    tab.fire_timeouts(1);
    tab.evaluate::<()>("void (window.since = audio.currentTime)");
    tab.pass_time(40_000, 5000);
    tab.expect_shown("[data-idle]");
    expect(
        &tab,
        &format!("{USUAL_GAIN} && audio.currentTime > since + 0.3"),
    );

    tab.fire_timeouts(1);
    expect(&tab, SILENT);
    tab.press(Key::TAB);
    expect(&tab, &format!("{USUAL_GAIN} && loops[1].offset > 0.3"));

    set_hidden(&tab, true);
    expect(&tab, &format!("{SILENT} && audio.state == 'suspended'"));
    set_hidden(&tab, false);
    expect(
        &tab,
        &format!("{USUAL_GAIN} && audio.state == 'running' && mixes == 1"),
    );
}

#[test]
fn a_mix_waits_for_the_coach() {
    let tab = open(Device::desktop(), "#/stage/1");
    tab.evaluate::<()>("void (losesQuestions = true)");
    tab.press(Key::letter('h'));
    tab.expect_shown("[data-hint=offer]");
    tab.press(Key::letter('h'));
    expect(&tab, "questions > 0");
    tab.click(".briefing");
    expect(&tab, "waits > 3 && mixes == 0");
    tab.go("#/stages");
    expect(&tab, USUAL_GAIN);
}

#[test]
fn in_a_frame_it_plays_only_while_the_visitor_is_in_it() {
    let tab = Device::desktop().blank_tab();
    tab.on_every_load(WATCH);
    tab.load("level.schema.json");
    tab.expect_shown("pre");
    tab.evaluate::<()>(
        r#"void (document.body.innerHTML = '<input><iframe src="./#/stage/1" width="800" height="500"></iframe>')"#,
    );
    expect(
        &tab,
        "!!frames[0].document.querySelector('[data-announcer]')",
    );
    // The browser would let the frame play after this.
    tab.click("input");
    expect(&tab, "frames[0].waits == 0 && !frames[0].audio");
    tab.click_within("iframe", [0.02, 0.5]);
    expect(&tab, &format!("frames[0].{USUAL_GAIN}"));
    tab.click("input");
    expect(&tab, &format!("frames[0].{SILENT}"));
}

#[test]
fn without_a_worker_or_a_sound_device_the_stage_plays_in_silence() {
    let stage = Stage::number(1);
    let cases = [
        (
            "Worker = function () { window.isRefused = waits > 0; throw new Error('refused'); }",
            "window.isRefused === true",
        ),
        ("AudioContext = undefined", "waits == 0"),
    ];
    for (fault, outcome) in cases {
        let tab = open(Device::desktop(), &stage.route());
        tab.on_every_load(fault);
        tab.reload();
        tab.expect_stage(&stage).by_keys(&stage.solution);
        tab.expect_shown("[data-result]");
        expect(&tab, &format!("{outcome} && {SILENT}"));
    }
}

#[test]
fn it_plays_with_no_network() {
    let tab = open(Device::desktop().with_service_worker(), "#/stage/1");
    expect_stored(&tab, Site::built().release());
    tab.stop_server();
    tab.reload();
    first_move(&tab);
    expect(&tab, USUAL_GAIN);
}
