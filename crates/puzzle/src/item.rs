//! What the player can carry.

/// The letter that a key shares with its hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each variant is its own name")]
pub enum Letter {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
}

impl Letter {
    /// Every letter, in order.
    pub const ALL: [Self; 8] = {
        use Letter::{A, B, C, D, E, F, G, H};
        [A, B, C, D, E, F, G, H]
    };

    /// The place in [`Letter::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The sign of the key: `a` to `h`.
    pub const fn key_sign(self) -> char {
        (b'a' + self as u8) as char
    }

    /// The sign of the hole: `A` to `H`.
    pub const fn hole_sign(self) -> char {
        self.key_sign().to_ascii_uppercase()
    }
}

/// An item that is no key. Each works once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tool {
    /// Hops over one blocked cell.
    Jump,
    /// Travels five cells in one move.
    Boost,
    /// Clears the 3 × 3 around the player.
    Bomb,
    /// Pulls the nearest item in a line into the hand.
    Hook,
    /// Freezes the 3 × 3 around the player.
    Frost,
}

impl Tool {
    /// Every tool.
    pub const ALL: [Self; 5] = [Self::Jump, Self::Boost, Self::Bomb, Self::Hook, Self::Frost];

    /// Whether using the tool takes a direction.
    pub const fn is_aimed(self) -> bool {
        match self {
            Self::Jump | Self::Boost | Self::Hook => true,
            Self::Bomb | Self::Frost => false,
        }
    }
}

/// A thing that lies on a cell or is in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Item {
    /// Belongs in the hole with the same letter.
    Key(Letter),
    /// Helps on the way.
    Tool(Tool),
}

impl Item {
    /// Every item: the keys, then the tools.
    pub fn all() -> impl Iterator<Item = Self> {
        Letter::ALL
            .map(Self::Key)
            .into_iter()
            .chain(Tool::ALL.map(Self::Tool))
    }

    /// The sign in a level file.
    pub const fn sign(self) -> char {
        match self {
            Self::Key(letter) => letter.key_sign(),
            Self::Tool(Tool::Jump) => 'J',
            Self::Tool(Tool::Boost) => 'B',
            Self::Tool(Tool::Bomb) => 'X',
            Self::Tool(Tool::Hook) => 'K',
            Self::Tool(Tool::Frost) => 'F',
        }
    }

    /// The item with this sign, if there is one.
    pub fn from_sign(sign: char) -> Option<Self> {
        Self::all().find(|item| item.sign() == sign)
    }
}
