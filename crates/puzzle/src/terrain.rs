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

    /// Whether it stops the player. A gate does so only while it is closed.
    #[inline]
    pub const fn blocks_player(self) -> bool {
        !matches!(
            self.surface(),
            Surface::Floor | Surface::Soft | Surface::Hard
        )
    }

    /// Whether it stops a hook or a thrown item too. A gate does so only while it is closed.
    #[inline]
    pub const fn blocks_items(self) -> bool {
        matches!(self.surface(), Surface::Solid)
    }

    /// Whether an item may lie here.
    #[inline]
    pub const fn can_hold_item(self) -> bool {
        !self.blocks_player()
    }

    /// Whether a Jump may end here.
    #[inline]
    pub const fn can_be_landed_on(self) -> bool {
        matches!(self.surface(), Surface::Floor)
    }

    /// Whether a Frost turns this into Ice.
    #[inline]
    pub const fn freezes(self) -> bool {
        matches!(
            self.surface(),
            Surface::Floor | Surface::Soft | Surface::Gap
        )
    }

    #[inline]
    const fn surface(self) -> Surface {
        match self {
            Self::Space => Surface::Floor,
            Self::Glue | Self::Crack => Surface::Soft,
            Self::Hole(_) | Self::Ice | Self::Belt(_) | Self::Portal(_) | Self::Plate => {
                Surface::Hard
            }
            Self::Pit => Surface::Gap,
            Self::Wall | Self::Gate => Surface::Solid,
        }
    }
}

/// How a terrain meets the player, items and tools. The rules and the solver's bounds both go by this.
enum Surface {
    /// It can be walked on, landed on and frozen.
    Floor,
    /// It can be walked on and frozen.
    Soft,
    /// It can only be walked on.
    Hard,
    /// It stops the player, lets hooks and thrown items pass, and can be frozen.
    Gap,
    /// It stops everything.
    Solid,
}
