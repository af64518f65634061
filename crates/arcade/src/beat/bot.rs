//! A simulated player, which shows that a chart can be finished unhurt.

use std::cmp::Reverse;
use std::collections::BTreeSet;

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
    run.entities().iter().any(|entity| {
        let kind = &run.chart().kinds[entity.kind];
        let is_live = kind.contact == Contact::Hurt && entity.active_from <= run.beat();
        is_live
            && entity
                .body(kind.shape)
                .overlaps(run.runner().at, Runner::SIZE + 2.0 * CLEARANCE)
    })
}

/// Searches for a run to the end with no hit and no close call. Failing that, gives the beat that none got past.
pub fn find_safe_run(start: &BeatRun) -> Result<Tape, Beats> {
    let ways = [None, Some(Button::Left), Some(Button::Right)].map(Buttons::from_iter);
    let moves: Vec<_> = ways
        .into_iter()
        .flat_map(|way| [way, way.with(Button::Lift, true)])
        .collect();
    let mut runs = vec![(start.clone(), Vec::<Buttons>::new())];
    while !runs[0].0.is_over() {
        let (beat, mut places, mut next) = (runs[0].0.beat(), BTreeSet::new(), Vec::new());
        for ((run, inputs), &held) in runs
            .iter()
            .flat_map(|run| moves.iter().map(move |held| (run, held)))
        {
            let mut run = run.clone();
            let mut before = inputs.last().copied().unwrap_or_default();
            let keeps_clear = (0..HOLD_TICKS).all(|_| {
                run.step(Pad::after(std::mem::replace(&mut before, held), held));
                !is_close_call(&run)
            });
            let place = (
                (run.runner().at / 48.0).as_ivec2().to_array(),
                run.runner().velocity.y < 0.0,
                run.runner().airborne == 0,
            );
            if keeps_clear && run.hits() == 0 && places.insert(place) {
                next.push((run, [inputs, &[held][..]].concat()));
            }
        }
        next.sort_by_key(|(run, _)| Reverse(run.gems()));
        next.truncate(BEAM_WIDTH);
        runs = Some(next).filter(|next| !next.is_empty()).ok_or(beat)?;
    }
    Ok(Tape(
        runs[0]
            .1
            .iter()
            .flat_map(|&held| [held; HOLD_TICKS])
            .collect(),
    ))
}
