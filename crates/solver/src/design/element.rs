//! The parts of a stage that can be taken away.

use derive_more::Display;
use itertools::Itertools;
use teratrias_puzzle::{Board, Cell, Item, Scene, Terrain, Tool};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum Element {
    /// One tool, and where it lies.
    #[display("the {_0:?} at {_1}")]
    Tool(Tool, Cell),
    /// All the cells of one kind.
    #[display("the {_0:?} terrain")]
    Ground(Ground),
    /// The ability to throw.
    #[display("throwing")]
    Throwing,
}

impl Element {
    /// Every element of a board.
    pub fn all_of(board: &Board) -> Vec<Self> {
        let start = board.start();
        let (items, terrain) = (start.item_layer().iter(), start.terrain_layer().iter());
        let tools = items.filter_map(|(cell, item)| match item? {
            Item::Tool(tool) => Some(Self::Tool(tool, cell)),
            Item::Key(_) => None,
        });
        let grounds = terrain.filter_map(|(_, terrain)| Ground::of(terrain));
        tools
            .chain(grounds.sorted().dedup().map(Self::Ground))
            .chain(start.can_throw().then_some(Self::Throwing))
            .collect()
    }

    /// The board without this element; terrain turns into Space.
    pub(super) fn remove_from(self, board: &Board) -> Option<Board> {
        let mut setup = board.to_setup();
        match self {
            Self::Tool(_, cell) => setup.items[cell] = None,
            Self::Ground(ground) => {
                for (cell, terrain) in board.start().terrain_layer().iter() {
                    if Ground::of(terrain) == Some(ground) {
                        setup.terrain[cell] = Terrain::Space;
                    }
                }
            }
            Self::Throwing => setup.abilities.throw = false,
        }
        Board::new(setup).ok()
    }
}
