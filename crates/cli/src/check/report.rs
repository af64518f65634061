//! The result of checking one level, for people and for scripts.

use std::fmt::Display;

use anyhow::Result;
use serde_json::{Value, json};
use teratrias_puzzle::Moves;
use teratrias_solver::design::{Finding, Measures, Play};

use crate::output::{Output, count};

pub struct Report {
    subject: String,
    pub problems: Vec<String>,
    /// The par, once proved.
    pub par: Option<Moves>,
    pub measures: Option<Measures>,
}

impl Report {
    pub fn new(subject: impl Display, problems: impl IntoIterator<Item: Display>) -> Self {
        let problems = problems
            .into_iter()
            .map(|problem| problem.to_string())
            .collect();
        Self {
            subject: subject.to_string(),
            problems,
            par: None,
            measures: None,
        }
    }

    pub fn print(&self, output: Output) -> Result<()> {
        let is_ok = self.problems.is_empty();
        let mut json = json!({ "level": self.subject, "ok": is_ok, "problems": self.problems, "par": self.par });
        let par = self
            .par
            .map(|par| format!(", par {par} proved"))
            .unwrap_or_default();
        let mut lines = vec![format!(
            "{}: {}{par}",
            self.subject,
            if is_ok { "ok" } else { "FAILED" }
        )];
        if let Some(measures) = &self.measures {
            json["design"] = measures_json(measures);
            lines.extend(measure_lines(measures));
        }
        lines.extend(
            self.problems
                .iter()
                .map(|problem| format!("  problem: {problem}")),
        );
        output.print(json, &lines)
    }
}

fn findings(measures: &Measures) -> impl Iterator<Item = (String, &Finding)> {
    let elements = measures
        .elements
        .iter()
        .map(|(element, finding)| (element.to_string(), finding));
    elements.chain([("putting down".to_owned(), &measures.putting_down)])
}

fn measure_lines(measures: &Measures) -> Vec<String> {
    let finding_line = |(name, finding): (String, &Finding)| {
        let effect = match finding {
            Finding::ParRises => "par rises, or no solution is left",
            Finding::ParFalls => "par falls",
            Finding::RouteFails => "par stays, by a route that fails in the real stage",
            Finding::Idle(_) => "no difference",
            Finding::Undecided => "undecided",
        };
        format!("  without {name}: {effect}")
    };
    let play_line = |(name, play): (&str, &Play)| match play {
        Play::Wins(win) => format!("  {name}: {} ({})", count(win.moves, "move"), win.run),
        Play::Stuck => format!("  {name}: stuck"),
        Play::Undecided => format!("  {name}: undecided"),
    };
    let players = [
        ("the walker", &measures.walker),
        ("the hasty player", &measures.hasty),
    ];
    findings(measures)
        .map(finding_line)
        .chain(players.map(play_line))
        .collect()
}

fn measures_json(measures: &Measures) -> Value {
    let finding_json = |(name, finding): (String, &Finding)| {
        let effect = match finding {
            Finding::ParRises => "par_rises",
            Finding::ParFalls => "par_falls",
            Finding::RouteFails => "route_fails",
            Finding::Idle(_) => "none",
            Finding::Undecided => "undecided",
        };
        json!({ "without": name, "effect": effect })
    };
    let play_json = |play: &Play| match play {
        Play::Wins(win) => {
            json!({ "result": "won", "moves": win.moves, "solution": win.run.to_string() })
        }
        Play::Stuck => json!({ "result": "stuck" }),
        Play::Undecided => json!({ "result": "undecided" }),
    };
    json!({
        "findings": findings(measures).map(finding_json).collect::<Vec<_>>(),
        "walker": play_json(&measures.walker),
        "hasty": play_json(&measures.hasty),
    })
}
