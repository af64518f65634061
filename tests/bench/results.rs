//! Pasting a class's chat log into the table of results.

use std::thread;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use teratrias_puzzle::SetRules;
use teratrias_tests::{Device, bundled_set, class_log};

use crate::figures::{Targets, heading, median, row};

const ROUNDS: usize = 5;
const STAGES: usize = 30;
const PLAYERS: usize = 30;

/// Long enough for the page to have finished loading.
const SETTLE: Duration = Duration::from_millis(1000);

/// The browser calls a longer task one that blocks input.
const LONG_TASK_MILLIS: f64 = 50.0;

/// The time runs from the paste until the table has been drawn. Messages go round all the while,
/// and the longest wait between two is the longest that input could have waited.
const PASTE: &str = "(async log => {
    const [clipboardData, {port1, port2}] = [new DataTransfer(), new MessageChannel()];
    clipboardData.setData('text/plain', log);
    const turn = () => new Promise(next => (port1.onmessage = next, port2.postMessage(0)));
    await turn();
    const began = performance.now();
    let [last, longest, isDrawn, isAsked] = [began, 0, false, false];
    document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true}));
    do {
        if (!isAsked && document.querySelector('[data-receipt]') && !document.querySelector('.rows-to-come')) {
            isAsked = true;
            requestAnimationFrame(() => setTimeout(() => isDrawn = true));
        }
        await turn();
        const now = performance.now();
        [last, longest] = [now, Math.max(longest, now - last)];
    } while (!isDrawn);
    return {millis: last - began, longest};
})";

#[derive(Deserialize)]
struct Paste {
    millis: f64,
    longest: f64,
}

pub fn results(targets: &mut Targets) {
    heading(&["Log", "Bytes", "Paste to table, ms", "The longest task, ms"]);
    let set = bundled_set("Class", STAGES, SetRules::default());
    let [(short, small), (long, large)] = [PLAYERS, 10 * PLAYERS].map(|players| {
        let log = class_log(&set, players);
        let pastes = Vec::from_iter((0..ROUNDS).map(|_| paste(&log, players)));
        let middle = |of: fn(&Paste) -> f64| median(&Vec::from_iter(pastes.iter().map(of)));
        let (millis, longest) = (middle(|it| it.millis), middle(|it| it.longest));
        let name = format!("{players} players by {STAGES} stages");
        row(&[&name, &log.len(), &millis.round(), &longest.round()]);
        (Paste { millis, longest }, log.len() as f64)
    });
    let (ratio, text_ratio) = (long.millis / short.millis, large / small);
    targets.judge(
        short.millis < 1000.0,
        format!("the shorter log takes {:.0} ms (target 1000)", short.millis),
    );
    targets.judge(
        short.longest <= LONG_TASK_MILLIS,
        format!(
            "its longest task takes {:.0} ms (target {LONG_TASK_MILLIS})",
            short.longest
        ),
    );
    targets.judge(
        ratio <= text_ratio,
        format!("the longer takes {ratio:.2} times as long (target {text_ratio:.2}, as its text is longer)"),
    );
}

/// Each paste is the first of a fresh browser.
fn paste(log: &str, players: usize) -> Paste {
    let tab = Device::desktop().for_benchmark().open("#/results");
    tab.expect_shown("main.results");
    thread::sleep(SETTLE);
    let paste = tab.evaluate(&format!("{PASTE}({})", Value::from(log)));
    tab.expect_text(".standings header", &format!("Players: {players}"));
    paste
}
