//! Statistics of a solution, gathered by replaying it with no search.

use std::collections::VecDeque;

use teratrias_puzzle::{
    Action, Board, Cell, Direction, Event, Grid, Item, Run, Scene, State, Terrain, Tool,
};
use teratrias_solver::design::Ground;

pub(crate) struct Route {
    visited: Grid<bool>,
    /// The kinds of special terrain that it entered, crossed over or pressed.
    met: Vec<Ground>,
    pub tools_used: Vec<Tool>,
    pub puts: u32,
    pub throws: u32,
    /// Single steps that only repeat the one before.
    pub repeated_steps: u32,
    /// The most moves in a row with nothing picked up, put down or used.
    pub longest_leg: u32,
    /// Keys that reach their hole within two moves of being first picked up.
    pub trivial_keys: u32,
    /// Legs in which some move leads away from the leg's end. A leg is the moves between two actions on items.
    pub detours: u32,
}

impl Route {
    pub(crate) fn of(board: &Board, run: &Run) -> Self {
        let mut state = board.start().clone();
        let mut route = Self {
            visited: Grid::from_fn(state.size(), |cell| cell == state.player()),
            met: Vec::new(),
            tools_used: Vec::new(),
            puts: 0,
            throws: 0,
            repeated_steps: 0,
            longest_leg: 0,
            trivial_keys: 0,
            detours: 0,
        };
        let (mut leg, mut last_step, mut is_fresh_key) = (0, None, false);
        let mut stops = vec![state.player()];
        for &action in run.iter() {
            let from = state.player();
            let events = state.apply(action).unwrap_or_default();
            let step = matches!(events[..], [Event::Stepped { .. }]).then_some(action);
            route.repeated_steps += u32::from(step.is_some() && step == last_step);
            last_step = step;
            for event in events {
                match event {
                    Event::Took { item, from } => {
                        let is_key = matches!(item, Item::Key(_));
                        is_fresh_key = is_key && board.start().item(from) == Some(item);
                    }
                    Event::KeyTurned { .. } => {
                        route.trivial_keys += u32::from(is_fresh_key && leg < 2)
                    }
                    _ => {}
                }
                route.note(board, from, event);
            }
            leg = if let Action::Move(_) = action {
                leg + 1
            } else {
                0
            };
            route.longest_leg = route.longest_leg.max(leg);
            if leg == 0 {
                route.detours += u32::from(is_detour(&stops, &state));
                stops.clear();
            }
            stops.push(state.player());
            route.puts += u32::from(action == Action::Put);
        }
        route
    }

    pub(crate) fn meets(&self, ground: Ground) -> bool {
        self.met.contains(&ground)
    }

    /// The open cells that the route neither enters nor passes.
    pub(crate) fn idle_cells(&self, board: &Board) -> u32 {
        let size = self.visited.size();
        let is_idle = |&(cell, terrain): &(Cell, Terrain)| {
            !matches!(terrain, Terrain::Wall | Terrain::Pit)
                && !size
                    .around(cell)
                    .any(|near| self.visited[near] && (near.x == cell.x || near.y == cell.y))
        };
        let terrain = board.start().terrain_layer();
        terrain.iter().filter(is_idle).count() as u32
    }

    fn note(&mut self, board: &Board, from: Cell, event: Event) {
        let ground = |cell| Ground::of(board.start().terrain(cell));
        let pit_on_the_way = |to| {
            between(from, to)
                .filter_map(ground)
                .find(|&kind| kind == Ground::Pit)
        };
        let met = match event {
            Event::Stepped { to, .. } | Event::Teleported { to } => {
                self.visited[to] = true;
                ground(to).filter(|&ground| ground != Ground::Plate)
            }
            Event::Hopped { to, .. } => {
                self.visited[to] = true;
                pit_on_the_way(to)
            }
            Event::Took { from: far, .. } | Event::Laid { on: far, .. } => pit_on_the_way(far),
            Event::GatesMoved { .. } => Some(Ground::Plate),
            Event::ToolUsed { tool, .. } => {
                self.tools_used.push(tool);
                None
            }
            Event::Threw => {
                self.throws += 1;
                None
            }
            _ => None,
        };
        self.met.extend(met.filter(|met| !self.met.contains(met)));
    }
}

/// The cells from one end of a row or column to the other.
fn between(one: Cell, other: Cell) -> impl Iterator<Item = Cell> {
    let (first, last) = (one.min(other), one.max(other));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell::new(x, y)))
}

/// Whether a move between two of `stops` gets farther from the last, counting all but walls and pits as floor.
fn is_detour(stops: &[Cell], state: &State) -> bool {
    let size = state.size();
    let mut steps = Grid::filled(size, None);
    let mut waiting: VecDeque<_> = stops.last().map(|&end| (end, 0_u16)).into_iter().collect();
    while let Some((cell, so_far)) = waiting.pop_front() {
        if steps[cell].is_none() && !matches!(state.terrain(cell), Terrain::Wall | Terrain::Pit) {
            steps[cell] = Some(so_far);
            let beside = Direction::ALL
                .iter()
                .filter_map(|&way| size.next(cell, way));
            waiting.extend(beside.map(|next| (next, so_far + 1)));
        }
    }
    let leads_away = |&[from, to]: &[Cell; 2]| steps[from].is_some() && steps[from] < steps[to];
    stops.array_windows().any(leads_away)
}
