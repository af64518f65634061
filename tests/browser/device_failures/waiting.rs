//! What the page does when a worker keeps it waiting, or the player does.

use teratrias_game::modes::{FIRST_DAY, Mode};
use teratrias_tests::{
    Answer, Device, Host, Key, PLAIN_WORKER_MODULE, SAVE_KEY, Stage, Tab, control,
};

pub fn set_hidden(tab: &Tab, is_hidden: bool) {
    tab.evaluate::<bool>(&format!(
        "Object.defineProperty(document, 'hidden', {{value: {is_hidden}, configurable: true}});
         document.dispatchEvent(new Event('visibilitychange', {{bubbles: true}}))"
    ));
}

#[test]
fn a_worker_whose_wasm_fails_or_hangs_is_reported_and_tried_again() {
    let host = Host::default();
    let tab = Device::desktop().hosted_by(&host).open("#/");
    // This ending is that of both copies.
    host.answer(PLAIN_WORKER_MODULE, Answer::NotFound);
    tab.click(&control("endless"));
    tab.click(&control("start"));
    tab.expect_shown(&control("try-again"));

    host.answer(PLAIN_WORKER_MODULE, Answer::Stalled);
    tab.click(&control("try-again"));
    tab.expect_shown("[data-waiting]");
    set_hidden(&tab, true);
    tab.fire_timeouts(100);
    set_hidden(&tab, false);
    tab.expect_shown("[data-waiting]");
    tab.fire_timeouts(6);
    tab.expect_shown(&control("try-again"));

    tab.play(&Stage::number(1));
    let ask = || {
        tab.press(Key::letter('h'));
        tab.fire_timeouts(6);
        tab.text("[data-hint]")
    };
    tab.wait("a failed hint", ask, |seen| seen.contains("did not load"));

    host.recover();
    tab.ask_for_hint();
    tab.go("#/endless");
    tab.expect_generated(Mode::Endless, 1);
    tab.ignore_faults();
}

#[test]
fn an_idle_or_hidden_page_rests() {
    let stage = Stage::number(1);
    let tab = Device::desktop().animated().open(&stage.route());
    // Music goes on for longer, and has a test of its own.
    tab.store(SAVE_KEY, r#"{"format": 1, "music": {"muted": true}}"#);
    tab.hold_clock(FIRST_DAY, "12:00");
    tab.on_every_load(
        "AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
         window.intervals = new Set();
         const [set, clear] = [setInterval, clearInterval];
         setInterval = callback => { const id = set(callback); intervals.add(id); return id; };
         clearInterval = id => (intervals.delete(id), clear(id));",
    );
    tab.reload();
    let expect = |condition: &str| {
        tab.wait(condition, || tab.evaluate::<bool>(condition), |&is| is);
    };
    let moves = "document.getAnimations().some(it => it.playState == 'running')";
    let mut play = tab.expect_stage(&stage);
    expect("intervals.size > 0");
    play.by_keys(&stage.solution[..1]);
    expect(&format!("window.audio?.state == 'running' && {moves}"));

    tab.pass_time(30_000, 5000);
    tab.fire_timeouts(1);
    expect(&format!("audio.state == 'suspended' && !{moves}"));

    play.by_keys(&stage.solution[1..2]);
    tab.expect_still();
    expect(&format!("audio.state == 'running' && {moves}"));

    set_hidden(&tab, true);
    expect("audio.state == 'suspended' && intervals.size == 0");
}
