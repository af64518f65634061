//! A simulated player, which shows that a chart can be finished unhurt.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Beats, Performance};
use crate::{Button, Buttons, Pad, Run, Steered, Tape};

/// It changes its buttons only five times a second, as a person can.
const STRIDE: usize = 12;

/// How many different runs it keeps going at once.
const WIDTH: usize = 120;

/// Searches for a run to the end with no hit. Failing that, gives the beat that none got past.
pub fn dance(start: &Performance) -> Result<Tape, Beats> {
    let ways = [None, Some(Button::Left), Some(Button::Right)].map(Buttons::from_iter);
    let moves: Vec<_> = ways
        .into_iter()
        .flat_map(|way| [way, way.with(Button::Lift, true)])
        .collect();
    let mut runs = vec![(start.clone(), Vec::<Buttons>::new())];
    while !runs[0].0.is_over() {
        let (beat, mut places, mut next) = (runs[0].0.beat(), BTreeSet::new(), Vec::new());
        for ((run, strides), &held) in runs
            .iter()
            .flat_map(|run| moves.iter().map(move |held| (run, held)))
        {
            let mut run = run.clone();
            run.step(Pad::after(
                strides.last().copied().unwrap_or_default(),
                held,
            ));
            (1..STRIDE).for_each(|_| run.step(Pad::after(held, held)));
            let place = (
                (run.runner().at / 48.0).as_ivec2().to_array(),
                run.runner().velocity.y < 0.0,
                run.runner().airborne == 0,
            );
            if run.hits() == 0 && places.insert(place) {
                next.push((run, [strides, &[held][..]].concat()));
            }
        }
        next.sort_by_key(|(run, _)| Reverse(run.gems()));
        next.truncate(WIDTH);
        runs = Some(next).filter(|next| !next.is_empty()).ok_or(beat)?;
    }
    Ok(Tape(
        runs[0].1.iter().flat_map(|&held| [held; STRIDE]).collect(),
    ))
}
