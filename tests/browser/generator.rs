//! The generator in the worker.

use serde_json::json;
use teratrias_generator::{Difficulty, Recipe, generate};
use teratrias_puzzle::Campaign::{Classic, Ex};
use teratrias_tests::{Device, is_full};

#[test]
fn fixed_seeds_give_the_same_stages_natively_and_in_the_worker() {
    let tab = Device::desktop().open("#/help");
    let recipes = [
        (0, 1, Classic),
        (u64::MAX, 2, Ex),
        (1 << 32, 4, Classic),
        (7, 6, Ex),
        (2027, 8, Ex),
        (31, 10, Classic),
    ];
    // The hardest stages take seconds to make.
    let count = if is_full() { recipes.len() } else { 4 };
    for (seed, difficulty, set) in recipes.into_iter().take(count) {
        let order = json!({ "seed": seed, "difficulty": difficulty, "set": set.name() });
        let recipe = Recipe {
            seed,
            difficulty: Difficulty::new(difficulty).unwrap(),
            set,
        };
        let native = std::thread::spawn(move || generate(recipe).to_json_line());
        assert_eq!(tab.ask_worker(&order), native.join().unwrap(), "{order}");
    }
}
