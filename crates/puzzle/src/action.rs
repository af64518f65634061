//! What the player can do, and its notation.

use std::fmt;
use std::str::FromStr;

use derive_more::Deref;

use crate::Direction;

/// The most actions in one run.
pub const MAX_ACTIONS: usize = 10_000;

/// One thing that the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `u` `d` `l` `r`: travel with thrust 1.
    Move(Direction),
    /// `g`: pick up the item on this cell.
    Get,
    /// `p`: lay the held item on this cell.
    Put,
    /// `x`: use the held Key, Bomb or Frost.
    Use,
    /// `U` `D` `L` `R`: use the held Jump, Boost or Hook.
    UseToward(Direction),
    /// `tu` `td` `tl` `tr`: throw the held item.
    Throw(Direction),
}

impl Action {
    /// Every action, in the order that breaks ties.
    pub const ALL: [Self; 15] = {
        use Action::{Get, Move, Put, Throw, Use, UseToward};
        use Direction::{Down, Left, Right, Up};
        [
            Move(Up),
            Move(Down),
            Move(Left),
            Move(Right),
            Get,
            Put,
            Use,
            UseToward(Up),
            UseToward(Down),
            UseToward(Left),
            UseToward(Right),
            Throw(Up),
            Throw(Down),
            Throw(Left),
            Throw(Right),
        ]
    };

    /// Reads the action that begins with `sign`, the character at `position`.
    pub(crate) fn read(
        sign: char,
        position: usize,
        rest: &mut impl Iterator<Item = (usize, char)>,
    ) -> Result<Self, NotationError> {
        match sign {
            'g' => Ok(Self::Get),
            'p' => Ok(Self::Put),
            'x' => Ok(Self::Use),
            't' => rest
                .next()
                .and_then(|(_, letter)| Direction::from_letter(letter))
                .map(Self::Throw)
                .ok_or(NotationError::ThrowWithoutDirection { position }),
            _ => match Direction::from_letter(sign.to_ascii_lowercase()) {
                Some(way) if sign.is_ascii_uppercase() => Ok(Self::UseToward(way)),
                Some(way) => Ok(Self::Move(way)),
                None => Err(NotationError::UnknownSign { sign, position }),
            },
        }
    }

    /// Adds its notation to `text`. A formatter would be many times slower, and a history of thousands of
    /// actions is written out on every move.
    pub(crate) fn write(self, text: &mut String) {
        match self {
            Self::Move(way) => text.push(way.letter()),
            Self::Get => text.push('g'),
            Self::Put => text.push('p'),
            Self::Use => text.push('x'),
            Self::UseToward(way) => text.push(way.letter().to_ascii_uppercase()),
            Self::Throw(way) => text.extend(['t', way.letter()]),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Run(vec![*self]).fmt(f)
    }
}

/// Why a text is not a list of actions. Positions count characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// A character that stands for no action.
    #[error(
        "character {position}: {sign:?} is not an action (u d l r, g, p, x, U D L R, tu td tl tr)"
    )]
    UnknownSign {
        /// The character.
        sign: char,
        /// Where it stands.
        position: usize,
    },
    /// A `t` on its own.
    #[error("character {position}: 't' needs a direction after it (tu td tl tr)")]
    ThrowWithoutDirection {
        /// Where the `t` stands.
        position: usize,
    },
    /// More than [`MAX_ACTIONS`] actions.
    #[error("more than {MAX_ACTIONS} actions")]
    TooLong,
}

/// The characters of `text` that mean something, each with its position.
pub(crate) fn signs(text: &str) -> impl Iterator<Item = (usize, char)> {
    (1..)
        .zip(text.chars())
        .filter(|(_, sign)| !sign.is_whitespace())
}

/// Actions in order, such as `rgrx`. A run that wins is a solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deref)]
#[deref(forward)]
pub struct Run(Vec<Action>);

impl FromIterator<Action> for Run {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        Self(actions.into_iter().collect())
    }
}

impl FromStr for Run {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut signs = signs(text);
        let mut actions = Vec::new();
        while let Some((position, sign)) = signs.next() {
            if actions.len() == MAX_ACTIONS {
                return Err(NotationError::TooLong);
            }
            actions.push(Action::read(sign, position, &mut signs)?);
        }
        Ok(Self(actions))
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.len());
        self.iter().for_each(|action| action.write(&mut text));
        f.write_str(&text)
    }
}
