//! Recorded runs.

use std::fmt;
use std::str::FromStr;

use crate::{Button, ButtonRun, Buttons, Pad, TICKS_A_SECOND, Ticks};

/// An hour.
const LONGEST: usize = 3600 * TICKS_A_SECOND as usize;

/// The buttons that are down in each tick. As text, stretches of ticks with their letters: `30 12RJ 5R`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape(pub Vec<Buttons>);

/// Why a text is not a [`Tape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "stretch {stretch} must be a count of ticks, within an hour in all, and then any of LRUDJF"
)]
pub struct TapeError {
    /// Counted from 1.
    pub stretch: usize,
}

impl Tape {
    /// Lets `player` play until the run is over, or for `most` ticks.
    pub fn record<R: ButtonRun>(
        run: &mut R,
        most: Ticks,
        mut player: impl FnMut(&R) -> Buttons,
    ) -> Self {
        let (mut tape, mut before) = (Vec::new(), Buttons::NONE);
        while !run.is_over() && tape.len() < most as usize {
            let held = player(run);
            run.step(Pad::after(before, held));
            tape.push(held);
            before = held;
        }
        Self(tape)
    }

    /// Plays it into a run.
    pub fn replay(&self, run: &mut impl ButtonRun) {
        let (mut held, length) = (self.0.iter().copied(), self.0.len() as Ticks);
        Self::record(run, length, |_| held.next().unwrap_or_default());
    }
}

impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chunk_by(PartialEq::eq).try_for_each(|stretch| {
            let letters: String = stretch[0].iter().map(Button::letter).collect();
            write!(f, "{}{letters} ", stretch.len())
        })
    }
}

impl FromStr for Tape {
    type Err = TapeError;

    fn from_str(text: &str) -> Result<Self, TapeError> {
        let mut tape = Vec::new();
        for (stretch, word) in (1..).zip(text.split_whitespace()) {
            let letters = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
            let count = word[..word.len() - letters.len()].parse().ok();
            let count = count.filter(|&count: &usize| count <= LONGEST - tape.len());
            let button = |letter| Button::ALL.into_iter().find(|it| it.letter() == letter);
            let held: Option<Buttons> = letters.chars().map(button).collect();
            let (count, held) = count.zip(held).ok_or(TapeError { stretch })?;
            tape.resize(tape.len() + count, held);
        }
        Ok(Self(tape))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tape_reads_as_it_is_written() {
        let tape: Tape = "3 2RJ\n1R".parse().unwrap();
        assert_eq!((tape.0.len(), tape.to_string().as_str()), (6, "3 2RJ 1R "));
        for bad in ["1R R", "1R 2Q", "1R 9999999R"] {
            assert_eq!(bad.parse::<Tape>(), Err(TapeError { stretch: 2 }));
        }
    }
}
