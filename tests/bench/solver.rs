//! The native solver, against its baseline and its limits.

use anyhow::Result;
use serde::Deserialize;
use teratrias_puzzle::{Item, Level, Moves};

use crate::command::{Solved, Teratrias};
use crate::figures::{Targets, geometric_mean, heading, median, row};

const SMALL: &str = include_str!("../../cases/solver.jsonl");
const BENCH: &str = include_str!("../../cases/bench.jsonl");
const CROWDED: &str = include_str!("../../cases/crowded.json");

#[derive(Deserialize)]
struct Case {
    name: String,
    level: serde_json::Value,
    expect: Expect,
}

#[derive(Deserialize)]
struct Expect {
    result: Option<String>,
    moves: Option<Moves>,
    at_most: Option<Moves>,
}

impl Case {
    fn is_answered_by(&self, solved: &Solved) -> bool {
        self.expect.result.as_ref() == Some(&solved.result) && self.expect.moves == solved.moves
    }
}

fn cases(lines: &str, prefix: &str) -> Result<Vec<(Case, Level)>> {
    let mut cases = Vec::new();
    for line in lines.lines() {
        let case: Case = serde_json::from_str(line)?;
        let level = case.level.to_string().parse()?;
        cases.extend(case.name.starts_with(prefix).then_some((case, level)));
    }
    Ok(cases)
}

/// Such as `11 × 10, abJX`.
fn contents(level: &Level) -> String {
    let layer = level.board.start().item_layer();
    let mut items: Vec<_> = layer.iter().filter_map(|(_, item)| item).collect();
    items.sort_unstable();
    format!(
        "{}, `{}`",
        layer.size(),
        items.into_iter().map(Item::sign).collect::<String>()
    )
}

fn shown(moves: Option<Moves>) -> String {
    moves.map_or_else(|| "none".to_owned(), |moves| moves.to_string())
}

pub fn small(teratrias: &Teratrias, targets: &mut Targets) -> Result<()> {
    let cases = cases(SMALL, "")?;
    let mut exact = 0;
    for (case, level) in &cases {
        exact += usize::from(case.is_answered_by(&teratrias.solve(level, &[])?));
    }
    targets.judge(
        exact == cases.len(),
        format!("{exact} of {} small cases are exact", cases.len()),
    );
    Ok(())
}

pub fn medium(teratrias: &Teratrias, targets: &mut Targets) -> Result<()> {
    const RUNS: usize = 3;
    heading(&[
        "Level",
        "Board",
        "Plain states",
        "Plain ms",
        "States",
        "ms",
        "Ratio",
    ]);
    let (mut ratios, mut is_exact) = (Vec::new(), true);
    for (case, level) in cases(BENCH, "medium")? {
        let mut measure = |flags| -> Result<(u64, f64)> {
            let runs = (0..RUNS)
                .map(|_| teratrias.solve(&level, flags))
                .collect::<Result<Vec<_>>>()?;
            is_exact &= runs.iter().all(|solved| case.is_answered_by(solved));
            Ok((
                runs[0].states,
                median(
                    &runs
                        .iter()
                        .map(|solved| 1000.0 * solved.seconds)
                        .collect::<Vec<_>>(),
                ),
            ))
        };
        let ((plain_states, plain), (states, informed)) = (measure(&["--plain"])?, measure(&[])?);
        ratios.push(plain / informed);
        let figures = [
            format!("{plain:.0}"),
            format!("{informed:.1}"),
            format!("{:.0}", plain / informed),
        ];
        row(&[
            &case.name,
            &contents(&level),
            &plain_states,
            &figures[0],
            &states,
            &figures[1],
            &figures[2],
        ]);
    }
    let (mean, least) = (
        geometric_mean(&ratios),
        ratios.iter().copied().fold(f64::INFINITY, f64::min),
    );
    targets.judge(
        is_exact,
        "every medium level is proved at its par, by both methods".to_owned(),
    );
    targets.judge(
        mean >= 50.0,
        format!("the geometric mean of the ratios is {mean:.0} (target 50)"),
    );
    targets.judge(
        least >= 1.0,
        format!("the least ratio is {least:.1} (target 1)"),
    );
    Ok(())
}

pub fn large(teratrias: &Teratrias, targets: &mut Targets) -> Result<()> {
    heading(&[
        "Level",
        "Board",
        "To match",
        "In 2 s",
        "In 60 s",
        "Lower bound",
        "Proved in",
    ]);
    let cases = cases(BENCH, "large")?;
    let (mut matched, mut proved) = (0, 0);
    for (case, level) in &cases {
        let early = teratrias.solve(level, &["--seconds", "2"])?;
        let late = teratrias.solve(level, &["--seconds", "60"])?;
        let is_proved = late.result == "optimal";
        matched += usize::from(early.moves.is_some() && early.moves <= case.expect.at_most);
        proved += usize::from(is_proved);
        let proof = match late.moves.zip(late.lower_bound) {
            _ if is_proved => format!("{:.3} s", late.seconds),
            Some((moves, bound)) => format!("gap {}", moves - bound),
            None => "no solution".to_owned(),
        };
        let moves = [
            case.expect.at_most,
            early.moves,
            late.moves,
            late.lower_bound,
        ]
        .map(shown);
        row(&[
            &case.name,
            &contents(level),
            &moves[0],
            &moves[1],
            &moves[2],
            &moves[3],
            &proof,
        ]);
    }
    let all = cases.len();
    targets.judge(
        matched == all,
        format!("{matched} of {all} large levels are matched or beaten in 2 s"),
    );
    targets.judge(
        2 * proved >= all,
        format!("{proved} of {all} are proved in 60 s (target half)"),
    );
    Ok(())
}

pub fn limits(teratrias: &Teratrias, targets: &mut Targets) -> Result<()> {
    /// For starting the process, the last slice, and freeing the tables.
    const GRACE_SECONDS: f64 = 0.25;
    let level = CROWDED.parse()?;
    heading(&[
        "Method",
        "`--seconds`",
        "`--memory`",
        "Seconds",
        "Peak MiB",
        "Moves",
        "Lower bound",
    ]);
    let mut is_within = true;
    for (method, seconds, megabytes) in [
        (None, 1, 2048),
        (None, 30, 16),
        (None, 30, 96),
        (None, 30, 256),
        (Some("--plain"), 30, 96),
    ] {
        let limits = [seconds.to_string(), megabytes.to_string()];
        let flags: Vec<_> = ["--seconds", &limits[0], "--memory", &limits[1]]
            .into_iter()
            .chain(method)
            .collect();
        let solved = teratrias.solve(&level, &flags)?;
        is_within &= solved.wall_seconds <= f64::from(seconds) + GRACE_SECONDS
            && solved.peak_megabytes <= f64::from(megabytes);
        let used = [
            format!("{:.2}", solved.wall_seconds),
            format!("{:.0}", solved.peak_megabytes),
        ];
        let method = method.map_or("informed", |_| "plain");
        row(&[
            &method,
            &seconds,
            &megabytes,
            &used[0],
            &used[1],
            &shown(solved.moves),
            &shown(solved.lower_bound),
        ]);
    }
    targets.judge(
        is_within,
        "a 20 × 20 level with 8 keys and 24 items stays within its limits".to_owned(),
    );
    Ok(())
}
