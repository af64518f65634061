//! What a search is asked to do.

/// Where a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// With every hole filled.
    Win,
    /// With one more hole filled.
    FillHole,
    /// With a key in the hand.
    HoldKey,
}

/// A goal, and the actions allowed on the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub goal: Goal,
    /// Whether Put is allowed.
    pub put: bool,
    /// Whether tools may be picked up, and items thrown.
    pub tools: bool,
}

impl Task {
    /// The game as it is.
    pub(crate) const WIN: Self = Self {
        goal: Goal::Win,
        put: true,
        tools: true,
    };

    pub(crate) fn without_put(self) -> Self {
        Self { put: false, ..self }
    }
}
