//! Points, medals and the result of a stage.

use std::cmp::Reverse;

/// A count of moves.
pub type Moves = u32;

/// A score, a result or a total. It may be below zero.
pub type Points = i32;

/// How good a clear was. Better medals compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Medal {
    /// Over budget.
    Bronze,
    /// Within budget.
    Silver,
    /// At par.
    Gold,
}

/// The two numbers that a stage is played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    /// The fewest moves that win.
    pub par: Moves,
    /// The score that the stage starts with.
    pub budget: Moves,
}

impl Target {
    /// The score shown after `moves`: budget minus moves.
    pub fn score(self, moves: Moves) -> Points {
        let score = i64::from(self.budget) - i64::from(moves);
        score.clamp(Points::MIN.into(), Points::MAX.into()) as Points
    }

    /// The least that a result can be: minus the budget.
    pub fn floor(self) -> Points {
        -self.score(0)
    }

    /// The medal for a clear in `moves`.
    pub fn medal(self, moves: Moves) -> Medal {
        if moves <= self.par {
            Medal::Gold
        } else if moves <= self.budget {
            Medal::Silver
        } else {
            Medal::Bronze
        }
    }
}

/// One win of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clear {
    /// The moves that it took.
    pub moves: Moves,
    /// What it earned.
    pub medal: Medal,
    /// Whether the attempt had a hint or a shown solution.
    pub assisted: bool,
}

/// What a played stage adds to the total.
///
/// It holds its points, so they stay when a later release changes the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StageResult {
    /// The points, never less than minus the budget.
    pub points: Points,
    /// The clear, or `None` for a stage given up.
    pub clear: Option<Clear>,
}

impl StageResult {
    /// The result of a win in `moves`.
    pub fn cleared(target: Target, moves: Moves, assisted: bool) -> Self {
        Self {
            points: target.score(moves).max(target.floor()),
            clear: Some(Clear {
                moves,
                medal: target.medal(moves),
                assisted,
            }),
        }
    }

    /// The result of giving up.
    pub fn given_up(target: Target) -> Self {
        Self {
            points: target.floor(),
            clear: None,
        }
    }

    /// Whether this result replaces `other`: any clear beats giving up, then more points count,
    /// then fewer moves, then a clear without help.
    pub fn beats(self, other: Self) -> bool {
        let rank = |result: Self| {
            let clear = result
                .clear
                .map(|clear| (Reverse(clear.moves), !clear.assisted, clear.medal));
            (clear.is_some(), result.points, clear)
        };
        rank(self) > rank(other)
    }
}
