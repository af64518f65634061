//! What an action would do, found by asking the rules.

use teratrias_puzzle::{Action, Cell, Direction, Event, Item, Scene, State, Terrain, Tool};

use crate::play::Aim;

/// The cells that an aimed action would pass, ending on its target. Empty if it would be refused.
pub fn course(state: &State, action: Action) -> Vec<Cell> {
    let events = state.preview(action).unwrap_or_default();
    let cells = events.into_iter().filter_map(|event| match event {
        Event::Stepped { to, .. } | Event::Hopped { to, .. } | Event::Teleported { to } => Some(to),
        Event::Took { from: cell, .. } | Event::Laid { on: cell, .. } => Some(cell),
        _ => None,
    });
    cells.collect()
}

pub fn aim_has_target(state: &State, aim: Aim) -> bool {
    Direction::ALL
        .into_iter()
        .any(|way| state.preview(aim.action(way)).is_ok())
}

/// The rectangle that a held Bomb or Frost would change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    pub tool: Tool,
    pub first: Cell,
    pub last: Cell,
    /// The cells of the keys and holes that it would destroy.
    pub losses: Vec<Cell>,
}

impl Reach {
    pub fn of(state: &State) -> Option<Self> {
        let Item::Tool(tool @ (Tool::Bomb | Tool::Frost)) = state.held()? else {
            return None;
        };
        let loss = |event| match event {
            Event::TerrainChanged {
                at,
                from: Terrain::Hole(_),
                ..
            }
            | Event::ItemDestroyed {
                at,
                item: Item::Key(_),
            } => Some(at),
            _ => None,
        };
        let events = state.preview(Action::Use).ok()?;
        let around = || state.size().around(state.player());
        Some(Self {
            tool,
            first: around().next()?,
            last: around().last()?,
            losses: events.into_iter().filter_map(loss).collect(),
        })
    }
}
