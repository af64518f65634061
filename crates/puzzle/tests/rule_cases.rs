//! The worked cases of the rules, computed by a separate implementation.

use serde_json::{Value, json};
use teratrias_puzzle::{Item, Level, Run, Scene};

#[test]
fn every_case_ends_in_its_expected_state() {
    let cases = include_str!("../../../cases/rules.jsonl");
    assert_eq!(cases.lines().count(), 277);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let level: Level = case["level"].to_string().parse().unwrap();
        let run: Run = case["actions"].as_str().unwrap().parse().unwrap();

        let replay = level.board.replay(&run);
        let state = &replay.state;
        let found = json!({
            "held": state.held().map(Item::sign),
            "items": state.item_rows(),
            "moves": state.moves(),
            "player": [state.player().x, state.player().y],
            "refused": replay.refused.iter().map(|&(index, _)| index).collect::<Vec<_>>(),
            "status": state.status().name(),
            "terrain": state.terrain_rows(),
        });
        assert_eq!(found, case["expect"], "{}", case["name"]);
    }
}
