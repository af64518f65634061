//! `teratrias check`.

use serde_json::json;
use teratrias_puzzle::Campaign;

use crate::{corridor_with, teratrias};

#[test]
fn check_verifies_par_and_solution() {
    let problems = |extra| {
        let ran = teratrias(&["check", "-", "--json"], corridor_with(extra));
        assert_eq!(ran.json()["ok"], ran.status == 0);
        (ran.status, ran.json()["problems"].clone())
    };
    assert_eq!(
        problems(json!({"par": 2, "solution": "rgrx"})),
        (0, json!([]))
    );
    assert_eq!(
        problems(json!({"par": 4, "solution": "rlrgrx"})),
        (
            1,
            json!(["par: it is 2, not 4; a shortest solution is rgrx"])
        )
    );
    assert_eq!(
        problems(json!({"par": 2, "solution": "rlrgrx"})),
        (1, json!(["solution: it takes 4 moves, but par is 2"]))
    );
    assert_eq!(
        problems(json!({"solution": "rrx"})),
        (
            1,
            json!([
                "solution: it does not win (the stage ends playing); action 3 (x) is refused: the hand is empty"
            ])
        )
    );
}

#[test]
fn check_goes_on_after_a_bad_file() {
    let ran = teratrias(&["check", "missing.json", "1", "--json"], "");
    let verdicts: Vec<_> = ran.lines().iter().map(|line| line["ok"].clone()).collect();
    assert_eq!((ran.status, verdicts), (2, vec![json!(false), json!(true)]));
    assert!(ran.stderr.contains("missing.json: cannot open it"));
}

#[test]
fn design_finds_a_tool_that_does_not_matter() {
    let ran = teratrias(
        &["check", "--design", "-"],
        r#"{"terrain": ["..A."], "items": ["@a.J"]}"#,
    );
    assert_eq!(ran.status, 1);
    assert!(
        ran.stdout
            .contains("problem: the Jump at row 1, column 4 does not matter"),
        "{}",
        ran.stdout
    );
}

#[test]
fn every_bundled_stage_and_campaign_passes_the_design_check() {
    let campaigns = Campaign::ALL.into_iter();
    let names: Vec<_> = campaigns
        .flat_map(Campaign::stages)
        .map(|stage| stage.to_string())
        .collect();
    let arguments: Vec<_> = ["check", "--design"]
        .into_iter()
        .chain(names.iter().map(String::as_str))
        .collect();
    let ran = teratrias(&arguments, "");
    assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    assert_eq!(ran.stdout.matches(": ok, par ").count(), names.len());
}

#[test]
fn check_tells_a_stale_par_from_a_budget_that_is_too_small() {
    let problems = |par, budget| {
        let file = corridor_with(json!({"par": par, "budget": budget}));
        assert_eq!(teratrias(&["solve", "-"], &file).status, 0);
        teratrias(&["check", "-", "--json"], file).json()["problems"].clone()
    };
    assert_eq!(
        problems(9, 4),
        json!(["par: it is 2, not 9; a shortest solution is rgrx"])
    );
    assert_eq!(problems(2, 1), json!(["budget: 1 is less than par, 2"]));
}

#[test]
fn design_reports_a_shuffle_with_the_way_round_it() {
    let file = include_str!("../../../../levels/retired/14.json");
    let ran = teratrias(&["check", "--design", "-", "--json"], file);
    let shuffle = &ran.json()["design"]["shuffle"];
    assert_eq!(
        (ran.status, &shuffle["result"], &shuffle["worth"]),
        (1, &json!("found"), &json!(2))
    );
    let route = shuffle["solution"].as_str().unwrap();
    let replayed = teratrias(&["replay", "-", route, "--json"], file);
    assert_eq!(replayed.json()["moves"], 38);
    assert!(!route.contains('p'), "{route}");
}
