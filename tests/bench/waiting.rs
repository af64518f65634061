//! How long a player waits for a generated stage in Chromium.

use std::time::Instant;

use serde_json::json;
use teratrias_game::modes::Mode;
use teratrias_generator::{Difficulty, Recipe, generate};
use teratrias_puzzle::Campaign;
use teratrias_tests::{Device, Tab, control};

use crate::figures::{Targets, heading, median, percentile, row};
use crate::generator::SEEDS;

const RUNS_A_MODE: usize = 10;

/// So many of each set's stages are made natively too, to compare.
const COMPARED: usize = 10;

const COLUMNS: [&str; 5] = [
    "Wait for",
    "Samples",
    "Median ms",
    "95th percentile",
    "Worst",
];

fn report(name: &str, times: &[f64]) {
    let [median, high, worst] =
        [median(times), percentile(times, 95), percentile(times, 100)].map(f64::round);
    row(&[&name, &times.len(), &median, &high, &worst]);
}

pub fn starting(targets: &mut Targets) {
    heading(&COLUMNS);
    let runs = Mode::ALL.into_iter().flat_map(|mode| [mode; RUNS_A_MODE]);
    let times: Vec<_> = runs.map(first_stage).collect();
    report("The first stage of a run", &times);
    let worst = percentile(&times, 100);
    targets.judge(
        worst <= 1000.0,
        format!("a run's first stage takes at most {worst:.0} ms (target 1000)"),
    );
}

pub fn waiting(targets: &mut Targets) {
    heading(&COLUMNS);
    let tab = Device::desktop().for_benchmark().open("#/help");
    let (mut slowest, mut differing) = (0.0_f64, 0);
    for set in Campaign::ALL {
        let recipes = (0..SEEDS).map(|seed| Recipe {
            seed,
            difficulty: Difficulty::MAX,
            set,
        });
        let (times, files): (Vec<_>, Vec<_>) =
            recipes.clone().map(|recipe| order(&tab, recipe)).unzip();
        report(&format!("Difficulty 10, {}", set.name()), &times);
        slowest = slowest.max(percentile(&times, 95));
        let pairs = recipes.zip(files).take(COMPARED);
        differing += pairs
            .filter(|(recipe, file)| generate(*recipe).to_json_line() != *file)
            .count();
    }

    targets.judge(
        slowest <= 10_000.0,
        format!("difficulty 10 takes {slowest:.0} ms at the 95th percentile (target 10000)"),
    );
    targets.judge(
        differing == 0,
        format!("{differing} stages differ from the native ones"),
    );
}

/// In a fresh browser, from opening the mode's page and pressing Start at once, to the board.
fn first_stage(mode: Mode) -> f64 {
    let tab = Device::desktop().for_benchmark().open("#/");
    let began = Instant::now();
    tab.click(&control(mode.name()));
    tab.click(&control("start"));
    tab.expect_generated(mode, 1);
    1000.0 * began.elapsed().as_secs_f64()
}

/// The time includes starting a worker.
fn order(tab: &Tab, recipe: Recipe) -> (f64, String) {
    let Recipe {
        seed,
        difficulty,
        set,
    } = recipe;
    let began = Instant::now();
    let file =
        tab.ask_worker(&json!({ "seed": seed, "difficulty": difficulty.get(), "set": set.name() }));
    (1000.0 * began.elapsed().as_secs_f64(), file)
}
