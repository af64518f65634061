//! A simulated player, which shows that a chart can be finished unhurt.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::iter::repeat;

use super::{BeatRun, Beats, Contact, Runner};
use crate::{Button, ButtonRun, Buttons, Pad, Run, Tape};

/// It holds its buttons for this long, so it changes them only five times a second, as a person can.
const HOLD_TICKS: usize = 12;

/// How many runs the beam search keeps at once.
const BEAM_WIDTH: usize = 120;

/// It keeps this far from all that hurts, so that a chart which it finishes needs no perfect play.
const CLEARANCE: f32 = 28.0;

/// Whether something that hurts is within 28 units of the runner.
pub fn is_close_call(run: &BeatRun) -> bool {
    let room = Runner::SIZE + 2.0 * CLEARANCE;
    run.entities.iter().any(|entity| {
        let hurts = run.chart.kinds[entity.kind].contact == Contact::Hurt;
        hurts && entity.active_from <= run.beat() && entity.body.overlaps(run.runner.at, room)
    })
}

/// Searches for a run to the end with no hit and no close call. Failing that, gives the beat that none got past.
pub fn find_safe_run(start: &BeatRun) -> Result<Tape, Beats> {
    let ways = [None, Some(Button::Left), Some(Button::Right)].map(Buttons::from_iter);
    let moves = ways.map(|way| [way, way.with(Button::Lift, true)]).concat();
    let mut runs = vec![(start.clone(), Vec::<Buttons>::new())];
    while !runs[0].0.is_over() {
        let (beat, mut places, mut next) = (runs[0].0.beat(), BTreeSet::new(), Vec::new());
        let choices = runs.iter().flat_map(|run| repeat(run).zip(&moves));
        for ((run, inputs), &held) in choices {
            let mut run = run.clone();
            let mut before = inputs.last().copied().unwrap_or_default();
            let keeps_clear = (0..HOLD_TICKS).all(|_| {
                run.step(Pad::after(std::mem::replace(&mut before, held), held));
                !is_close_call(&run)
            });
            let place = (
                (run.runner.at / 48.0).as_ivec2().to_array(),
                run.runner.velocity.y < 0.0,
                run.runner.airborne == 0,
            );
            if keeps_clear && run.hits == 0 && places.insert(place) {
                next.push((run, [inputs, &[held][..]].concat()));
            }
        }
        next.sort_by_key(|(run, _)| Reverse(run.gems));
        next.truncate(BEAM_WIDTH);
        runs = Some(next).filter(|next| !next.is_empty()).ok_or(beat)?;
    }
    let held = runs[0].1.iter().flat_map(|&held| [held; HOLD_TICKS]);
    Ok(Tape(held.collect()))
}
