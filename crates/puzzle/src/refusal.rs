//! Why an action did nothing.

/// The reason for which an action was refused. A refusal changes, costs and spends nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Refusal {
    /// Any action after the win.
    #[error("the stage is already won")]
    AlreadyWon,
    /// A Move or a Boost into a blocked cell.
    #[error("the way is blocked")]
    Blocked,
    /// A Move or a Boost into a ring of belts.
    #[error("the ride would never end")]
    EndlessRide,
    /// Get with an item in the hand.
    #[error("the hand is full")]
    HandFull,
    /// Get on a bare cell.
    #[error("there is nothing here to pick up")]
    NothingHere,
    /// Put, Use or Throw with nothing in the hand.
    #[error("the hand is empty")]
    HandEmpty,
    /// Put where an item lies.
    #[error("an item already lies here")]
    CellTaken,
    /// Put in a gate.
    #[error("no item can lie here")]
    CannotLieHere,
    /// A key used anywhere but on its hole.
    #[error("this is not the key's hole")]
    NotItsHole,
    /// A Jump, Boost or Hook used without a direction.
    #[error("this tool needs a direction")]
    NeedsDirection,
    /// A Key, Bomb or Frost used with a direction.
    #[error("this item takes no direction")]
    TakesNoDirection,
    /// A Jump toward an open cell.
    #[error("there is nothing to jump over")]
    NothingToJump,
    /// A Jump toward anything but Space.
    #[error("a jump must land on plain floor")]
    NoLanding,
    /// A Hook along a line with no item.
    #[error("there is nothing to hook")]
    NothingToHook,
    /// Throw in a stage that does not grant it.
    #[error("this stage does not allow throwing")]
    CannotThrow,
    /// Throw along a line with no cell for the item.
    #[error("the item has nowhere to land")]
    NowhereToLand,
    /// An action of an [`Attempt`](crate::Attempt) past [`MAX_ACTIONS`](crate::MAX_ACTIONS).
    #[error("the run is too long; undo or restart")]
    RunTooLong,
}
