//! What every command reads: files, standard input, stage names and links.

use serde_json::{Value, json};
use teratrias_puzzle::Level;

use crate::{CORRIDOR, teratrias};

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    let huge = " ".repeat(1 << 20);
    let faults: [(&[&str], &str, &str); _] = [
        (&["show", "19"], "", "there is no stage \"19\""),
        (&["show", "-"], &huge, "larger than 64 KiB"),
        (
            &["solve", "-"],
            &CORRIDOR.replace("@a.", "@ab"),
            r#"items, row 1, column 3: key "b" has no hole "B""#,
        ),
        (
            &["replay", "-", "rg?"],
            CORRIDOR,
            "ACTIONS: character 3: '?' is not an action",
        ),
        (
            &["solve", "1", "--seconds", "nan"],
            "",
            "expected a number of seconds",
        ),
        (&["solve", "1", "--memory", "0"], "", "--memory"),
    ];
    for (arguments, input, cause) in faults {
        let ran = teratrias(arguments, input);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{arguments:?}");
        assert!(
            ran.stderr.contains(cause),
            "{:?} lacks {cause:?}",
            ran.stderr
        );
    }
}

#[test]
fn a_link_is_a_level_in_every_command() {
    let made = teratrias(
        &[
            "link",
            "-",
            "--base",
            "https://example.com/t/#/stages",
            "--json",
        ],
        CORRIDOR,
    )
    .json();
    let link = made["link"].as_str().unwrap();
    let route = link.strip_prefix("https://example.com/t/").unwrap();
    assert_eq!(teratrias(&["link", link], "").stdout.trim(), route);

    assert_eq!(
        teratrias(&["show", route, "--json"], "").json()["terrain"],
        json!(["..A"])
    );
    assert_eq!(
        teratrias(&["solve", &format!("({link})."), "--json"], "").json()["moves"],
        2
    );
    assert_eq!(
        teratrias(&["replay", link, "rgrx", "--json"], "").json()["status"],
        "won"
    );
    assert_eq!(teratrias(&["check", link], "").status, 0);
    assert_eq!(
        teratrias(&["solve", "-", "--json"], format!("{link}\n")).json()["moves"],
        2
    );

    let marked = format!("\u{FEFF}{link}");
    let utf_16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(teratrias(&["check", "-"], &utf_16).status, 0);

    let stage = teratrias(&["show", "https://example.com/#/stage/ex-7?utm=1"], "");
    assert_eq!(stage.stdout, teratrias(&["show", "ex-7"], "").stdout);
}

#[test]
fn a_bad_link_is_bad_input() {
    let link = teratrias(&["link", "-", "--run", "rgrx"], CORRIDOR).stdout;
    let link = link.trim();
    for (text, cause) in [
        (&link[..14], "cut short"),
        (&link[..link.len() - 1], "?run=\": the link was cut short"),
        (&link.replacen("level/A", "level/B", 1), "was changed"),
        ("https://example.com/#/endless", "no stage link"),
        (
            &format!("{link}{}", "a".repeat(20_000)),
            "longer than 16 KiB",
        ),
    ] {
        let ran = teratrias(&["show", text], "");
        assert!(
            ran.status == 2 && ran.stderr.contains(cause),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn every_command_reads_every_level_and_a_bad_one_costs_only_itself() {
    let made = teratrias(
        &[
            "generate",
            "--seed",
            "1",
            "--difficulty",
            "1",
            "--count",
            "2",
        ],
        "",
    )
    .stdout;
    let checked = teratrias(&["check", "-"], &made);
    assert_eq!((checked.status, checked.stdout.lines().count()), (0, 2));
    assert!(checked.stdout.contains("standard input, line 2: ok, par"));

    let links = teratrias(&["link", "-", "--each"], &made).stdout;
    let (first, second) = links.split_once('\n').unwrap();
    let mail = format!(
        "> {}\n> {}을\n{}\n{second}",
        &first[..20],
        &first[20..],
        &second[..20]
    );
    let files = made.replacen('\n', "\n{\"terrain\": [\n", 1);
    for command in [
        &["show", "-"][..],
        &["solve", "-"],
        &["replay", "-", "r"],
        &["link", "-", "--each"],
        &["check", "-"],
    ] {
        for (input, cause) in [
            (&mail, "line 3: the link was cut short"),
            (&files, "line 2, column 13: the JSON is cut"),
        ] {
            let ran = teratrias(&[command, &["--json"]].concat(), input);
            let is_bad = |line: &Value| line["error"].is_string() || line["ok"] == false;
            let bad: Vec<_> = ran.lines().iter().map(is_bad).collect();
            assert_eq!(
                (ran.status, bad),
                (2, vec![false, true, false]),
                "{command:?}"
            );
            assert!(ran.stderr.contains(cause), "{}", ran.stderr);
        }
    }
    assert_eq!(teratrias(&["link", "-", "--each"], &mail).stdout, links);
}

#[test]
fn a_daily_link_is_a_level() {
    let month = include_str!("../../../../levels/daily/2027-01.jsonl");
    let shown = teratrias(
        &[
            "show",
            "https://example.com/%23%2Fdaily%2F2027-01-31을",
            "--json",
        ],
        "",
    );
    assert_eq!(
        shown.stdout.parse::<Level>().unwrap(),
        month.lines().nth(30).unwrap().parse().unwrap()
    );
    assert_eq!(teratrias(&["show", "#/daily"], "").status, 0);
    let never = teratrias(&["show", "#/daily/2027-02-30"], "");
    assert!(never.status == 2 && never.stderr.contains("2027-02-30"));
}
