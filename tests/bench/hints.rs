//! Hints in Chromium, from positions off the par route.

use std::time::Instant;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};
use teratrias_puzzle::{Action, Moves, Run, Status};
use teratrias_solver::{Options, Verdict, Work, solve};
use teratrias_tests::{Device, Stage, Tab};

use crate::figures::{Targets, heading, median, row};

const POSITIONS_PER_STAGE: usize = 5;
const ACTIONS_OFF_THE_ROUTE: usize = 10;

/// A position that can be won.
struct Detour {
    run: Run,
    /// The fewest moves from the start, by way of this position.
    finish: Moves,
}

/// Follows the par route to a random point, then does random accepted actions.
fn detour(stage: &Stage, random: &mut Pcg32) -> Option<Detour> {
    let mut pick = |count: usize| (random.next_u32() as usize).checked_rem(count);
    let mut run = stage.solution[..pick(stage.solution.len())?].to_vec();
    let mut state = stage.level.board.replay(&run).state;
    for _ in 0..ACTIONS_OFF_THE_ROUTE {
        let accepted: Vec<_> = Action::ALL
            .into_iter()
            .filter(|&action| state.preview(action).is_ok())
            .collect();
        let action = accepted[pick(accepted.len())?];
        state.apply(action).ok()?;
        run.push(action);
    }
    let answer = solve(&state, Options::default().megabytes(2048), Work::MAX);
    let moves = answer
        .moves()
        .filter(|_| answer.verdict == Verdict::Optimal && state.status() == Status::Playing)?;
    Some(Detour {
        run: Run::from_iter(run),
        finish: state.moves() + moves,
    })
}

struct Sample {
    milliseconds: f64,
    is_optimal: bool,
    /// Whether following the hints took the moves that they promised.
    is_as_promised: bool,
    /// The longest task on the main thread while the hint was awaited, or 0 if none passed 50 ms.
    longest_task: f64,
}

fn sample(tab: &Tab, stage: &Stage, detour: &Detour) -> Sample {
    // A fresh page has a fresh worker, which remembers no route.
    tab.go("#/");
    tab.evaluate::<()>("localStorage.clear()");
    tab.reload();
    let mut play = tab.play(stage);
    play.by_keys(&detour.run);

    tab.evaluate::<()>(
        "window.tasks = [0];
         new PerformanceObserver(seen => tasks.push(...seen.getEntries().map(task => task.duration)))
             .observe({type: 'longtask'})",
    );
    let asked = Instant::now();
    let hint = tab.ask_for_hint();
    let milliseconds = 1000.0 * asked.elapsed().as_secs_f64();

    play.by_keys(&[hint.step]);
    let longest_task = tab.evaluate("Math.max(...tasks)");
    play.follow_hints();
    let is_as_promised = !hint.is_optimal || play.state().moves() == detour.finish;
    Sample {
        milliseconds,
        is_optimal: hint.is_optimal,
        is_as_promised,
        longest_task,
    }
}

pub fn hints(targets: &mut Targets) {
    heading(&["Stage", "Optimal", "Median ms", "Worst ms"]);
    let tab = Device::desktop().for_benchmark().open("#/");
    let (mut slowest_median, mut all) = (0.0_f64, Vec::new());
    for stage in Stage::all() {
        let mut random = Pcg32::seed_from_u64(stage.level.board.fingerprint().0);
        let detours = std::iter::repeat_with(|| detour(&stage, &mut random))
            .flatten()
            .take(POSITIONS_PER_STAGE);
        let samples: Vec<_> = detours
            .map(|detour| sample(&tab, &stage, &detour))
            .collect();

        // A hint that is not proved never arrived, as far as the median is concerned.
        let until_optimal = |sample: &Sample| {
            if sample.is_optimal {
                sample.milliseconds
            } else {
                f64::INFINITY
            }
        };
        let typical = median(&samples.iter().map(until_optimal).collect::<Vec<_>>());
        let optimal = samples.iter().filter(|sample| sample.is_optimal).count();
        let worst = greatest(&samples, |sample| sample.milliseconds);
        row(&[
            &stage.id,
            &format!("{optimal} of {}", samples.len()),
            &format!("{typical:.0}"),
            &format!("{worst:.0}"),
        ]);
        slowest_median = slowest_median.max(typical);
        all.extend(samples);
    }

    let overall = median(
        &all.iter()
            .map(|sample| sample.milliseconds)
            .collect::<Vec<_>>(),
    );
    let (worst, task) = (
        greatest(&all, |sample| sample.milliseconds),
        greatest(&all, |sample| sample.longest_task),
    );
    targets.judge(
        slowest_median <= 300.0,
        format!("an optimal hint takes {overall:.0} ms at the median, {slowest_median:.0} on the slowest stage (target 300)"),
    );
    targets.judge(
        worst <= 2000.0,
        format!(
            "the slowest of {} hints takes {worst:.0} ms (target 2000)",
            all.len()
        ),
    );
    let long_tasks = all
        .iter()
        .filter(|sample| sample.longest_task > 0.0)
        .count();
    targets.judge(
        long_tasks == 0,
        format!("{long_tasks} hints saw a main-thread task over 50 ms (longest {task:.0})"),
    );
    targets.judge(
        all.iter().all(|sample| sample.is_as_promised),
        "following the hints always wins, and in the fewest moves where they are proved".to_owned(),
    );
}

fn greatest(samples: &[Sample], figure: impl Fn(&Sample) -> f64) -> f64 {
    samples.iter().map(figure).fold(0.0, f64::max)
}
