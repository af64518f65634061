//! A valid starting position.

mod validate;

use derive_more::Display;

pub use validate::{BoardError, MAX_ITEMS};

use crate::{Action, Cell, Grid, Item, Refusal, Scene, State, Status, Terrain};

/// What a stage grants beyond the classic actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Abilities {
    /// The held item may be thrown.
    pub throw: bool,
}

/// A starting position that may or may not be valid. [`Board::new`] finds out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The terrain of every cell.
    pub terrain: Grid<Terrain>,
    /// The item on every cell.
    pub items: Grid<Option<Item>>,
    /// Where the player begins.
    pub start: Cell,
    /// What the stage grants.
    pub abilities: Abilities,
}

/// A starting position that passed validation. It need not be solvable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    start: State,
}

/// The end of a list of actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The state after the last action.
    pub state: State,
    /// The actions that were refused, each by its index from 0.
    pub refused: Vec<(usize, Refusal)>,
}

impl Replay {
    /// The moves spent, if the actions won.
    pub fn winning_moves(&self) -> Option<crate::Moves> {
        (self.state.status() == Status::Won).then(|| self.state.moves())
    }
}

/// A hash that identifies a board or a set. It is the same in every release and on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{_0:016x}")]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    pub(crate) fn of_lines(lines: &[String]) -> Self {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(lines.join("\n").bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl Board {
    /// Validates a setup, or names its first fault.
    pub fn new(setup: Setup) -> Result<Self, BoardError> {
        validate::validate(&setup)?;
        Ok(Self {
            start: State::new(setup),
        })
    }

    /// The state before the first action.
    pub fn start(&self) -> &State {
        &self.start
    }

    /// A copy that can be changed.
    pub fn to_setup(&self) -> Setup {
        Setup {
            terrain: self.start.terrain_layer().clone(),
            items: self.start.item_layer().clone(),
            start: self.start.player(),
            abilities: Abilities {
                throw: self.start.can_throw(),
            },
        }
    }

    /// The `items` layer of a level file, with `@` at the start.
    pub fn item_rows(&self) -> Vec<String> {
        self.start.item_layer().rows(|cell, item| match item {
            Some(item) => item.sign(),
            None if cell == self.start.player() => '@',
            None => '.',
        })
    }

    /// Plays `actions` from the start, passing over those that are refused.
    pub fn replay(&self, actions: &[Action]) -> Replay {
        let mut state = self.start.clone();
        let refused = (0..)
            .zip(actions)
            .filter_map(|(index, &action)| Some((index, state.apply(action).err()?)))
            .collect();
        Replay { state, refused }
    }

    /// 64-bit FNV-1a of the rows of both layers and the abilities, joined by line breaks.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut lines = self.start.terrain_rows();
        lines.extend(self.item_rows());
        lines.extend(self.start.can_throw().then(|| "throw".to_owned()));
        Fingerprint::of_lines(&lines)
    }
}
