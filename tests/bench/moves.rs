//! What one action costs a slow phone, on the largest board.

use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};
use teratrias_puzzle::{Action, Direction, Level, State, Status};
use teratrias_tests::{Device, Key, Tab};

use crate::figures::{Targets, heading, median, percentile, row};

const CROWDED: &str = include_str!("../../cases/crowded.json");

/// The actions before those that are timed.
const EARLY: usize = 50;
const LATE: usize = 5000;

/// Each round times the same actions, and then undoes them.
const TIMED: usize = 50;
const ROUNDS: usize = 2;

/// The pace of a quick player.
const PAUSE: Duration = Duration::from_millis(120);

/// A real key event runs each listener's microtasks before the next listener. So by the last one the
/// game has acted, saved and changed the page, and asking for a size forces style and layout.
const STOPWATCH: &str = "window.costs = [];
    addEventListener('keydown', () => window.began = performance.now(), true);
    addEventListener('keydown', ({key}) => {
        document.body.offsetWidth;
        if (key !== 'z') costs.push(performance.now() - began);
    })";

/// The baseline: the least that a page can do for a key. It changes one number, and saves it.
const BARE_PAGE: &str = "{
    const count = new Text('0');
    document.body.replaceChildren(count);
    addEventListener('keydown', () => localStorage.count = ++count.data);
}";

/// A linked stage's par is looked for this long. A phone has cores to spare for that, and a build machine may not.
const PAR_SEARCH: Duration = Duration::from_secs(21);

pub fn moves(targets: &mut Targets) -> Result<()> {
    let level: Level = CROWDED.parse()?;
    let pacing = pacing(level.board.start()).context("the start has no plain floor beside it")?;
    let timed = wander(level.board.start());

    let bare = {
        let tab = Device::phone(360, 640).for_benchmark().open("#/help");
        tab.evaluate::<()>(&format!("void (() => {BARE_PAGE})()"));
        time(&tab, &timed)
    };
    heading(&[
        "After",
        "Median ms",
        "95th percentile",
        "Median to baseline",
    ]);
    let report = |name: &str, costs: &[f64]| {
        let [typical, high] = [median(costs), percentile(costs, 95)];
        let [ms, high_ms, ratio] =
            [typical, high, typical / median(&bare)].map(|it| format!("{it:.1}"));
        row(&[&name, &ms, &high_ms, &ratio]);
        [typical, high]
    };
    report("The baseline", &bare);
    let mut figures = Vec::new();
    for before in [EARLY, LATE] {
        let tab = Device::phone(360, 640)
            .for_benchmark()
            .animated()
            .open(&level.to_link());
        tab.expect_level(&level);
        pace(&tab, pacing, before);
        tab.expect_attribute("data-moves", before);
        thread::sleep(PAR_SEARCH);
        figures.push(report(&format!("{before} actions"), &time(&tab, &timed)));
    }
    let worst = figures[0][1].max(figures[1][1]);
    targets.judge(
        worst <= 8.0,
        format!("an action costs {worst:.1} ms at the 95th percentile (target 8)"),
    );
    let growth = figures[1][0] / figures[0][0];
    targets.judge(
        growth <= 1.5,
        format!("after {LATE} it costs {growth:.2} times as much as after {EARLY} (target 1.5)"),
    );
    Ok(())
}

/// The page sends itself these keys, since a real one waits for a frame to be drawn.
fn pace(tab: &Tab, [out, back]: [Direction; 2], actions: usize) {
    for _ in 0..actions / EARLY {
        tab.evaluate::<()>(&format!(
            "(async () => {{ for (let count = 0; count < {EARLY}; count++) {{
                const key = count % 2 ? 'Arrow{back:?}' : 'Arrow{out:?}';
                await dispatchEvent(new KeyboardEvent('keydown', {{key, code: key}}));
            }} }})()"
        ));
    }
}

fn time(tab: &Tab, actions: &[Action]) -> Vec<f64> {
    tab.slow_down_cpu();
    tab.evaluate::<()>(STOPWATCH);
    for _ in 0..ROUNDS {
        for action in actions {
            tab.press(match *action {
                Action::Move(way) => Key::arrow(way),
                Action::Put => Key::letter('q'),
                _ => Key::SPACE,
            });
            thread::sleep(PAUSE);
        }
        actions.iter().for_each(|_| tab.press(Key::letter('z')));
    }
    tab.evaluate("costs")
}

/// Two moves that lead back to the start, and change nothing.
fn pacing(start: &State) -> Option<[Direction; 2]> {
    let mut pairs =
        (Direction::ALL.into_iter()).flat_map(|out| Direction::ALL.map(|back| [out, back]));
    pairs.find(|ways| {
        let mut state = start.clone();
        let is_accepted = ways
            .iter()
            .all(|&way| state.apply(Action::Move(way)).is_ok());
        is_accepted && state.is_same_position(start) && state.moves() == 2
    })
}

/// Seeded moves, Gets and Puts, each accepted, that neither win nor lose.
fn wander(start: &State) -> Vec<Action> {
    let (mut random, mut state, mut actions) = (Pcg32::seed_from_u64(7), start.clone(), Vec::new());
    let choices = &Action::ALL[..6];
    while actions.len() < TIMED {
        let (action, mut next) = (
            choices[random.next_u32() as usize % choices.len()],
            state.clone(),
        );
        if next.apply(action).is_ok() && next.status() == Status::Playing {
            state = next;
            actions.push(action);
        }
    }
    actions
}
