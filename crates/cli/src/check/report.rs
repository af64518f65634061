//! The result of checking one level, for people and for scripts.

use std::fmt::Display;

use anyhow::Result;
use serde_json::{Value, json};
use teratrias_puzzle::{Idea, Moves};
use teratrias_solver::Solution;
use teratrias_solver::design::{Finding, Measures, Play, Shuffle};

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
        Self {
            subject: subject.to_string(),
            problems: problems.into_iter().map(|each| each.to_string()).collect(),
            par: None,
            measures: None,
        }
    }

    pub fn print(&self, output: Output) -> Result<()> {
        let is_ok = self.problems.is_empty();
        let mut json = json!({ "level": self.subject, "ok": is_ok, "problems": self.problems, "par": self.par });
        let verdict = if is_ok { "ok" } else { "FAILED" };
        let mut lines = vec![match self.par {
            Some(par) => format!("{}: {verdict}, par {par} proved", self.subject),
            None => format!("{}: {verdict}", self.subject),
        }];
        if let Some(measures) = &self.measures {
            json["design"] = describe_design(measures, &mut lines);
        }
        for problem in &self.problems {
            lines.push(format!("  problem: {problem}"));
        }
        output.print(json, &lines)
    }
}

/// Adds the measures to `lines`, and returns them as JSON.
fn describe_design(measures: &Measures, lines: &mut Vec<String>) -> Value {
    let mut findings = Vec::new();
    for (element, finding) in &measures.elements {
        findings.push(describe_finding(&element.to_string(), finding, lines));
    }
    findings.push(describe_finding(
        "putting down",
        &measures.putting_down,
        lines,
    ));
    let walker = describe_play("the walker", &measures.walker, lines);
    let hasty = describe_play("the hasty player", &measures.hasty, lines);
    let ideas: Vec<_> = measures.ideas.needed.iter().map(Idea::name).collect();
    lines.push(match &ideas[..] {
        [] => "  needs no named idea".to_owned(),
        _ => format!("  needs: {}", ideas.join(", ")),
    });
    let shuffle = describe_shuffle(&measures.shuffle, measures.par, lines);
    json!({ "findings": findings, "ideas": ideas, "shuffle": shuffle, "walker": walker, "hasty": hasty })
}

fn describe_shuffle(shuffle: &Shuffle, par: Moves, lines: &mut Vec<String>) -> Value {
    let result = match shuffle {
        Shuffle::Found(Solution { run, moves }) => {
            let worth = moves.saturating_sub(par);
            lines.push(format!("  shuffle: worth {worth}"));
            return json!({ "result": "found", "worth": worth, "solution": run.to_string() });
        }
        Shuffle::Absent => "none",
        Shuffle::Undecided => "undecided",
    };
    lines.push(format!("  shuffle: {result}"));
    json!({ "result": result })
}

fn describe_finding(without: &str, finding: &Finding, lines: &mut Vec<String>) -> Value {
    let (effect, words) = match finding {
        Finding::ParRises => ("par_rises", "par rises, or no solution is left"),
        Finding::ParFalls => ("par_falls", "par falls"),
        Finding::RouteFails => (
            "route_fails",
            "par stays, by a route that fails in the real stage",
        ),
        Finding::Idle(_) => ("none", "no difference"),
        Finding::Undecided => ("undecided", "undecided"),
    };
    lines.push(format!("  without {without}: {words}"));
    json!({ "without": without, "effect": effect })
}

fn describe_play(player: &str, play: &Play, lines: &mut Vec<String>) -> Value {
    let result = match play {
        Play::Wins(Solution { run, moves }) => {
            lines.push(format!("  {player}: {} ({run})", count(*moves, "move")));
            return json!({ "result": "won", "moves": moves, "solution": run.to_string() });
        }
        Play::Stuck => "stuck",
        Play::Undecided => "undecided",
    };
    lines.push(format!("  {player}: {result}"));
    json!({ "result": result })
}
