//! A run within a longer code: three bits for a Move, five for any other action, and five for the end.

use super::bits::Bits;
use crate::{Action, Run};

/// The Moves come first in [`Action::ALL`].
const MOVES: u64 = 4;
const END: u64 = 15;

pub(super) fn write(bits: &mut Bits, run: &[Action]) {
    let place = |action| Action::ALL.iter().take_while(|&it| it != action).count() as u64;
    for place in run.iter().map(place).chain([END]) {
        bits.push_flag(place >= MOVES);
        bits.push(place, if place < MOVES { 2 } else { 4 });
    }
}

pub(super) fn read(bits: &mut Bits) -> Option<Run> {
    let mut run = Vec::new();
    loop {
        let width = if bits.take_flag()? { 4 } else { 2 };
        match bits.take(width)? {
            END => return Some(run.into_iter().collect()),
            place => run.push(*Action::ALL.get(place as usize)?),
        }
    }
}
