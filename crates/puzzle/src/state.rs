//! A position in play.

use std::sync::Arc;

use crate::{
    Abilities, Action, Cell, Event, Grid, Item, Letter, Moves, Refusal, Scene, Setup, Size,
    Terrain, resolve,
};

/// How a stage stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Neither won nor lost, even where no win is possible any more.
    Playing,
    /// Every key was used in its hole.
    Won,
    /// An unused key or an unfilled hole was destroyed.
    Lost,
}

impl Status {
    /// `playing`, `won` or `lost`: the name in page attributes and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// Everything about a stage at one moment. Read it through [`Scene`].
///
/// Clones share their layers until one changes, so keeping a state for every undo is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    terrain: Arc<Grid<Terrain>>,
    items: Arc<Grid<Option<Item>>>,
    abilities: Abilities,
    player: Cell,
    held: Option<Item>,
    moves: Moves,
    keys_left: Vec<Letter>,
    is_ruined: bool,
}

impl State {
    /// The start of a valid setup.
    pub(crate) fn new(setup: Setup) -> Self {
        let has_key = |&letter: &Letter| setup.items.values().contains(&Some(Item::Key(letter)));
        Self {
            keys_left: Letter::ALL.into_iter().filter(has_key).collect(),
            terrain: Arc::new(setup.terrain),
            items: Arc::new(setup.items),
            abilities: setup.abilities,
            player: setup.start,
            held: None,
            moves: 0,
            is_ruined: false,
        }
    }

    /// Whether the stage is won, lost or neither.
    pub fn status(&self) -> Status {
        match (self.is_ruined, self.keys_left.is_empty()) {
            (true, _) => Status::Lost,
            (false, true) => Status::Won,
            (false, false) => Status::Playing,
        }
    }

    /// The moves spent so far.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The keys not used yet, destroyed ones included, in order.
    pub fn keys_left(&self) -> &[Letter] {
        &self.keys_left
    }

    /// The terrain of every cell.
    pub fn terrain_layer(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// The item on every cell.
    pub fn item_layer(&self) -> &Grid<Option<Item>> {
        &self.items
    }

    /// The terrain in the signs of a level file, one string a row.
    pub fn terrain_rows(&self) -> Vec<String> {
        self.terrain.rows(|_, terrain| terrain.sign())
    }

    /// The lying items in the signs of a level file, one string a row. The player is left out.
    pub fn item_rows(&self) -> Vec<String> {
        self.items.rows(|_, item| item.map_or('.', Item::sign))
    }

    /// Whether everything but the count of moves is the same, so that the same actions win.
    pub fn is_same_position(&self, other: &Self) -> bool {
        (self.player, self.held, self.abilities, self.is_ruined)
            == (other.player, other.held, other.abilities, other.is_ruined)
            && self.items == other.items
            && self.terrain == other.terrain
    }

    /// What `action` would do, without doing it.
    pub fn preview(&self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.clone().apply(action)
    }

    /// Does `action` and says what happened, or refuses it and changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.status() == Status::Won {
            return Err(Refusal::AlreadyWon);
        }
        let mut events = Vec::new();
        let cost = resolve(self, action, &mut events)?;
        self.moves = self.moves.saturating_add(cost);
        let were_open = self.gates_open();
        for &event in &events {
            self.record(event);
        }
        if self.gates_open() != were_open {
            events.push(Event::GatesMoved {
                are_open: !were_open,
            });
        }
        Ok(events)
    }

    fn record(&mut self, event: Event) {
        match event {
            Event::Stepped { to, .. } | Event::Hopped { to, .. } | Event::Teleported { to } => {
                self.player = to;
            }
            Event::Conveyed | Event::Stuck | Event::Threw | Event::GatesMoved { .. } => {}
            Event::Took { item, from } => {
                Arc::make_mut(&mut self.items)[from] = None;
                self.held = Some(item);
            }
            Event::Laid { item, on } => {
                Arc::make_mut(&mut self.items)[on] = Some(item);
                self.held = None;
            }
            Event::KeyTurned { letter, .. } => {
                self.keys_left.retain(|&left| left != letter);
                self.held = None;
            }
            Event::ToolUsed { .. } => self.held = None,
            Event::TerrainChanged { at, to, .. } => Arc::make_mut(&mut self.terrain)[at] = to,
            Event::ItemDestroyed { at, .. } => Arc::make_mut(&mut self.items)[at] = None,
            Event::Ruined { .. } => self.is_ruined = true,
        }
    }
}

impl Scene for State {
    fn size(&self) -> Size {
        self.terrain.size()
    }

    fn terrain(&self, cell: Cell) -> Terrain {
        self.terrain.get(cell).unwrap_or(Terrain::Wall)
    }

    fn item(&self, cell: Cell) -> Option<Item> {
        self.items.get(cell).flatten()
    }

    fn player(&self) -> Cell {
        self.player
    }

    fn held(&self) -> Option<Item> {
        self.held
    }

    fn can_throw(&self) -> bool {
        self.abilities.throw
    }

    /// One pass over the layers, since every preview of an action asks twice.
    fn gates_open(&self) -> bool {
        let mut cells = self.terrain.values().iter().zip(self.items.values());
        cells.any(|(&terrain, item)| item.is_some() && terrain == Terrain::Plate)
    }
}
