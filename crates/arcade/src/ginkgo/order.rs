//! What a player can do, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use super::{Coins, Tile, TowerKind};

/// As text, in a recorded build order: `yuljeon 3 4`, `upgrade 3 4`, `sell 3 4` or `wave`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Buys a tower, and places it.
    Build(TowerKind, Tile),
    /// Raises the tower here by one tier.
    Upgrade(Tile),
    /// Removes it, for part of what it cost.
    Sell(Tile),
    /// Starts the next wave at once.
    CallWave,
}

/// Why an order is not carried out.
#[expect(missing_docs, reason = "each says what it is")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that is off the map")]
    OffMap,
    #[error("that is the path")]
    OnPath,
    #[error("a tower stands there")]
    Taken,
    #[error("it needs {0} more coins")]
    Short(Coins),
    #[error("no tower stands there")]
    NoTower,
    #[error("the tower is at its best")]
    AtItsBest,
    #[error("it is not the time for that")]
    NotNow,
    #[error("that is not an order")]
    Unknown,
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, tile) = match *self {
            Self::Build(kind, tile) => (kind.name(), tile),
            Self::Upgrade(tile) => ("upgrade", tile),
            Self::Sell(tile) => ("sell", tile),
            Self::CallWave => return f.write_str("wave"),
        };
        write!(f, "{verb} {} {}", tile.x, tile.y)
    }
}

impl FromStr for Order {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (verb, tile) = match Vec::from_iter(text.split(' '))[..] {
            ["wave"] => return Ok(Self::CallWave),
            [verb, x, y] => (verb, x.parse().and_then(|x| Ok(Tile::new(x, y.parse()?)))),
            _ => return Err(Refusal::Unknown),
        };
        let kind = TowerKind::ALL.into_iter().find(|kind| kind.name() == verb);
        match (verb, kind, tile) {
            ("upgrade", _, Ok(tile)) => Ok(Self::Upgrade(tile)),
            ("sell", _, Ok(tile)) => Ok(Self::Sell(tile)),
            (_, Some(kind), Ok(tile)) => Ok(Self::Build(kind, tile)),
            _ => Err(Refusal::Unknown),
        }
    }
}
