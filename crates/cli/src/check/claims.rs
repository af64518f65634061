//! Checks the `solution` and the `par` that a level file claims.

use teratrias_puzzle::Level;
use teratrias_solver::design::Effort;
use teratrias_solver::{Solution, Verdict, solve};

use crate::output::count;

pub fn solution_problem(level: &Level) -> Option<String> {
    let solution = level.solution.as_ref()?;
    let replay = level.board.replay(solution);
    match (replay.winning_moves(), level.par) {
        (None, _) => {
            let refusal = replay.refused.first().map(|&(index, reason)| {
                format!(
                    "; action {} ({}) is refused: {reason}",
                    index + 1,
                    solution[index]
                )
            });
            let status = replay.state.status().name();
            Some(format!(
                "solution: it does not win (the stage ends {status}){}",
                refusal.unwrap_or_default()
            ))
        }
        (Some(moves), Some(par)) if moves != par => Some(format!(
            "solution: it takes {}, but par is {par}",
            count(moves, "move")
        )),
        _ => None,
    }
}

/// A shortest solution, or why there is none to give.
pub fn prove_par(level: &Level, effort: Effort) -> Result<Solution, String> {
    let answer = solve(level.board.start(), effort.options, effort.work);
    match (answer.verdict, answer.solution) {
        (Verdict::Optimal, Some(best)) => Ok(best),
        (Verdict::Unsolvable, _) => Err("par: the level is unsolvable".to_owned()),
        (_, best) => Err(format!(
            "par: not proved within --effort and --memory; it is at least {}{}",
            answer.lower_bound.unwrap_or(0),
            best.map(|best| format!(", and {} wins in {}", best.run, best.moves))
                .unwrap_or_default(),
        )),
    }
}

pub fn par_problem(level: &Level, best: &Solution) -> Option<String> {
    let claimed = level.par.filter(|&par| par != best.moves)?;
    Some(format!(
        "par: it is {}, not {claimed}; a shortest solution is {}",
        best.moves, best.run
    ))
}
