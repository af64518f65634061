//! Random input, everywhere.

use std::collections::BTreeMap;

use serde_json::Value;
use teratrias_game::modes::FIRST_DAY;
use teratrias_puzzle::Level;
use teratrias_tests::{Device, Key, RandomInput, SAVE_KEY, Stage, TINY, Tab, daily_level, is_full};

const SEED: u64 = 7;
const INPUTS_A_LOOK: usize = 100;

const PAGES: &str = "#/ #/stages #/stages/ex #/ending #/endless #/time-attack #/daily #/editor \
    #/my-stages #/settings #/help #/stage/1 #/stage/2 #/stage/9 #/stage/ex-7 #/stage/0 #/level/A \
    #/lab/flappy #/lab/dolphin #/lab/ginkgo #/lab/beat";

/// Each stored result by name, as a number that may only rise.
type Results = BTreeMap<String, i64>;

fn results(tab: &Tab) -> Results {
    let stored = tab.stored();
    let damaged = stored.keys().find(|key| key.contains("damaged"));
    assert_eq!(damaged, None, "the game could not read what it wrote");
    let read = |text: &String| text.parse::<Value>().expect("it is JSON");
    let save = stored.get(SAVE_KEY).map(read).unwrap_or_default();
    let entries = |section: &Value| section.as_object().cloned().unwrap_or_default();

    let mut results = Results::new();
    for (stage, result) in entries(&save["results"]) {
        results.insert(stage, result["points"].as_i64().expect("a number"));
    }
    for (date, day) in entries(&save["dailies"]["days"]) {
        let moves = day
            .as_str()
            .expect("a day is a word")
            .trim_matches(|it: char| !it.is_numeric());
        results.insert(date, -moves.parse::<i64>().expect("its moves"));
    }
    for mode in ["endless", "time_attack"] {
        let record = save[mode]["records"]["classic"]["cleared"].as_i64();
        results.extend(record.map(|record| (mode.to_owned(), record)));
    }
    for (key, text) in stored.iter().filter(|(key, _)| key.contains("received")) {
        results.insert(key.clone(), read(text)["solution"].is_string().into());
    }
    for (key, text) in stored.iter().filter(|(key, _)| key.contains(".lab.")) {
        let bests = entries(&read(text)["bests"]).into_iter();
        results.extend(
            bests.map(|(name, best)| (format!("{key}.{name}"), best.as_i64().expect("a number"))),
        );
    }
    results
}

#[track_caller]
fn expect_nothing_lost(tab: &Tab, known: &mut Results, inputs: usize) {
    let now = results(tab);
    for (name, before) in &*known {
        let after = now.get(name);
        assert!(
            after >= Some(before),
            "by input {inputs}, {name} fell from {before} to {after:?}"
        );
    }
    *known = now;
}

/// Chance alone clears next to nothing, so each round begins with a clear by design.
fn clear(tab: &Tab, route: &str, level: &Level) {
    tab.go("#/help");
    tab.expect_shown(".guide");
    tab.go(route);
    tab.expect_shown("[data-board]");
    tab.press(Key::letter('r'));
    let solution = level.solution.as_ref().expect("it has a solution");
    tab.expect_level(level).by_keys(solution);
}

#[test]
fn random_inputs_raise_no_error_and_lose_no_result() {
    let (rounds, inputs_a_round) = if is_full() { (20, 500) } else { (10, 100) };
    let tiny: Level = TINY.parse().unwrap();
    let daily = format!("#/daily/{FIRST_DAY}");
    let mut routes = Vec::from_iter(PAGES.split(' ').map(str::to_owned));
    routes.extend([tiny.to_link(), daily.clone()]);
    let stages = Vec::from_iter(Stage::classic().take(8));
    let mut clears = Vec::from_iter(stages.iter().map(|it| (it.route(), it.level.clone())));
    clears.extend([(tiny.to_link(), tiny), (daily, daily_level(FIRST_DAY))]);

    let tab = Device::phone(360, 640).open("#/");
    let mut random = RandomInput::new(&tab, SEED, routes);
    let mut known = Results::new();
    for (round, (route, level)) in (0..rounds).zip(clears.iter().cycle()) {
        clear(&tab, route, level);
        for input in (0..inputs_a_round).step_by(INPUTS_A_LOOK) {
            expect_nothing_lost(&tab, &mut known, round * inputs_a_round + input);
            random.act(INPUTS_A_LOOK);
        }
        tab.reload();
        eprintln!("round {round}: {} results", known.len());
    }
    expect_nothing_lost(&tab, &mut known, rounds * inputs_a_round);

    for stage in &stages {
        assert_eq!(known[&stage.id.to_string()], i64::from(stage.best_points()));
    }
    assert!(known.len() >= clears.len(), "{known:?}");
    let counted = Stage::classic().map_while(|stage| known.get(&stage.id.to_string()));
    tab.expect_total(counted.sum::<i64>().try_into().unwrap());
}
