//! The parts of a stage that can be taken away.

use std::fmt;

use teratrias_puzzle::{Board, Cell, Grid, Item, Scene, Terrain, Tool};

/// A kind of special terrain, whatever its direction or digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each variant is the name of its terrain")]
pub enum Ground {
    Ice,
    Glue,
    Pit,
    Crack,
    Belt,
    Portal,
    Plate,
    Gate,
}

impl Ground {
    /// The kind of a terrain, unless it is Space, a Wall or a Hole.
    pub fn of(terrain: Terrain) -> Option<Self> {
        match terrain {
            Terrain::Space | Terrain::Wall | Terrain::Hole(_) => None,
            Terrain::Ice => Some(Self::Ice),
            Terrain::Glue => Some(Self::Glue),
            Terrain::Pit => Some(Self::Pit),
            Terrain::Crack => Some(Self::Crack),
            Terrain::Belt(_) => Some(Self::Belt),
            Terrain::Portal(_) => Some(Self::Portal),
            Terrain::Plate => Some(Self::Plate),
            Terrain::Gate => Some(Self::Gate),
        }
    }
}

/// Something on a board that should matter to its par.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// One tool, and where it lies.
    Tool(Tool, Cell),
    /// All the cells of one kind.
    Ground(Ground),
    /// The ability to throw.
    Throwing,
}

impl Element {
    /// Every element of a board.
    pub fn all_of(board: &Board) -> Vec<Self> {
        let start = board.start();
        let tools = start
            .item_layer()
            .iter()
            .filter_map(|(cell, item)| match item? {
                Item::Tool(tool) => Some(Self::Tool(tool, cell)),
                Item::Key(_) => None,
            });
        let mut grounds: Vec<_> = start
            .terrain_layer()
            .iter()
            .filter_map(|(_, terrain)| Ground::of(terrain))
            .collect();
        grounds.sort_unstable();
        grounds.dedup();
        tools
            .chain(grounds.into_iter().map(Self::Ground))
            .chain(start.can_throw().then_some(Self::Throwing))
            .collect()
    }

    /// The board without this element; terrain turns into Space.
    pub(super) fn remove_from(self, board: &Board) -> Option<Board> {
        let mut setup = board.to_setup();
        match self {
            Self::Tool(_, cell) => setup.items[cell] = None,
            Self::Ground(ground) => {
                let old = &setup.terrain;
                let new = |cell| {
                    if Ground::of(old[cell]) == Some(ground) {
                        Terrain::Space
                    } else {
                        old[cell]
                    }
                };
                setup.terrain = Grid::from_fn(old.size(), new);
            }
            Self::Throwing => setup.abilities.throw = false,
        }
        Board::new(setup).ok()
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tool(tool, cell) => write!(f, "the {tool:?} at {cell}"),
            Self::Ground(ground) => write!(f, "the {ground:?} terrain"),
            Self::Throwing => f.write_str("throwing"),
        }
    }
}
