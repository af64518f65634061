//! `teratrias results`.

use serde_json::json;

use crate::{CORRIDOR, teratrias};

fn reply(name: &str, runs: [&str; 2]) -> String {
    let set = format!(r#"{{"title": "Week\u001b[2J 1", "stages": [{CORRIDOR}, {CORRIDOR}]}}"#);
    let ran = teratrias(
        &[
            "link", "-", "--name", name, "--run", runs[0], "--run", runs[1],
        ],
        set,
    );
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    ran.stdout
}

fn log() -> String {
    let (ann, bo) = (
        reply("-Ann", ["rlrgrx", ""]),
        reply("보", ["rgrx", "rlrgrx"]),
    );
    format!(
        "Ann: {ann}cut: {}\n> {}\n> {}{ann}",
        &bo[..bo.len() - 5],
        &bo[..30],
        &bo[30..]
    )
}

#[test]
fn a_damaged_link_is_reported_with_its_line_and_the_rest_are_read() {
    // The last bytes are a Korean word in CP949, as some chat apps export it.
    let ran = teratrias(
        &["results", "-", "--json"],
        [log().as_bytes(), b"\xbe\xc8\xb3\xe7"].concat(),
    );
    let rows = Vec::from_iter(
        ran.lines()
            .iter()
            .map(|it| json!([it["name"], it["moves"]])),
    );
    assert_eq!(rows, [json!(["보", [2, 4]]), json!(["-Ann", [4, null]])]);
    assert!(
        ran.status == 2 && ran.stderr.contains("line 2: the link was cut short"),
        "{}",
        ran.stderr
    );
}

#[test]
fn the_table_and_its_csv_have_par_and_keep_names_as_text() {
    let printed = teratrias(&["results", "-"], log()).stdout;
    let rows = Vec::from_iter(
        printed
            .lines()
            .map(|line| Vec::from_iter(line.split_whitespace()).join(" ")),
    );
    assert_eq!(
        rows[..5],
        [
            "Week [2J 1",
            "1 2 Total",
            "Par 2 2 4",
            "1 보 2 4 6",
            "2 -Ann 4 - 4"
        ]
    );

    let csv = teratrias(&["results", "-", "--csv"], log()).stdout;
    assert!(
        csv.contains("(par 2)") && csv.ends_with("\n2,\"'-Ann\",4,\"\",1,4,\"\",\"\"\n"),
        "{csv}"
    );
}

#[test]
fn named_challenges_on_dailies_make_a_league() {
    let challenge = |day: &str| {
        let route = format!("#/daily/{day}");
        let solved = teratrias(&["solve", &route, "--json"], "").json();
        let run = solved["solution"].as_str().unwrap();
        (
            teratrias(&["link", &route, "--name", "Ann", "--run", run], "").stdout,
            solved["moves"].clone(),
        )
    };
    let ((later, later_par), (earlier, earlier_par)) =
        (challenge("2027-01-09"), challenge("2027-01-08"));
    let row = teratrias(&["results", "-", "--json"], later + &earlier).json();
    assert_eq!(
        (&row["table"], &row["moves"]),
        (&json!("daily-2027-01"), &json!([earlier_par, later_par]))
    );
}

#[test]
fn a_text_with_no_result_is_a_no() {
    let ran = teratrias(&["results", "-"], "hello #/stage/7");
    assert!(
        ran.status == 1 && ran.stderr.contains("no result"),
        "{}",
        ran.stderr
    );
}
