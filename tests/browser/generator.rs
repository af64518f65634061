//! The generator in the worker.

use serde_json::json;
use teratrias_generator::{Difficulty, Recipe, generate};
use teratrias_puzzle::Campaign::{Classic, Ex};
use teratrias_tests::Device;

#[test]
fn fixed_seeds_give_the_same_stages_natively_and_in_the_worker() {
    let tab = Device::desktop().open("#/help");
    for (seed, difficulty, set) in [
        (0, 1, Classic),
        (u64::MAX, 2, Ex),
        (1 << 32, 4, Classic),
        (7, 6, Ex),
        (2027, 8, Ex),
        (31, 10, Classic),
    ] {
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
