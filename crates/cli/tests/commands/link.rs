//! `teratrias link`.

use serde_json::json;

use crate::{CORRIDOR, corridor_with, teratrias};

#[test]
fn a_challenge_link_carries_a_run_that_wins() {
    let link = teratrias(&["link", "-", "--run", "rlrgrx"], CORRIDOR).stdout;
    assert_eq!(
        teratrias(&["show", link.trim(), "--json"], "").json()["solution"],
        "rlrgrx"
    );
    let losing = teratrias(&["link", "-", "--run", "rg"], CORRIDOR);
    assert!(
        losing.status == 2 && losing.stderr.contains("--run"),
        "{}",
        losing.stderr
    );
}

#[test]
fn both_notes_travel_in_the_link_of_a_stage() {
    let file =
        corridor_with(json!({"briefing": "Go east.", "debriefing": {"en": "Mat", "ko": "매트"}}));
    let link = teratrias(&["link", "-"], file).stdout;
    let shown = teratrias(&["show", link.trim(), "--json"], "").json();
    assert_eq!(
        (&shown["briefing"], &shown["debriefing"]["ko"]),
        (&json!("Go east."), &json!("매트"))
    );

    let long = teratrias(
        &["link", "-"],
        corridor_with(json!({"briefing": "e".repeat(401)})),
    );
    assert!(
        long.status == 0 && long.stderr.contains("first 400 characters"),
        "{}",
        long.stderr
    );
}

#[test]
fn each_form_of_a_set_gives_one_link_and_an_answer_for_each_stage() {
    let second = r#"{"terrain": ["...A"], "items": ["@a.."], "debriefing": "Done"}"#;
    let flags = ["link", "-", "--title", "Hunt", "--blind", "--no-hints"];
    let link = teratrias(&flags, format!("{CORRIDOR}\n{second}")).stdout;
    let list = format!("[{CORRIDOR},\n{second}]");
    let object = format!(r#"{{"title": "Hunt", "hints": false, "blind": true, "stages": {list}}}"#);
    assert!(
        link.starts_with("#/set/S") && link.lines().count() == 1,
        "{link}"
    );
    assert_eq!(teratrias(&flags, &list).stdout, link);
    for input in [&object, &link] {
        assert_eq!(&teratrias(&["link", "-"], input).stdout, &link);
        let lines = |command| teratrias(&[command, "-", "--json"], input).lines();
        assert_eq!(lines("show")[1]["debriefing"], "Done");
        assert_eq!(
            Vec::from_iter(lines("solve").iter().map(|it| &it["moves"])),
            [2, 3]
        );
        assert_eq!(lines("check")[1]["level"], "standard input, stage 2");
    }
}

#[test]
fn a_set_or_a_result_that_cannot_be_made_says_why() {
    let many = [CORRIDOR; 31].join("\n");
    let two = [CORRIDOR; 2].join("\n");
    for (flags, input, cause) in [
        (&[][..], &many, "1 to 30 stages, and this has 31"),
        (&["missing.json"], &two, "missing.json: cannot open it"),
        (&["--run", "rgrx", "--run", ""], &two, "--name"),
        (
            &["--name", "Ann", "--run", "rgrx"],
            &two,
            "found 1 run for 2 stages",
        ),
        (
            &["--name", "Ann", "--run", "", "--run", "r"],
            &two,
            "--run for stage 2: the actions must win",
        ),
        (
            &["--name", " ", "--run", "", "--run", ""],
            &two,
            "the name is empty",
        ),
    ] {
        let ran = teratrias(&[&["link", "-"], flags].concat(), input);
        assert!(
            ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(cause),
            "{}",
            ran.stderr
        );
    }
}
