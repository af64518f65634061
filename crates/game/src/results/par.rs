//! What a table can say of each stage's par.

use std::iter::Sum;

use teratrias_coach::Par;
use teratrias_puzzle::Moves;

use super::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnPar {
    /// The solver has proved it.
    Proved(Moves),
    /// The fewest moves of any run that was replayed.
    BestKnown(Moves),
    Unknown,
}

impl ColumnPar {
    pub fn moves(self) -> Option<Moves> {
        match self {
            Self::Proved(moves) | Self::BestKnown(moves) => Some(moves),
            Self::Unknown => None,
        }
    }

    pub fn proved(self) -> Option<Moves> {
        self.moves().filter(|_| matches!(self, Self::Proved(_)))
    }

    /// The same, with what the solver has found so far.
    #[must_use]
    pub fn with_search(self, search: &Par) -> Self {
        if let Par::Proved(way) = search {
            return Self::Proved(way.moves);
        }
        let found = search.best().map(|way| way.moves);
        let best = found.into_iter().chain(self.moves()).min();
        best.map_or(Self::Unknown, Self::BestKnown)
    }
}

/// A total is as certain as the least certain of its parts.
impl Sum for ColumnPar {
    fn sum<Pars: Iterator<Item = Self>>(pars: Pars) -> Self {
        pars.fold(Self::Proved(0), |total, par| match (total, par) {
            (Self::Proved(total), Self::Proved(par)) => Self::Proved(total + par),
            _ => (total.moves().zip(par.moves()))
                .map_or(Self::Unknown, |(total, par)| Self::BestKnown(total + par)),
        })
    }
}

impl Table {
    /// The best of a column's runs and of its stage's own solution. A par that the stage claims is not believed.
    pub fn best_known(&self, column: usize) -> ColumnPar {
        let solution = self.columns().get(column).and_then(|it| {
            let replay = it.level.board.replay(it.level.solution.as_ref()?);
            replay.winning_moves()
        });
        let runs = self.entries_in(column).map(|entry| entry.run.run.moves());
        (runs.chain(solution).min()).map_or(ColumnPar::Unknown, ColumnPar::BestKnown)
    }
}
