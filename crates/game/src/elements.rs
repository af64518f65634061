//! The kinds of terrain, tool and ability that boards hold: for Help, and for introducing new ones.

use std::mem::discriminant;

use teratrias_puzzle::{Board, Campaign, Item, Letter, Scene, Terrain, Tool};

/// Something that a player learns once. Each has a warm-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    /// Moving, getting a key and unlocking its hole.
    Basics,
    Ice,
    Glue,
    Pit,
    Crack,
    Belt,
    Portal,
    /// With its plates.
    Gate,
    Tool(Tool),
    Throwing,
}

impl Element {
    /// In the order in which they are taught.
    pub const ALL: [Self; 14] = [
        Self::Basics,
        Self::Ice,
        Self::Glue,
        Self::Pit,
        Self::Crack,
        Self::Belt,
        Self::Portal,
        Self::Gate,
        Self::Tool(Tool::Jump),
        Self::Tool(Tool::Boost),
        Self::Tool(Tool::Bomb),
        Self::Tool(Tool::Hook),
        Self::Tool(Tool::Frost),
        Self::Throwing,
    ];

    /// Its name in the save and in the page's attributes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Basics => "basics",
            Self::Ice => "ice",
            Self::Glue => "glue",
            Self::Pit => "pit",
            Self::Crack => "crack",
            Self::Belt => "belt",
            Self::Portal => "portal",
            Self::Gate => "gate",
            Self::Tool(Tool::Jump) => "jump",
            Self::Tool(Tool::Boost) => "boost",
            Self::Tool(Tool::Bomb) => "bomb",
            Self::Tool(Tool::Hook) => "hook",
            Self::Tool(Tool::Frost) => "frost",
            Self::Throwing => "throwing",
        }
    }

    pub fn of_terrain(terrain: Terrain) -> Option<Self> {
        Some(match terrain {
            Terrain::Space | Terrain::Wall => return None,
            Terrain::Hole(_) => Self::Basics,
            Terrain::Ice => Self::Ice,
            Terrain::Glue => Self::Glue,
            Terrain::Pit => Self::Pit,
            Terrain::Crack => Self::Crack,
            Terrain::Belt(_) => Self::Belt,
            Terrain::Portal(_) => Self::Portal,
            Terrain::Plate | Terrain::Gate => Self::Gate,
        })
    }

    pub fn of_item(item: Item) -> Self {
        match item {
            Item::Key(_) => Self::Basics,
            Item::Tool(tool) => Self::Tool(tool),
        }
    }

    /// Those of `board`, in the order of [`Self::ALL`].
    pub fn all_on(board: &Board) -> Vec<Self> {
        let is_on_board = |&element: &Self| match element {
            Self::Throwing => board.start().can_throw(),
            Self::Tool(tool) => tools_on(board).any(|it| it == tool),
            _ => terrain_on(board).any(|it| Self::of_terrain(it) == Some(element)),
        };
        Self::ALL.into_iter().filter(is_on_board).collect()
    }
}

/// The first campaign that has all that is on `board`.
pub fn set_of(board: &Board) -> Campaign {
    use Terrain::{Glue, Hole, Ice, Space, Wall};
    let is_classic = !board.start().can_throw()
        && terrain_on(board).all(|it| matches!(it, Space | Wall | Hole(_) | Ice | Glue))
        && tools_on(board).all(|it| matches!(it, Tool::Jump | Tool::Boost | Tool::Bomb));
    if is_classic {
        Campaign::Classic
    } else {
        Campaign::Ex
    }
}

/// One terrain of each kind on `boards`, apart from the floor and the holes, which all have.
pub fn terrain_kinds(boards: &[Board]) -> Vec<Terrain> {
    let met = || boards.iter().flat_map(terrain_on);
    let is_met = |kind: &Terrain| met().any(|met| discriminant(&met) == discriminant(kind));
    let mut kinds: Vec<_> = Terrain::all().filter(is_met).collect();
    kinds.dedup_by_key(|terrain| discriminant(terrain));
    kinds.retain(|kind| ![Terrain::Space, Terrain::Hole(Letter::A)].contains(kind));
    kinds
}

pub fn tools(boards: &[Board]) -> Vec<Tool> {
    let is_met = |&tool: &Tool| boards.iter().flat_map(tools_on).any(|met| met == tool);
    Tool::ALL.into_iter().filter(is_met).collect()
}

fn terrain_on(board: &Board) -> impl Iterator<Item = Terrain> {
    let cells = board.start().terrain_layer().iter();
    cells.map(|(_, terrain)| terrain)
}

fn tools_on(board: &Board) -> impl Iterator<Item = Tool> {
    let cells = board.start().item_layer().iter();
    cells.filter_map(|(_, item)| match item? {
        Item::Tool(tool) => Some(tool),
        Item::Key(_) => None,
    })
}
