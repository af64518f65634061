//! A level in the making.

use teratrias_coach::Par;
use teratrias_puzzle::{
    Abilities, Board, Cell, Item, Level, MAX_FILE_BYTES, MAX_TITLE_CHARS, Moves, Text,
};

use crate::editor::{Claim, Drawing};

/// All that a level file can hold, valid or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    /// The cells.
    pub drawing: Drawing,
    /// What the stage grants.
    pub abilities: Abilities,
    /// The name as it was typed, so a language may be empty.
    pub title: Option<Text>,
    /// The score that the stage starts with.
    pub budget: Option<Moves>,
    /// Kept from a file, for its export.
    pub idea: Option<String>,
    /// The note before the stage, as it was typed.
    pub briefing: Option<Text>,
    /// The note that a clear reveals, as it was typed.
    pub debriefing: Option<Text>,
    /// Kept from a file, for as long as a tool lies there.
    pub decoy: Option<Cell>,
    /// Kept from a file until the board changes or the solver disproves it. It is never shown.
    pub claim: Claim,
}

impl From<Level> for Sketch {
    fn from(level: Level) -> Self {
        Self {
            drawing: Drawing::from(&level.board),
            abilities: level.board.to_setup().abilities,
            title: level.title,
            budget: level.budget,
            idea: level.idea,
            briefing: level.briefing,
            debriefing: level.debriefing,
            decoy: level.decoy,
            claim: Claim {
                par: level.par,
                solution: level.solution,
                ideas: level.ideas,
            },
        }
    }
}

impl Sketch {
    /// The board, unless the drawing has problems.
    pub fn board(&self) -> Option<Board> {
        self.drawing.board(self.abilities)
    }

    /// The title as a level holds it: trimmed, and with one language serving for an empty other.
    pub fn tidy_title(&self) -> Option<Text> {
        self.title.as_ref()?.tidy(MAX_TITLE_CHARS)
    }

    /// The level to play or to share, unless the drawing has problems. It makes no claim.
    pub fn level(&self) -> Option<Level> {
        let holds_tool =
            |&cell: &Cell| matches!(self.drawing.items.get(cell), Some(Some(Item::Tool(_))));
        let mut level = Level::new(self.board()?);
        level.title = self.tidy_title();
        level.budget = self.budget;
        level.idea.clone_from(&self.idea);
        let tidy = |note: &Option<Text>| note.as_ref()?.tidy(usize::MAX);
        (level.briefing, level.debriefing) = (tidy(&self.briefing), tidy(&self.debriefing));
        level.decoy = self.decoy.filter(holds_tool);
        Some(level)
    }

    /// The level file, unless the drawing has problems.
    ///
    /// `found` is what the solver has said of this board, if it was asked.
    pub fn file(&self, found: Option<&Par>) -> Option<String> {
        let mut level = self.level()?;
        let found = found.unwrap_or(&Par::Unproved(None));
        let Claim {
            par,
            solution,
            ideas,
        } = self.claim.corrected(&level.board, found);
        // A par above the budget would make the file look mistaken.
        level.par = par.filter(|&par| self.budget.is_none_or(|budget| par <= budget));
        (level.solution, level.ideas) = (solution, ideas);
        let file = Some(level.to_json()).filter(|file| file.len() <= MAX_FILE_BYTES);
        Some(file.unwrap_or_else(|| level.to_json_line()))
    }
}

/// Par and a quarter, and at least two moves to spare: the middle of the campaign's margins.
pub fn suggested_budget(par: Moves) -> Moves {
    par.saturating_add(par.div_ceil(4).max(2))
}
