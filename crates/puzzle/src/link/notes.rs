//! What a stage's code may carry beside its board: both notes, and a solution.

use super::bits::Bits;
use super::{Challenge, actions, words};
use crate::{Level, Text};

/// The most of a note that a link holds, in each language.
pub const MAX_NOTE_CHARS: usize = 400;

/// A longer solution is left out, since it is no help to the receiver's search.
const MAX_SOLUTION_ACTIONS: usize = 500;

impl Level {
    /// Whether a link holds less than the whole of one of its notes.
    pub fn has_overlong_note(&self) -> bool {
        let mut notes = self.briefing.iter().chain(&self.debriefing);
        notes.any(|note| note.longest() > MAX_NOTE_CHARS)
    }

    /// The same level with no notes and no solution, which has a shorter link.
    #[must_use]
    pub fn without_notes(&self) -> Self {
        Self {
            briefing: None,
            debriefing: None,
            solution: None,
            ..self.clone()
        }
    }
}

pub(super) fn has_any(level: &Level) -> bool {
    let is_written = |note: &Text| note.tidy(MAX_NOTE_CHARS).is_some();
    level
        .briefing
        .iter()
        .chain(&level.debriefing)
        .any(is_written)
        || solution(level).is_some()
}

pub(super) fn write(bits: &mut Bits, level: &Level) {
    words::write_text(bits, level.briefing.as_ref(), MAX_NOTE_CHARS);
    words::write_text(bits, level.debriefing.as_ref(), MAX_NOTE_CHARS);
    actions::write(bits, solution(level).as_ref().map_or(&[], |it| it.run()));
}

pub(super) fn read(bits: &mut Bits, level: &mut Level) -> Option<()> {
    level.briefing = words::read_text(bits, MAX_NOTE_CHARS)?;
    level.debriefing = words::read_text(bits, MAX_NOTE_CHARS)?;
    level.solution = Some(actions::read(bits)?);
    level.solution = solution(level).map(|it| it.run);
    Some(())
}

/// The level's solution, if a replay shows that it wins.
fn solution(level: &Level) -> Option<Challenge> {
    let run = level.solution.clone()?;
    (run.len() <= MAX_SOLUTION_ACTIONS).then_some(())?;
    Challenge::new(&level.board, run).ok()
}
