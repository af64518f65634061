//! What a cell is made of.

use crate::{Direction, Letter};

/// The digit that two portals share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each variant is its own name")]
pub enum Channel {
    One,
    Two,
    Three,
    Four,
}

impl Channel {
    /// Every channel, in order.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// The sign of the portal: `1` to `4`.
    pub const fn sign(self) -> char {
        (b'1' + self as u8) as char
    }
}

/// The ground of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Terrain {
    /// Plain floor.
    Space,
    /// Blocks the player, hooks and thrown items.
    Wall,
    /// Floor that takes the key with its letter, then becomes Space.
    Hole(Letter),
    /// The player slides on.
    Ice,
    /// Stops the player, at one extra move.
    Glue,
    /// Blocks the player only.
    Pit,
    /// Floor that becomes a Pit when the player leaves it.
    Crack,
    /// Carries the player on in its direction.
    Belt(Direction),
    /// Puts the player on its twin.
    Portal(Channel),
    /// Floor that opens every gate while an item lies on it.
    Plate,
    /// A wall while closed, and floor while open.
    Gate,
}

impl Terrain {
    /// Every terrain, with each letter, direction and channel.
    pub fn all() -> impl Iterator<Item = Self> {
        use Terrain::{Crack, Gate, Glue, Ice, Pit, Plate, Space, Wall};
        [Space, Wall, Ice, Glue, Pit, Crack, Plate, Gate]
            .into_iter()
            .chain(Letter::ALL.map(Self::Hole))
            .chain(Direction::ALL.map(Self::Belt))
            .chain(Channel::ALL.map(Self::Portal))
    }

    /// The sign in a level file.
    pub const fn sign(self) -> char {
        match self {
            Self::Space => '.',
            Self::Wall => '#',
            Self::Hole(letter) => letter.hole_sign(),
            Self::Ice => '~',
            Self::Glue => '%',
            Self::Pit => '_',
            Self::Crack => ':',
            Self::Belt(Direction::Up) => '^',
            Self::Belt(Direction::Down) => 'v',
            Self::Belt(Direction::Left) => '<',
            Self::Belt(Direction::Right) => '>',
            Self::Portal(channel) => channel.sign(),
            Self::Plate => '=',
            Self::Gate => '+',
        }
    }

    /// The terrain with this sign, if there is one.
    pub fn from_sign(sign: char) -> Option<Self> {
        Self::all().find(|terrain| terrain.sign() == sign)
    }

    /// Whether an item may lie here.
    #[inline]
    pub const fn can_hold_item(self) -> bool {
        !matches!(self, Self::Wall | Self::Pit | Self::Gate)
    }

    /// Whether a Frost turns this into Ice.
    #[inline]
    pub const fn freezes(self) -> bool {
        matches!(self, Self::Space | Self::Glue | Self::Pit | Self::Crack)
    }
}
